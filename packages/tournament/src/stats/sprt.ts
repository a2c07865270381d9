import { fail, quote } from "@halma/core/errors";
import { gamesEach, type MatchCounts, momentsOf, NORMALIZED_ELO } from "./match.js";

/** Two hypotheses about the first engine's lead. */
export interface Hypotheses {
  readonly elo0: number;
  readonly elo1: number;
  readonly model: "normalized" | "logistic";
}

/** A sequential probability ratio test, with its chances of a false "H1" and of a false "H0". */
export interface Sprt extends Hypotheses {
  readonly alpha: number;
  readonly beta: number;
}

const MAX_BOUND = 200;

/** Reads `ELO0,ELO1`, then perhaps `alpha=`, `beta=` and `model=`. The bounds may be named too. */
export function parseSprt(text: string): Sprt {
  const refuse = (reason: string): never =>
    fail("bad-sprt", `${reason}; an SPRT looks like 0,10 or 0,10,alpha=0.05,beta=0.05,model=logistic`);
  const values = new Map(Object.entries({ alpha: "0.05", beta: "0.05", model: "normalized" }));
  for (const [index, part] of (text.toLowerCase().match(/[^\s,[\]]+/g) ?? []).entries()) {
    const [key, value] = part.includes("=") ? part.split("=") : [`elo${index}`, part];
    if (!/^(elo[01]|alpha|beta|model)$/.test(key)) refuse(`${quote(part)} was not expected`);
    values.set(key, value);
  }
  const [elo0, elo1, alpha, beta] = ["elo0", "elo1", "alpha", "beta"].map((key) => Number(values.get(key) || "none"));
  const model = values.get("model");
  if (!(elo0 < elo1)) refuse("two Elo bounds are needed, the lower one first");
  if (Math.max(-elo0, elo1) > MAX_BOUND) refuse(`the bounds must lie within ±${MAX_BOUND}`);
  if (![alpha, beta].every((chance) => chance > 0 && chance < 0.5)) refuse("alpha and beta lie between 0 and 0.5");
  if (model !== "normalized" && model !== "logistic") return refuse("the model is normalized or logistic");
  return { elo0, elo1, alpha, beta, model };
}

/** Stands in for a count of zero, so that every outcome stays possible. */
const NEVER_SEEN = 1e-3;
const BISECTIONS = 50;
const REFINEMENTS = 10;

/** The likeliest distribution, given observed shares, under which `values` average zero. */
function likeliestWithZeroMean(shares: readonly number[], values: readonly number[]): number[] {
  let low = -1 / Math.max(...values);
  let high = -1 / Math.min(...values);
  for (let bisection = 0; bisection < BISECTIONS; bisection++) {
    const tilt = (low + high) / 2;
    let mean = 0;
    for (let index = 0; index < shares.length; index++)
      mean += (shares[index] * values[index]) / (1 + tilt * values[index]);
    if (mean > 0) low = tilt;
    else high = tilt;
  }
  return shares.map((share, index) => share / (1 + ((low + high) / 2) * values[index]));
}

function likeliestAt(shares: readonly number[], elo: number, model: Hypotheses["model"], games: number): number[] {
  const scores = shares.map((_, index) => index / (shares.length - 1));
  if (model === "logistic") {
    const expected = 1 / (1 + 10 ** (-elo / 400));
    const surpluses = scores.map((score) => score - expected);
    return likeliestWithZeroMean(shares, surpluses);
  }
  // "The mean is t deviations above a half" is not linear, so it is linearised round the last answer, repeatedly.
  const t = (elo / NORMALIZED_ELO) * Math.sqrt(games);
  let likeliest = shares.map(() => 1 / shares.length);
  for (let refinement = 0; refinement < REFINEMENTS; refinement++) {
    const { mean, deviation } = momentsOf(likeliest);
    const values = scores.map((score) => score - 0.5 - (t * (deviation + (score - mean) ** 2 / deviation)) / 2);
    if (Math.min(...values) >= 0 || Math.max(...values) <= 0) break;
    likeliest = likeliestWithZeroMean(shares, values);
  }
  return likeliest;
}

/** The evidence for H1 against H0, by the generalized SPRT that Michel Van den Bergh worked out for Fishtest. */
export function logLikelihoodRatio(counts: MatchCounts, { elo0, elo1, model }: Hypotheses): number {
  const games = gamesEach(counts);
  const seen = counts.map((count) => count || NEVER_SEEN);
  const total = seen.reduce((sum, count) => sum + count);
  const shares = seen.map((count) => count / total);
  const [under0, under1] = [elo0, elo1].map((elo) => likeliestAt(shares, elo, model, games));
  return seen.reduce((sum, count, index) => sum + count * Math.log(under1[index] / under0[index]), 0);
}

export interface SprtState extends Sprt {
  readonly llr: number;
  readonly lower: number;
  readonly upper: number;
  /** Null until the ratio has left its bounds. */
  readonly verdict: "H0" | "H1" | null;
}

export function evaluateSprt(counts: MatchCounts, sprt: Sprt): SprtState {
  const llr = logLikelihoodRatio(counts, sprt);
  const lower = Math.log(sprt.beta / (1 - sprt.alpha));
  const upper = Math.log((1 - sprt.beta) / sprt.alpha);
  return { ...sprt, llr, lower, upper, verdict: llr >= upper ? "H1" : llr <= lower ? "H0" : null };
}
