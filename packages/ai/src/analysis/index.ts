export { DEFAULT_LIMITS } from "../budget.js";
export { progressOf } from "../eval/progress.js";
export { canFinish } from "../proof/prover.js";
export { blockageOf } from "../race/blockage.js";
export { WayCounter } from "../race/racer.js";
export { DEFAULT_HASH, type Helper, type HelperTask, help, MAX_HASH, MAX_THREADS } from "../search/searcher.js";
export { benchSignature } from "../signature.js";
export { accuracyOf } from "./accuracy.js";
export { Analyser, type Knowledge } from "./analyse.js";
