export { type GameMeasures, measureGame } from "./measure.js";
export { type Casting, missingGames } from "./series.js";
export type { StrengthFinding } from "./strengths.js";
export { Study } from "./study.js";
export { FIGURE_NAMES, figuresOfGame, type VariantSummary, type Wins } from "./variant-summary.js";
