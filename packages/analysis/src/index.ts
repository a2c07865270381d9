export { Analyst, type AnalystOptions } from "./analyst.js";
export type { AnalysisReport, ReportLine } from "./report.js";
