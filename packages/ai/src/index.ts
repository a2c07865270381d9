export { type AnalyseOptions, type Analysis, analyse, type Evaluation, evaluate } from "./analysis/analyse.js";
export type { ForcedFinish, Line } from "./analysis/describe.js";
export { type Mark, type Review, type ReviewedMove, type ReviewOptions, review } from "./analysis/review.js";
export { type BotKind, type BotOptions, createBot } from "./bots/kinds.js";
export type { Limits } from "./budget.js";
export { type Network, parseNetwork } from "./network/network.js";
export { type Solution, type SolveOptions, solve } from "./race/solve.js";
