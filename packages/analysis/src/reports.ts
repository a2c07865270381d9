// The engine's answers as plain data, and as marks in a game.
export { MARK_GLYPHS } from "./marks.js";
export { reviewInParallel } from "./parallel-review.js";
export type { Excerpt } from "./protocol.js";
export type { AnalysisReport, ReviewReport, StoredMove } from "./report.js";
export { toReport, toReviewReport, toSolutionReport } from "./report.js";
