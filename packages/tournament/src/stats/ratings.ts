import { inverse, Matrix } from "ml-matrix";
import { errorFunction } from "simple-statistics";

/** One game's result. Games that ended alike may share one object, which makes the fit faster. */
export interface Result {
  /** By side. An engine may play several. */
  readonly engines: readonly number[];
  readonly ranks: readonly number[];
}

/** The games of one opening, and how many openings went just so. */
export interface Cluster {
  readonly results: readonly Result[];
  readonly count: number;
}

/** An estimate with its 95% interval. */
export interface Rating {
  readonly elo: number;
  readonly eloLow: number;
  readonly eloHigh: number;
}

export interface Lead extends Rating {
  /** The likelihood of superiority, from 0 to 1. */
  readonly los: number;
}

const ELO = 400 / Math.LN10;

/** One step of a Plackett–Luce ranking: from among the `field`, the `winners` share first place. */
interface Heat {
  readonly field: readonly number[];
  readonly winners: readonly number[];
}

function heatsOf({ engines, ranks }: Result): Heat[] {
  const heats = [...new Set(ranks)]
    .sort((a, b) => a - b)
    .map((rank) => ({
      field: engines.filter((_, side) => ranks[side] >= rank),
      winners: engines.filter((_, side) => ranks[side] === rank),
    }));
  // Sides that share the last place never played it out, which is no draw. A game in which all tie is one.
  return heats.length > 1 ? heats.slice(0, -1) : heats;
}

/** Whether every engine has, through others, both taken points from and lost points to every other. */
function isConnected(engineCount: number, heats: readonly Heat[]): boolean {
  const reachesAll = (from: "field" | "winners", to: "field" | "winners"): boolean => {
    const reached = new Set([0]);
    for (const engine of reached) {
      for (const heat of heats) if (heat[from].includes(engine)) for (const other of heat[to]) reached.add(other);
    }
    return reached.size === engineCount;
  };
  return reachesAll("winners", "field") && reachesAll("field", "winners");
}

function chancesIn({ field }: Heat, strengths: readonly number[]): number[] {
  const weights = field.map((engine) => Math.exp(strengths[engine]));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Adds what the winners got beyond what was expected of them: the gradient of the log-likelihood. */
function addSurprise(surprise: number[], heat: Heat, strengths: readonly number[], weight: number): void {
  for (const engine of heat.winners) surprise[engine] += weight / heat.winners.length;
  for (const [side, chance] of chancesIn(heat, strengths).entries()) surprise[heat.field[side]] -= weight * chance;
}

const MOST_ITERATIONS = 200;
const CLOSE_ENOUGH = 1e-10;

/** Newton's method. Returns the strengths, which sum to zero, and their covariance if games were independent. */
function maximiseLikelihood(size: number, heats: ReadonlyMap<Heat, number>): [number[], Matrix] {
  let strengths: number[] = Array(size).fill(0);
  for (let iteration = 1; ; iteration++) {
    const surprise: number[] = Array(size).fill(0);
    // Only differences are measurable; starting from ones pins the sum.
    const information = Matrix.ones(size, size).to2DArray();
    for (const [heat, weight] of heats) {
      addSurprise(surprise, heat, strengths, weight);
      const chances = chancesIn(heat, strengths);
      for (const [side, a] of heat.field.entries()) {
        information[a][a] += weight * chances[side];
        for (const [other, b] of heat.field.entries()) information[a][b] -= weight * chances[side] * chances[other];
      }
    }
    const covariance = inverse(new Matrix(information));
    const step = covariance.mmul(Matrix.columnVector(surprise)).to1DArray();
    const longest = Math.max(...step.map(Math.abs));
    if (longest < CLOSE_ENOUGH || iteration === MOST_ITERATIONS) return [strengths, covariance];
    strengths = strengths.map((strength, engine) => strength + step[engine] / Math.max(1, longest));
  }
}

export const NORMAL_95 = 1.959964;

/** Student's t at 97.5%, by its expansion round the normal quantile. */
export function quantile95(degreesOfFreedom: number): number {
  return NORMAL_95 + 2.372272 / degreesOfFreedom + 2.8225 / degreesOfFreedom ** 2 + 2.5558 / degreesOfFreedom ** 3;
}

/** How much evidence, in units of information, the view that games are independent is given. */
const INDEPENDENCE_PRIOR = 1;

/**
 * Plackett–Luce ratings on the Elo scale, which for two sides are ordinary Elo, fitted over all games by maximum
 * likelihood. Intervals come from the spread between openings (a sandwich estimate), so games that share one may be
 * correlated in any way.
 */
export class Ratings {
  private readonly strengths: number[];
  private readonly independent: Matrix;
  private readonly clustered: Matrix;
  private openings = 0;

  /** `clusters` is walked twice, so that a long run need not be held in memory. */
  constructor(
    private readonly engineCount: number,
    clusters: () => Iterable<Cluster>,
  ) {
    const counts = new Map<Result, number>();
    for (const { results, count } of clusters()) {
      this.openings += count;
      for (const result of results) if (count > 0) counts.set(result, (counts.get(result) ?? 0) + count);
    }
    const heats = new Map([...counts].flatMap(([result, count]) => heatsOf(result).map((heat) => [heat, count])));
    if (!isConnected(engineCount, [...heats.keys()])) this.addOneDrawEach(heats);
    [this.strengths, this.independent] = maximiseLikelihood(engineCount, heats);
    this.clustered = this.independent.mmul(this.spreadBetween(clusters())).mmul(this.independent);
  }

  /** Against the average of all the engines. */
  of(engine: number): Rating {
    const { elo, eloLow, eloHigh } = this.estimate((other) => Number(other === engine) - 1 / this.engineCount);
    return { elo, eloLow, eloHigh };
  }

  lead(engine: number, rival: number): Lead {
    return this.estimate((other) => Number(other === engine) - Number(other === rival));
  }

  /** A clean sweep has no finite rating. One imagined draw for each engine gives it one. */
  private addOneDrawEach(heats: Map<Heat, number>): void {
    for (let a = 0; a < this.engineCount; a++) {
      for (let b = 0; b < a; b++) heats.set({ field: [a, b], winners: [a, b] }, 1 / (this.engineCount - 1));
    }
  }

  private spreadBetween(clusters: Iterable<Cluster>): Matrix {
    const size = this.engineCount;
    const surprises = new Map<Result, number[]>();
    const spread = Matrix.zeros(size, size).to2DArray();
    const total = new Float64Array(size);
    for (const { results, count } of clusters) {
      total.fill(0);
      for (const result of results) {
        let surprise = surprises.get(result);
        if (!surprise) {
          surprise = Array<number>(size).fill(0);
          for (const heat of heatsOf(result)) addSurprise(surprise, heat, this.strengths, 1);
          surprises.set(result, surprise);
        }
        for (let engine = 0; engine < size; engine++) total[engine] += surprise[engine];
      }
      for (let a = 0; a < size; a++) for (let b = 0; b < size; b++) spread[a][b] += count * total[a] * total[b];
    }
    return new Matrix(spread).mul(this.openings > 1 ? this.openings / (this.openings - 1) : 0);
  }

  private estimate(weightOf: (engine: number) => number): Lead {
    const weights = Matrix.columnVector(this.strengths.map((_, engine) => weightOf(engine)));
    const varianceIn = (covariance: Matrix): number => weights.dot(covariance.mmul(weights));
    const independent = varianceIn(this.independent);
    // A few openings can agree by chance and show no spread at all, so the measured spread is believed only as far
    // as there is information behind it.
    const information = Math.max(0, Math.min(this.openings - 1, weights.dot(weights) / 2 / independent));
    const variance =
      (varianceIn(this.clustered) * information + independent * INDEPENDENCE_PRIOR) /
      (information + INDEPENDENCE_PRIOR);
    const elo = ELO * weights.dot(Matrix.columnVector(this.strengths));
    const margin = quantile95(this.openings + 1) * ELO * Math.sqrt(variance);
    // Scaled by the margin, so that it passes 97.5% just when the interval leaves zero.
    const los = elo === 0 ? 0.5 : (1 + errorFunction((NORMAL_95 * elo) / margin / Math.SQRT2)) / 2;
    return { elo, eloLow: elo - margin, eloHigh: elo + margin, los };
  }
}
