export type { NotableGame } from "./notables.js";
export { ranksOf } from "./rank-table.js";
export { countForfeits, type Standing, summarise, withdrawnNames } from "./summary.js";
export { isReplaced, Tally } from "./tally.js";
export { openingCaveats, warningsOf } from "./warnings.js";
