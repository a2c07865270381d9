// For the other packages of this repository. Not published, so free to change.
export { type AnalysisReport, toReport, toReportLine } from "./report.js";
