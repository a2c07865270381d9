// For the other packages of this repository. Not published, so free to change.
export { Analyser } from "./analysis/analyse.js";
export { type Calibration, chancesOf, leadsInMoves } from "./analysis/calibration.js";
export { Forecaster, leadsInRace, type Outlook } from "./analysis/outlook.js";
export type { Bot } from "./bots/bot.js";
export { GreedyBot } from "./bots/greedy.js";
export { LevelBot, TOP_LEVEL } from "./bots/levels.js";
export { OpeningBot } from "./bots/opening.js";
export { RandomBot } from "./bots/random.js";
export { SearchBot } from "./bots/search.js";
export { SpoilerBot } from "./bots/spoiler.js";
export { Budget } from "./budget.js";
export { limitsForClock } from "./clock.js";
export { finish } from "./drive.js";
export { Engine } from "./engine.js";
export type { Profile, Weights } from "./eval/weights.js";
export { canFinish } from "./search/root-moves.js";
export { isDecisive } from "./search/score.js";
export { benchSignature } from "./signature.js";
