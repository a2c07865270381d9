import type { Bot } from "@halma/ai/bots";
import {
  Budget,
  type Calibration,
  chancesOf,
  Engine,
  isDecisive,
  type LeadEstimate,
  LeadEstimator,
  leadsInMoves,
  networkFor,
  runToEnd,
  timesOf,
} from "@halma/ai/training";
import type { Variant } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import { OpeningDealer } from "@halma/tournament/play";
import { selfPlay } from "./self-play.js";

/** What the engine thought at one move, and how the game then ended. */
export interface Sample {
  readonly estimate: LeadEstimate;
  readonly places: readonly number[];
}

const NODES = 800;

export async function sampleSelfPlay(
  variant: Variant,
  games: number,
  seed: number,
  onGame: (done: number) => void,
): Promise<Sample[]> {
  const estimator = new LeadEstimator(variant, networkFor(variant));
  const dealer = new OpeningDealer(variant, seed, 2 * variant.players);
  const samples: Sample[] = [];
  const predictions: Omit<Sample, "places">[] = [];
  const bots = seatsOf(variant).map((): Bot => {
    const engine = new Engine(variant);
    return {
      newGame: (gameSeed) => engine.newGame(gameSeed),
      choose(board, limits) {
        const position = board.toPosition();
        const [line] = runToEnd(
          engine.think(position, { budget: new Budget(limits), lineCount: 1, report() {} }),
        ).lines;
        if (!isDecisive(line.score)) predictions.push({ estimate: estimator.estimate(position, line) });
        return line.moves[0];
      },
    };
  });
  for (let game = 0; game < games; game++) {
    const places = (await selfPlay(variant, bots, NODES, dealer.next(), game, seed)).at(-1)?.places;
    for (const prediction of predictions.splice(0)) if (places) samples.push({ ...prediction, places });
    onGame(game + 1);
  }
  return samples;
}

/** The positive numbers that make `loss` least, by a search that shrinks its step. */
function fit(start: readonly number[], loss: (values: number[]) => number): number[] {
  let best = [...start];
  let least = loss(best);
  for (let factor = 2; factor > 1.01; factor = Math.sqrt(factor)) {
    for (let round = 0; round < 6; round++) {
      for (const index of start.keys()) {
        for (const change of [factor, 1 / factor]) {
          const trial = best.with(index, best[index] * change);
          const trialLoss = loss(trial);
          if (trialLoss < least) [best, least] = [trial, trialLoss];
        }
      }
    }
  }
  return best.map((value) => Number(value.toPrecision(3)));
}

const chancesIn = (estimate: LeadEstimate, calibration: Calibration): number[] =>
  chancesOf(timesOf(leadsInMoves(estimate)), estimate, calibration);

/** The spreads are fitted to who won, by maximum likelihood. */
export function fitCalibration(samples: readonly Sample[]): Calibration {
  const searched = samples.filter(({ estimate }) => !estimate.isRace);
  const raced = samples.filter(({ estimate }) => estimate.isRace);
  const start: Calibration = { spread: [1, 3], raceSpread: [0.2, 1], power: 1 };
  const logLoss = (some: readonly Sample[], calibration: Calibration): number =>
    some.reduce(
      (sum, { estimate, places }) => sum - Math.log(1e-9 + chancesIn(estimate, calibration)[places.indexOf(1)]),
      0,
    );
  const [power, ...spread] = fit([start.power, ...start.spread], ([power, ...spread]) =>
    logLoss(searched, { ...start, spread, power }),
  );
  const raceSpread = fit(start.raceSpread, (raceSpread) => logLoss(raced, { ...start, raceSpread }));
  return { spread, raceSpread, power };
}

const BANDS = 5;

/** For each band of promised chances: the average promise, and how often it came true. */
export function reliability(samples: readonly Sample[], calibration: Calibration): string {
  const bands = Array.from({ length: BANDS }, () => ({ count: 0, promised: 0, won: 0 }));
  for (const { estimate, places } of samples) {
    for (const [side, chance] of chancesIn(estimate, calibration).entries()) {
      const band = bands[Math.min(BANDS - 1, Math.floor(chance * BANDS))];
      band.count++;
      band.promised += chance;
      band.won += Number(places[side] === 1);
    }
  }
  const percent = (sum: number, count: number): string => `${Math.round((100 * sum) / Math.max(1, count))}%`;
  return bands.map(({ count, promised, won }) => `${percent(promised, count)} won ${percent(won, count)}`).join(", ");
}
