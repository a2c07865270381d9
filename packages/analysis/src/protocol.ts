import type { AnalyseOptions, Limits, SolveOptions } from "@halma/ai";
import type { HelperTask } from "@halma/ai/analysis";
import type { Move, Position } from "@halma/core";
import type { AnalysisReport, ReviewReport, SolutionReport } from "./report.js";
import type { JobResult, JobService } from "./workers/jobs.js";

export interface Settings extends Omit<AnalyseOptions, "signal" | "onUpdate" | "tablebase"> {
  /** How many threads share one search, on a page that is cross-origin isolated. Anywhere else it has one. */
  readonly threads?: number;
  /** The lines begin with these alone. */
  readonly moves?: readonly string[];
}

/** A line of a game, without the rest of its tree. */
export interface Excerpt {
  readonly start: Position;
  /** The moves that came before `start`. */
  readonly ply: number;
  readonly moves: readonly Move[];
}

/** What the worker offers through Comlink. */
export interface Service extends JobService {
  analyse(
    job: number,
    position: Position,
    settings: Settings,
    onUpdate?: (report: AnalysisReport) => void,
  ): Promise<JobResult<AnalysisReport>>;
  /** Searches along with the worker that started this one. */
  help(task: HelperTask): void;
  review(job: number, line: Excerpt, limits: Limits & Pick<Settings, "network">): Promise<JobResult<ReviewReport>>;
  solve(
    job: number,
    position: Position,
    settings: Omit<SolveOptions, "signal" | "onUpdate">,
  ): Promise<JobResult<SolutionReport>>;
  chooseMove(job: number, position: Position, level: number, movetime?: number): Promise<JobResult<string>>;
}
