export type { NotableGame } from "./notables.js";
export { countForfeits, summarise } from "./summary.js";
export { Tally } from "./tally.js";
