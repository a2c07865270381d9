export { estimatePlacements, Placements } from "./placements.js";
export { type Counts, Retrograde } from "./retrograde.js";
export { checkSolvable, checkTablebasePlays, Tablebase } from "./tablebase.js";
