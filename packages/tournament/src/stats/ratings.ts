import { inverse, Matrix } from "ml-matrix";
import { NORMAL_95, normalCdf, quantile95 } from "./estimates.js";

/** One game's result. Games that ended alike may share one object, which makes the fit faster. */
export interface RankedGame {
  /** By side. An engine may play several. */
  readonly engines: readonly number[];
  readonly ranks: readonly number[];
}

/** The games of one opening, and how many openings went just so. */
export interface Cluster {
  readonly results: readonly RankedGame[];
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

/** One step of a Plackett–Luce ranking: from among the `contenders`, the `winners` share first place. */
interface Stage {
  readonly contenders: readonly number[];
  readonly winners: readonly number[];
}

function stagesOf({ engines, ranks }: RankedGame): Stage[] {
  const stages = [...new Set(ranks)]
    .sort((a, b) => a - b)
    .map((rank) => ({
      contenders: engines.filter((_, side) => ranks[side] >= rank),
      winners: engines.filter((_, side) => ranks[side] === rank),
    }));
  // Sides that share the last place never played it out, which is no draw. A game in which all tie is one.
  return stages.length > 1 ? stages.slice(0, -1) : stages;
}

/** Whether every engine has, through others, both taken points from and lost points to every other. */
function isConnected(engineCount: number, stages: readonly Stage[]): boolean {
  const reachesAll = (from: "contenders" | "winners", to: "contenders" | "winners"): boolean => {
    const reached = new Set([0]);
    for (const engine of reached) {
      for (const stage of stages) if (stage[from].includes(engine)) for (const other of stage[to]) reached.add(other);
    }
    return reached.size === engineCount;
  };
  return reachesAll("winners", "contenders") && reachesAll("contenders", "winners");
}

function chancesIn({ contenders }: Stage, strengths: readonly number[]): number[] {
  const weights = contenders.map((engine) => Math.exp(strengths[engine]));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Adds what the winners got beyond what was expected of them: the gradient of the log-likelihood. */
function addGradient(gradient: number[], stage: Stage, strengths: readonly number[], weight: number): void {
  for (const engine of stage.winners) gradient[engine] += weight / stage.winners.length;
  for (const [side, chance] of chancesIn(stage, strengths).entries())
    gradient[stage.contenders[side]] -= weight * chance;
}

const MAX_ITERATIONS = 200;
const CLOSE_ENOUGH = 1e-10;

/** Newton's method. Returns the strengths, which sum to zero, and their covariance if games were independent. */
function maximiseLikelihood(size: number, stages: ReadonlyMap<Stage, number>): [number[], Matrix] {
  let strengths: number[] = Array(size).fill(0);
  for (let iteration = 1; ; iteration++) {
    const gradient: number[] = Array(size).fill(0);
    // Only differences are measurable; starting from ones pins the sum.
    const information = Matrix.ones(size, size).to2DArray();
    for (const [stage, weight] of stages) {
      addGradient(gradient, stage, strengths, weight);
      const chances = chancesIn(stage, strengths);
      for (const [side, a] of stage.contenders.entries()) {
        information[a][a] += weight * chances[side];
        for (const [other, b] of stage.contenders.entries())
          information[a][b] -= weight * chances[side] * chances[other];
      }
    }
    const covariance = inverse(new Matrix(information));
    const step = covariance.mmul(Matrix.columnVector(gradient)).to1DArray();
    const longest = Math.max(...step.map(Math.abs));
    if (longest < CLOSE_ENOUGH || iteration === MAX_ITERATIONS) return [strengths, covariance];
    strengths = strengths.map((strength, engine) => strength + step[engine] / Math.max(1, longest));
  }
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
    const counts = new Map<RankedGame, number>();
    for (const { results, count } of clusters()) {
      this.openings += count;
      for (const result of results) if (count > 0) counts.set(result, (counts.get(result) ?? 0) + count);
    }
    const stages = new Map([...counts].flatMap(([result, count]) => stagesOf(result).map((stage) => [stage, count])));
    if (!isConnected(engineCount, [...stages.keys()])) this.addOneDrawEach(stages);
    [this.strengths, this.independent] = maximiseLikelihood(engineCount, stages);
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
  private addOneDrawEach(stages: Map<Stage, number>): void {
    for (let a = 0; a < this.engineCount; a++) {
      for (let b = 0; b < a; b++) stages.set({ contenders: [a, b], winners: [a, b] }, 1 / (this.engineCount - 1));
    }
  }

  private spreadBetween(clusters: Iterable<Cluster>): Matrix {
    const size = this.engineCount;
    const gradients = new Map<RankedGame, number[]>();
    const spread = Matrix.zeros(size, size).to2DArray();
    const total = new Float64Array(size);
    for (const { results, count } of clusters) {
      total.fill(0);
      for (const result of results) {
        let gradient = gradients.get(result);
        if (!gradient) {
          gradient = Array<number>(size).fill(0);
          for (const stage of stagesOf(result)) addGradient(gradient, stage, this.strengths, 1);
          gradients.set(result, gradient);
        }
        for (let engine = 0; engine < size; engine++) total[engine] += gradient[engine];
      }
      for (let a = 0; a < size; a++) for (let b = 0; b < size; b++) spread[a][b] += count * total[a] * total[b];
    }
    return new Matrix(spread).mul(this.openings > 1 ? this.openings / (this.openings - 1) : 0);
  }

  private estimate(weightOf: (engine: number) => number): Lead {
    // A lead has just two weights, which keeps a large field quick.
    const weights = this.strengths.map((_, engine) => [engine, weightOf(engine)]).filter(([, weight]) => weight !== 0);
    const sumOver = (term: (engine: number, weight: number) => number): number =>
      weights.reduce((sum, [engine, weight]) => sum + weight * term(engine, weight), 0);
    const varianceIn = (covariance: Matrix): number => sumOver((a) => sumOver((b) => covariance.get(a, b)));
    const independent = varianceIn(this.independent);
    // A few openings can agree by chance and show no spread at all, so the measured spread is believed only as far
    // as there is information behind it.
    const information = Math.max(0, Math.min(this.openings - 1, sumOver((_, weight) => weight) / 2 / independent));
    const variance =
      (varianceIn(this.clustered) * information + independent * INDEPENDENCE_PRIOR) /
      (information + INDEPENDENCE_PRIOR);
    const elo = ELO * sumOver((engine) => this.strengths[engine]);
    const margin = quantile95(this.openings + 1) * ELO * Math.sqrt(variance);
    // Scaled by the margin, so that it passes 97.5% just when the interval leaves zero.
    const los = elo === 0 ? 0.5 : normalCdf((NORMAL_95 * elo) / margin);
    return { elo, eloLow: elo - margin, eloHigh: elo + margin, los };
  }
}
