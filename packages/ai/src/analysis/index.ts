export { progressOf } from "../eval/progress.js";
export { blockageOf } from "../race/blockage.js";
export { WayCounter } from "../race/solve.js";
export { canFinish } from "../search/root-moves.js";
export { benchSignature } from "../signature.js";
export { accuracyOf } from "./accuracy.js";
export { Analyser } from "./analyse.js";
