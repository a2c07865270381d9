import type { AnalyseOptions } from "@halma/ai";
import type { Position } from "@halma/core";
import type { AnalysisReport } from "./report.js";

export type Settings = Omit<AnalyseOptions, "signal" | "onUpdate">;

/** Errors travel as plain data, since a thrown one loses its fields on the way. */
export type Outcome<Value> = { value: Value } | { error: { code: string; message: string } };

export type Listener = (report: AnalysisReport) => void;

/** What the worker offers through Comlink. */
export interface Service {
  ping(): true;
  analyse(job: number, position: Position, settings: Settings, onUpdate?: Listener): Promise<Outcome<AnalysisReport>>;
  chooseMove(job: number, position: Position, level: number): Promise<Outcome<string>>;
  /** Ends a job early. It still answers, with what it has found. */
  stop(job: number): void;
}
