import { parseVariant } from "@halma/core";
import { plural } from "@halma/core/errors";
import type { LineLog } from "@halma/node/line-log";
import { percent, summaryCsv } from "@halma/report";
import { type LoggedGame, parseLoggedGame, type TournamentSummary } from "@halma/tournament";
import { type Opening, OpeningDealer, pairingsOf } from "@halma/tournament/play";
import { isReplaced, summarise, Tally, warningsOf } from "@halma/tournament/results";
import { conditionsOf } from "@halma/tournament/settings";
import { scoreOf } from "@halma/tournament/stats";
import type { Notify, ProgressSource, RunControl } from "../control.js";
import { boardScript, type OutputOptions, publish, type RunFolder } from "../folder/run-folder.js";
import { executeRun, type Run, type RunResult, type Wave } from "../run/execute.js";
import type { TournamentArgs } from "../run/options.js";
import { BUILD } from "../version.js";
import { type Plan, planTournament } from "./plan.js";

/**
 * Takes finished games into the log and the totals. Under an SPRT they are taken in order of id, so that the test
 * stops at the same game however many threads there are.
 */
class Scorer {
  isDecided: boolean;
  private readonly waiting = new Map<number, { game: LoggedGame; line: string }>();
  private nextId = 0;

  constructor(
    private readonly tally: Tally,
    private readonly log: LineLog,
  ) {
    this.isDecided = Boolean(tally.sprt()?.verdict);
  }

  get backlog(): number {
    return this.waiting.size;
  }

  receive(lines: readonly string[]): void {
    const games = lines.map((line) => ({ game: parseLoggedGame(line), line }));
    const taken = this.tally.settings.sprt ? this.takeInOrder(games) : games.filter(({ game }) => this.tally.add(game));
    this.log.append(taken.map(({ line }) => line));
  }

  private takeInOrder(games: readonly { game: LoggedGame; line: string }[]): { line: string }[] {
    const { tally, waiting } = this;
    for (const entry of games) waiting.set(entry.game.id, entry);
    const taken = [];
    while (!this.isDecided) {
      while (tally.rankTable.has(this.nextId)) this.nextId++;
      const next = waiting.get(this.nextId);
      if (!next) break;
      waiting.delete(this.nextId);
      tally.add(next.game);
      taken.push(next);
      if (tally.rankTable.has(this.nextId ^ 1)) this.isDecided = Boolean(tally.sprt()?.verdict);
    }
    return taken;
  }
}

export async function publishTournament(
  folder: RunFolder,
  tally: Tally,
  options: OutputOptions,
): Promise<TournamentSummary> {
  const summary = summarise(tally);
  const { tournamentHtml } = await import("@halma/report/html");
  // The page is made to be passed on.
  const page = tournamentHtml({ ...summary, warnings: warningsOf(tally, true) }, boardScript());
  const files = { "summary.csv": summaryCsv(summary), "report.html": page };
  await publish(folder, summary, files, {
    ...options,
    counts: (game) => !isReplaced(game, tally.settings),
  });
  return summary;
}

function progressSourceOf(tally: Tally): ProgressSource {
  return {
    played: () => tally.games,
    planned: () => tally.settings.games,
    test() {
      const sprt = tally.sprt();
      if (!sprt) return undefined;
      const { llr, lower, upper } = sprt;
      return {
        share: Math.max(llr / upper, llr / lower),
        text: `LLR ${llr.toFixed(2)} (${lower.toFixed(2)}, ${upper.toFixed(2)})`,
      };
    },
    rows: () =>
      tally.engines
        .map(({ name }, engine) => ({ name, score: scoreOf(tally.crosstable.of(engine)) }))
        .sort((a, b) => b.score - a.score)
        .map(({ name, score }) => ({ name, figure: percent(score) })),
  };
}

/** One wave: the games that are missing, until the SPRT decides. */
function* wavesOf(tally: Tally, book: readonly Opening[] | undefined, log: LineLog, notify: Notify): Generator<Wave> {
  const { settings } = tally;
  const scorer = new Scorer(tally, log);
  if (scorer.isDecided || tally.games === settings.games) return;
  const dealer = new OpeningDealer(parseVariant(settings.variant), settings.seed, settings.openingPlies, book);
  yield {
    pairings: pairingsOf(settings, dealer, (slot) => tally.rankTable.has(slot)),
    count: settings.games - tally.games,
    backlog: () => scorer.backlog,
    receive(lines) {
      scorer.receive(lines);
      return !scorer.isDecided;
    },
  };
  if (book && dealer.lengthened > 0) {
    notify(`The file had too few openings, so ${dealer.lengthened} were made from its own by adding random moves.`);
  }
  if (dealer.repeated > 0) notify(`${plural(dealer.repeated, "opening")} had to repeat an earlier one.`, "warning");
}

function tournamentRun({ settings, botFiles, book }: Plan, notify: Notify): Run<TournamentSummary> {
  const tally = new Tally(settings);

  return {
    file: { command: "tournament", build: BUILD, settings, botFiles },
    conditions: conditionsOf(settings),
    counter: tally,
    progressSource: progressSourceOf(tally),
    waves: (log) => wavesOf(tally, book, log, notify),
    summary: () => summarise(tally),
    publish: (folder, options) => publishTournament(folder, tally, options),
  };
}

export async function playTournament(args: TournamentArgs, control: RunControl): Promise<RunResult<TournamentSummary>> {
  return executeRun(tournamentRun(await planTournament(args, control), control.notify), args, control);
}
