import { parseVariant } from "@halma/core";
import { type ForfeitReason, TERMINATIONS, type Termination } from "../log/logged-game.js";
import { parseEngine } from "../settings/engine-spec.js";
import type { SkippedEntry, TournamentSettings } from "../settings/tournament.js";
import { Crosstable, estimateMatch, type HeadToHead, type MatchEstimate, pairIndex, scoreOf } from "../stats/match.js";
import { type Lead, type Rating, Ratings } from "../stats/ratings.js";
import { logLikelihoodRatio, type SprtState } from "../stats/sprt.js";
import type { NotableGame } from "./notables.js";
import type { Tally } from "./tally.js";
import { warningsOf } from "./warnings.js";

export interface Standing extends Rating {
  readonly name: string;
  /** The engine's full text. */
  readonly engine: string;
  readonly games: number;
  /** The share of its rivals that it finished ahead of, from 0 to 1, with a tie as half. */
  readonly score: number;
  readonly wins: number;
  /** How often it took each place. */
  readonly places: readonly number[];
  readonly forfeits: Readonly<Record<ForfeitReason, number>>;
}

export interface CrosstableEntry extends HeadToHead, Lead {
  readonly name: string;
  readonly rival: string;
  readonly score: number;
}

/** The first engine against the second, when there are just two of them and two sides. */
export interface Match extends MatchEstimate {
  readonly name: string;
  readonly rival: string;
  /** LL, LD, WL or DD, WD, WW. */
  readonly pairs: readonly number[];
}

export interface TrendPoint {
  readonly games: number;
  /** Each engine's score so far, in the order of `standings`. */
  readonly scores: readonly number[];
  readonly llr?: number;
}

/** A run's `summary.json`. It depends on the settings and the logged games, and on nothing else. */
export interface TournamentSummary {
  readonly version: 1;
  readonly variant: string;
  readonly schedule: string;
  readonly seed: number;
  readonly games: number;
  /** More than `games` if the run was interrupted, or stopped by its SPRT. */
  readonly plannedGames: number;
  readonly distinctGames: number;
  readonly moves: number;
  readonly unfinished: number;
  readonly forfeits: number;
  readonly terminations: Readonly<Record<Termination, number>>;
  /** Best first. Elo is against the average engine. */
  readonly standings: readonly Standing[];
  /** Each engine against each rival, both ways round. With sampled pairings, only those that it met or ranks next to. */
  readonly crosstable: readonly CrosstableEntry[];
  readonly match: Match | null;
  readonly sprt: SprtState | null;
  /** Games that ended, by their length in rounds. */
  readonly lengths: readonly { readonly rounds: number; readonly games: number }[];
  readonly trend: readonly TrendPoint[];
  readonly notable: readonly NotableGame[];
  /** Entries that failed the check, and were left out. */
  readonly skipped: readonly SkippedEntry[];
  /** Engines that were taken out. */
  readonly withdrawn: readonly string[];
  /** Games of bots that have been resubmitted or withdrawn since. They stay in the log, and count for nothing. */
  readonly replacedGames: number;
  readonly warnings: readonly string[];
}

export function summarise(tally: Tally): TournamentSummary {
  const { settings, crosstable, engines, pairs } = tally;
  const ratings = new Ratings(engines.length, () => tally.rankTable.clusters());
  const hasPlayed = (engine: number): number => Math.sign(engines[engine].games);
  const ranked = engines
    .map((_, engine) => ({ engine, rating: rounded(ratings.of(engine)) }))
    .sort((a, b) => hasPlayed(b.engine) - hasPlayed(a.engine) || b.rating.elo - a.rating.elo);
  const order = ranked.map(({ engine }) => engine);
  const standings = ranked.map(({ engine, rating }): Standing => {
    const { name, games, wins, places, forfeits } = engines[engine];
    const score = scoreOf(crosstable.of(engine));
    return { name, games, score, ...rating, wins, places, forfeits, engine: settings.engines[engine] };
  });
  const entryOf = (engine: number, rival: number): CrosstableEntry => {
    const record = crosstable.between(engine, rival);
    const names = { name: engines[engine].name, rival: engines[rival].name };
    return { ...names, ...record, score: scoreOf(record), ...rounded(ratings.lead(engine, rival)) };
  };
  const isListed = (engine: number, rival: number, ranksApart: number): boolean =>
    rival !== engine &&
    (settings.schedule !== "sampled" ||
      Math.abs(ranksApart) === 1 ||
      Object.values(crosstable.between(engine, rival)).some(Boolean));
  const terminations = TERMINATIONS.map((name) => [name, tally.terminations.get(name) ?? 0]);
  const sprt = tally.sprt();
  return {
    version: 1,
    variant: settings.variant,
    schedule: settings.schedule,
    seed: settings.seed,
    games: tally.games,
    plannedGames: settings.games,
    distinctGames: tally.distinctGames.size,
    moves: tally.moves,
    unfinished: tally.terminations.get("unfinished") ?? 0,
    forfeits: standings.reduce((sum, standing) => sum + countForfeits(standing), 0),
    terminations: Object.fromEntries(terminations),
    standings,
    crosstable: order.flatMap((engine, rank) =>
      order.filter((rival, other) => isListed(engine, rival, other - rank)).map((rival) => entryOf(engine, rival)),
    ),
    match: pairs && { name: engines[0].name, rival: engines[1].name, pairs, ...rounded(estimateMatch(pairs)) },
    sprt: sprt && rounded(sprt),
    lengths: lengthsOf(tally),
    trend: trendOf(tally, order),
    notable: tally.notables.list(),
    skipped: settings.skipped?.map(({ digest: _, ...entry }) => entry) ?? [],
    withdrawn: withdrawnNames(settings),
    replacedGames: tally.replaced,
    warnings: warningsOf(tally),
  };
}

/** Less those that have come back. */
export function withdrawnNames({ withdrawn = [], engines }: TournamentSettings): string[] {
  const playing = engines.map((engine) => parseEngine(engine).name);
  return [...new Set(withdrawn.map(({ name }) => name))].filter((name) => !playing.includes(name));
}

export function countForfeits({ forfeits }: Pick<Standing, "forfeits">): number {
  return Object.values(forfeits).reduce((sum, count) => sum + count);
}

/** The last digits of a fit differ between machines, and a summary must not. */
function rounded<Fields extends object>(fields: Fields): Fields {
  const round = (value: unknown): unknown => (typeof value === "number" ? Math.round(value * 1e6) / 1e6 + 0 : value);
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, round(value)])) as Fields;
}

function lengthsOf({ lengths, settings }: Tally): TournamentSummary["lengths"] {
  const { players } = parseVariant(settings.variant);
  const byRounds: number[] = [];
  for (const [moves, games] of lengths) {
    const rounds = Math.ceil(moves / players);
    byRounds[rounds] = (byRounds[rounds] ?? 0) + games;
  }
  return byRounds.flatMap((games, rounds) => [{ rounds, games }]);
}

const TREND_POINTS = 60;

function trendOf({ rankTable, pairs, settings }: Tally, order: readonly number[]): TrendPoint[] {
  const crosstable = new Crosstable(order.length);
  const pairsSoFar: [number, number, number, number, number] = [0, 0, 0, 0, 0];
  const stride = Math.ceil(rankTable.cycles / TREND_POINTS);
  const trend: TrendPoint[] = [];
  let games = 0;
  for (let cycle = 0; cycle < rankTable.cycles; cycle++) {
    const results = rankTable.resultsOf(cycle).flat();
    games += results.length;
    for (const result of results) crosstable.add(result);
    if (pairs && results.length === 2) pairsSoFar[pairIndex(results)]++;
    if ((rankTable.cycles - 1 - cycle) % stride !== 0) continue;
    const scores = order.map((engine) => Math.round(scoreOf(crosstable.of(engine)) * 1e4) / 1e4);
    trend.push(
      rounded({ games, scores, ...(settings.sprt && { llr: logLikelihoodRatio(pairsSoFar, settings.sprt) }) }),
    );
  }
  return trend;
}
