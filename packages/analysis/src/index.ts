export { Analyst, type AnalystOptions } from "./analyst.js";
export type { AnalysisReport, ReportedMove, ReportLine, ReviewReport, SolutionReport } from "./report.js";
