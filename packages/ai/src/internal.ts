// For the other packages of this repository. Not published, so free to change.
export { Analyser } from "./analysis/analyse.js";
export { type Calibration, chancesOf } from "./analysis/calibration.js";
export { Forecaster, leadsInRace, type Outlook } from "./analysis/outlook.js";
export { accuracyOf } from "./analysis/review.js";
export type { Bot } from "./bots/bot.js";
export { GreedyBot } from "./bots/greedy.js";
export { LevelBot, TOP_LEVEL } from "./bots/levels.js";
export { NEAR_BEST, NearBestBot } from "./bots/near-best.js";
export { OpeningBot } from "./bots/opening.js";
export { RandomBot } from "./bots/random.js";
export { SearchBot } from "./bots/search.js";
export { SpoilerBot } from "./bots/spoiler.js";
export { Budget } from "./budget.js";
export { limitsForClock } from "./clock.js";
export { finish } from "./drive.js";
export { algorithmForAnalysis, Engine } from "./engine.js";
export { costsOf, gainOf } from "./eval/costs.js";
export { Evaluator } from "./eval/evaluator.js";
export {
  KNOTS,
  knotAt,
  type Model,
  PATTERNS,
  PHASED_SLOTS,
  REACH_SLOTS,
  SQUARE_SLOTS,
  TERM_SLOTS,
  TERMS,
} from "./eval/model.js";
export { between, progressOf, remainingOf } from "./eval/progress.js";
export { Term } from "./eval/survey.js";
export { type Profile, type Weights, weightsFor } from "./eval/weights.js";
export { hasPassed } from "./race/contact.js";
export { WayCounter } from "./race/solve.js";
export { canFinish } from "./search/root-moves.js";
export { isDecisive } from "./search/score.js";
export { benchSignature } from "./signature.js";
