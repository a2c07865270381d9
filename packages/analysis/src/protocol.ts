import type { AnalyseOptions, Limits, SolveOptions } from "@halma/ai";
import type { Move, Position } from "@halma/core";
import type { AnalysisReport, ReviewReport, SolutionReport } from "./report.js";
import type { JobResult, JobService } from "./workers/protocol.js";

export type Settings = Omit<AnalyseOptions, "signal" | "onUpdate">;

export type Listener<Update> = (update: Update) => void;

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
    onUpdate?: Listener<AnalysisReport>,
  ): Promise<JobResult<AnalysisReport>>;
  review(job: number, line: Excerpt, limits: Limits): Promise<JobResult<ReviewReport>>;
  solve(
    job: number,
    position: Position,
    settings: Omit<SolveOptions, "signal" | "onUpdate">,
  ): Promise<JobResult<SolutionReport>>;
  chooseMove(job: number, position: Position, level: number, movetime?: number): Promise<JobResult<string>>;
}
