export { type AnalyseOptions, analyse } from "./analyse.js";
export type { Analysis, Line } from "./analysis.js";
export type { Limits } from "./search/budget.js";
