// A network replaces its parent only by a match. An outside opponent shows a gain that is only over the parent's habits.
import type { Network } from "@halma/ai";
import type { MatchTask } from "@halma/ai/training";
import { parseVariant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { mixSeed } from "@halma/core/random";
import { sideCount } from "@halma/core/rules";
import { Sample } from "@halma/tournament/stats";

const OPENINGS_PER_TASK = 4;
const MIN_TRIAL_GAP = 100_000;
const MAX_TRIAL_GAP = 2_000_000;

/** Trials are held whenever the positions have doubled, within bounds. */
export const trialAfter = (positions: number): number =>
  positions + Math.min(MAX_TRIAL_GAP, Math.max(MIN_TRIAL_GAP, positions));

/** By how many moves a network finished ahead on average, give or take `error` with 95% confidence. */
export interface Margin {
  readonly games: number;
  readonly margin: number;
  readonly error: number;
}

export interface Trial {
  /** Of self-play, that the network had learnt from. */
  readonly positions: number;
  /** Null for a first network. */
  readonly againstParent: Margin | null;
  readonly againstHandMade: Margin;
  readonly promoted: boolean;
}

export interface Matches {
  /** The variants as they are trained. */
  readonly variants: readonly string[];
  readonly games: number;
  readonly seed: number;
  play(task: MatchTask): Promise<number[]>;
}

async function playMatch(
  { variants, games, play }: Matches,
  players: MatchTask["players"],
  seed: number,
): Promise<Margin> {
  const tasks: MatchTask[] = [];
  let played = 0;
  for (const variant of variants) {
    const sides = sideCount(parseVariant(variant));
    const openings = Math.max(2, Math.ceil(games / variants.length / sides));
    const seeds = Array.from({ length: openings }, (_, opening) => mixSeed(seed, opening));
    while (seeds.length > 0) tasks.push({ variant, players, seeds: seeds.splice(0, OPENINGS_PER_TASK) });
    played += openings * sides;
  }
  const sample = new Sample();
  for (const margin of (await Promise.all(tasks.map(play))).flat()) sample.add(margin);
  const { mean, high } = sample.estimate();
  const rounded = (value: number): number => Number(value.toFixed(2)) + 0;
  return { games: played, margin: rounded(Number(mean)), error: rounded(Number(high) - Number(mean)) };
}

/** A candidate must finish ahead of its parent, and not do clearly worse than it against the hand-made evaluation. */
export async function holdTrial(
  matches: Matches,
  candidate: Network,
  parent: Network | undefined,
  earlier: readonly Trial[],
): Promise<Trial> {
  const { positions } = candidate;
  // Every network meets the outside opponent in the same openings, so that their margins compare.
  const playOutside = (network: Network): Promise<Margin> =>
    playMatch(matches, [network, null], mixSeed(matches.seed, -2));
  const againstHandMade = await playOutside(candidate);
  if (!parent) return { positions, againstParent: null, againstHandMade, promoted: true };
  const againstParent = await playMatch(matches, [candidate, parent], mixSeed(matches.seed, -3, positions));
  const bar = earlier.findLast(({ promoted }) => promoted)?.againstHandMade ?? (await playOutside(parent));
  const holdsUp = againstHandMade.margin + Math.hypot(againstHandMade.error, bar.error) >= bar.margin;
  return { positions, againstParent, againstHandMade, promoted: againstParent.margin > 0 && holdsUp };
}

const describeMargin = ({ margin, error }: Margin): string =>
  `${margin < 0 ? "" : "+"}${margin.toFixed(2)} ± ${error.toFixed(2)}`;

export function describeTrial({ positions, againstParent, againstHandMade, promoted }: Trial): string {
  const parent = againstParent ? `, ${describeMargin(againstParent)} against its parent` : "";
  const margins = `${describeMargin(againstHandMade)} moves against the hand-made evaluation${parent}`;
  const games = `${plural(againstHandMade.games, "game")}${againstParent ? " each" : ""}`;
  return `After ${plural(positions, "position")}: ${margins} (${games}). ${promoted ? "Promoted" : "Not promoted"}.`;
}
