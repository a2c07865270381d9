export { type GameMeasures, measureGame } from "./measure.js";
export { missingGames } from "./series.js";
export { Study } from "./study.js";
export { FIGURE_NAMES, figuresOfGame, type VariantSummary, type Wins } from "./variant-summary.js";
