import { PRESET_NAMES } from "@halma/core";
import type { TournamentSummary } from "@halma/tournament";
import { BOARDS, baseline, cases, chosen, gamesOr, MOVETIME, sized } from "./options.js";
import { HALMA, halma, inScratchFolder, percent } from "./programs.js";

/** Far from the seeds that tuning uses, so the openings are new to the weights. */
const SEED = 1883;

async function match(
  variant: string,
  games: number,
  engines: readonly string[],
  ...flags: string[]
): Promise<TournamentSummary> {
  const args = [
    "--variant",
    variant,
    "--games",
    gamesOr(games),
    "--seed",
    SEED,
    ...engines.flatMap((engine) => ["--engine", engine]),
    ...flags,
    ...sized([], ["--max-rounds", 5]),
  ];
  const { value } = await inScratchFolder((out) => halma<TournamentSummary>("tournament", ...args, "--out", out));
  if (value.forfeits > 0) console.log(`  (${value.warnings.join(" ")})`);
  return value;
}

const withMargin = ({ elo, eloHigh }: { elo: number; eloHigh: number }): string =>
  `${elo.toFixed(0)} ± ${(eloHigh - elo).toFixed(0)} Elo`;

function leadOf({ crosstable, games, standings }: TournamentSummary, name: string): string {
  const met = crosstable.find((encounter) => encounter.name === name);
  const wins = standings.find((standing) => standing.name === name)?.wins ?? 0;
  return met
    ? `score ${percent(met.score)}, ${withMargin(met)}, won ${wins} of ${games} (${percent(wins / games)})`
    : "no games";
}

export async function benchBaseline(): Promise<void> {
  for (const board of BOARDS) {
    const summary = await match(
      `${board}:win=full`,
      200,
      [`ugi,name=halma,cmd="${process.execPath}" "${HALMA}" engine`, `ugi,name=baseline,cmd=${baseline()}`],
      "--movetime",
      MOVETIME,
      // With more than two seats, the baseline takes all the others.
      "--schedule",
      "gauntlet",
    );
    console.log(`${board}: ${leadOf(summary, "halma")}`);
  }
}

/** One game at a time, so that each thread has a core. */
export async function benchThreads(): Promise<void> {
  for (const board of BOARDS) {
    const engines = ["search,name=two,threads=2", "search,name=one"];
    const summary = await match(`${board}:win=full`, 200, engines, "--movetime", MOVETIME, "--concurrency", "1");
    console.log(`${board}, two threads against one: ${leadOf(summary, "two")}`);
  }
}

const CROWDED = cases(["3p", "4p", "teams"]);

const STARS = ["star", "star:players=3", "star:players=4", "star:players=4:teams=on", "star:players=6"];

export async function benchField(): Promise<void> {
  for (const variant of chosen([...CROWDED, ...STARS])) {
    const summary = await match(variant, 72, ["search,movetime=20", "greedy"], "--schedule", "gauntlet");
    console.log(`${variant}, against a field of greedy: ${leadOf(summary, "search")}`);
  }
}

export async function benchScaling(): Promise<void> {
  for (const variant of CROWDED) {
    const summary = await match(variant, 72, ["search,name=more,nodes=1500", "search,name=less,nodes=150"]);
    console.log(`${variant}, 1,500 nodes against 150: ${leadOf(summary, "more")}`);
  }
}

export async function benchAlgorithms(): Promise<void> {
  for (const variant of CROWDED) {
    const { standings } = await match(variant, 120, ["paranoid", "opps", "mcts"], "--movetime", "4");
    console.log(`${variant}: ${standings.map((standing) => `${standing.name} ${withMargin(standing)}`).join(", ")}`);
  }
}

export async function benchFinishing(): Promise<void> {
  for (const variant of chosen([...new Set([...PRESET_NAMES, ...STARS])])) {
    const summary = await match(variant, 408, ["search", "search"], "--nodes", "100");
    console.log(`${variant}: ${summary.unfinished} of ${summary.games} unfinished, ${summary.distinctGames} distinct`);
  }
}
