export { Analyst } from "./analyst.js";
export type { AnalystOptions } from "./client.js";
export type { AnalysisReport, ReportedMove, ReportLine, ReviewReport, SolutionReport } from "./report.js";
