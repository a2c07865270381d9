import { WayCounter } from "@halma/ai/analysis";
import { SearchBot } from "@halma/ai/bots";
import { leadsInRace, type Profile, type Weights, weightsFor } from "@halma/ai/training";
import { type Position, parseVariant } from "@halma/core";
import { Random } from "@halma/core/random";
import { isFinished, seatsOf } from "@halma/core/rules";
import { OpeningDealer } from "@halma/tournament/play";
import { selfPlay } from "./self-play.js";

type Tuned = Exclude<keyof Weights, "gainPerMove">;

/** Each weight's start, and the step by which it is varied. The starts are rounded from the native baseline's. */
const WEIGHTS: Readonly<Record<Tuned, readonly [start: number, step: number]>> = {
  straggler: [2.9, 0.7],
  wide: [0.65, 0.25],
  outside: [0.2, 0.8],
  moverBest: [0.65, 0.15],
  moverNext: [0.3, 0.12],
  moverAll: [0.18, 0.07],
  waiterBest: [0.35, 0.15],
  waiterNext: [0.17, 0.12],
  waiterAll: [0.13, 0.07],
  rear: [0.35, 0.25],
  misfit: [1, 0.8],
};

export interface SpsaConfig {
  readonly nodes: number;
  readonly pairs: number;
  /** Steps of a weight for each move of margin. */
  readonly rate: number;
  /** Weights that replace the tuned ones. */
  readonly overrides?: Partial<Weights>;
}

/** What the shipped weights were tuned with. */
export const SPSA_CONFIGS: Readonly<Record<Profile, SpsaConfig>> = {
  classic: { nodes: 500, pairs: 800, rate: 0.006 },
  "10x10": { nodes: 800, pairs: 1300, rate: 0.006 },
  "8x8": { nodes: 1200, pairs: 2200, rate: 0.008 },
  // Two players would make `outside` negative, and a step into the goal a loss. Six often must finish by search.
  star: { nodes: 800, pairs: 1500, rate: 0.008, overrides: { outside: 0.5 } },
};

/** A rout says no more about the weights than a clear win does. */
const MAX_MARGIN = 8;

/** Stands in for a way home that was not found. */
const FAR = 60;

/** By side: by how many moves it won or lost, which says much more than who won. */
function marginsAt(end: Position, counter: WayCounter): number[] {
  const toGo = seatsOf(end.variant).map((seat) => (isFinished(end.done, seat) ? 0 : (counter.count(end, seat) ?? FAR)));
  return leadsInRace({ ...end, done: [] }, toGo).map((lead) => lead ?? 0);
}

/**
 * SPSA: every weight is nudged up or down at random, that version plays the opposite one from both sides of an
 * opening, and the weights move towards the winner. Returns their average over the second half of the run.
 */
export async function tuneWeights(
  profile: Profile,
  { nodes, pairs, rate, overrides }: SpsaConfig,
  seed: number,
  onPair: (done: number) => void,
): Promise<Weights> {
  const variant = parseVariant(`${profile}:win=full`);
  const random = new Random(seed);
  const dealer = new OpeningDealer(variant, seed, 2 * variant.players);
  const counter = new WayCounter(variant);
  const names = Object.keys(WEIGHTS) as Tuned[];
  const steps = names.map((name) => WEIGHTS[name][1]);
  const toWeights = (values: readonly number[]): Weights => ({
    ...weightsFor(variant),
    ...Object.fromEntries(names.map((name, index) => [name, values[index]])),
  });
  let values = names.map((name) => WEIGHTS[name][0]);
  let sums = names.map(() => 0);
  const averaged = Math.ceil(pairs / 2);
  for (let pair = 0; pair < pairs; pair++) {
    const nudges = steps.map((step) => (random.below(2) === 0 ? step : -step));
    const opening = dealer.next();
    let margin = 0;
    for (const game of [0, 1]) {
      const signs = seatsOf(variant).map((seat) => ((seat + game) % 2 === 0 ? 1 : -1));
      const bots = signs.map(
        (sign) =>
          new SearchBot(variant, {
            network: null,
            weights: toWeights(values.map((value, index) => value + sign * nudges[index])),
          }),
      );
      const positions = await selfPlay(variant, bots, nodes, opening, 2 * pair + game, seed);
      const margins = marginsAt(positions[positions.length - 1], counter);
      const lead = margins.reduce((sum, own, seat) => sum + signs[seat] * own, 0) / margins.length;
      margin += Math.max(-MAX_MARGIN, Math.min(MAX_MARGIN, lead)) / 2;
    }
    values = values.map((value, index) => value + rate * margin * nudges[index]);
    if (pair >= pairs - averaged) sums = sums.map((sum, index) => sum + values[index]);
    onPair(pair + 1);
  }
  return { ...toWeights(sums.map((sum) => Number((sum / averaged).toFixed(3)))), ...overrides };
}
