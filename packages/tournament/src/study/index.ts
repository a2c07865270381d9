export { type GameMeasures, measureGame } from "./measure.js";
export { missingGames } from "./series.js";
export { Study } from "./study.js";
export type { VariantSummary, Wins } from "./variant-summary.js";
export { FIGURE_NAMES, figuresOfGame } from "./variant-summary.js";
