export { FINDING_NODES } from "./judged.js";
export { MIN_RATING, PuzzleMiner } from "./miner.js";
export { type Answer, MINED_THEMES, type Puzzle, type Theme } from "./puzzle.js";
