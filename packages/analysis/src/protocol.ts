import type { AnalyseOptions, Limits, SolveOptions } from "@halma/ai";
import type { Move, Position } from "@halma/core";
import type { AnalysisReport, ReportedMove, ReviewReport, SolutionReport } from "./report.js";

export type Settings = Omit<AnalyseOptions, "signal" | "onUpdate">;

/** Errors travel as plain data, since a thrown one loses its fields on the way. */
export type Outcome<Value> = { value: Value } | { error: { code: string; message: string } };

export type Listener<News> = (news: News) => void;

/** A line of a game, without the rest of its tree. */
export interface Excerpt {
  readonly start: Position;
  /** The moves that came before `start`. */
  readonly ply: number;
  readonly moves: readonly Move[];
}

/** What the worker offers through Comlink. */
export interface Service {
  ping(): true;
  analyse(
    job: number,
    position: Position,
    settings: Settings,
    onUpdate?: Listener<AnalysisReport>,
  ): Promise<Outcome<AnalysisReport>>;
  review(job: number, line: Excerpt, limits: Limits, onMove?: Listener<ReportedMove>): Promise<Outcome<ReviewReport>>;
  solve(
    job: number,
    position: Position,
    settings: Omit<SolveOptions, "signal" | "onUpdate">,
  ): Promise<Outcome<SolutionReport>>;
  chooseMove(job: number, position: Position, level: number): Promise<Outcome<string>>;
  /** Ends a job early. It still answers, with what it has found. */
  stop(job: number): void;
}
