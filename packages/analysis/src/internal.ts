// For the other packages of this repository. Not published, so free to change.
export { MARK_GLYPHS, writeMark } from "./marks.js";
export { type AnalysisReport, type ReviewReport, toReport, toReviewReport, toSolutionReport } from "./report.js";
