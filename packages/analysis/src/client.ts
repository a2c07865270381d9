import type { ReviewOptions, SolveOptions } from "@halma/ai";
import { checkLevel } from "@halma/ai/bots";
import type { GameNode, Position } from "@halma/core";
import { proxy } from "comlink";
import { reviewInParallel } from "./parallel-review.js";
import type { Service, Settings } from "./protocol.js";
import type { AnalysisReport, ReportedMove, ReviewReport, SolutionReport } from "./report.js";
import type { WorkerPool } from "./workers/worker-pool.js";

export interface AnalystOptions extends Settings {
  /** Ends the search early; the promise then gives what has been found. */
  readonly signal?: AbortSignal;
  /** Called whenever the search has looked deeper. */
  readonly onUpdate?: (report: AnalysisReport) => void;
}

/** Asks the engine in a pool's workers. */
export class EngineClient {
  constructor(private readonly pool: WorkerPool<Service>) {}

  /** Set once it is known that no worker can be had, and the engine thinks on this thread in slices. */
  get fallbackReason(): string | undefined {
    return this.pool.fallbackReason;
  }

  /** Like `analyse` in `halma/ai`, off this thread and with the moves as text. */
  async analyse(position: Position, options: AnalystOptions = {}): Promise<AnalysisReport> {
    const { signal, onUpdate, movetime, nodes, depth, lines, seed, network, threads, moves } = options;
    const settings = { movetime, nodes, depth, lines, seed, network, threads, moves };
    // Updates come by a channel of their own, so some may arrive after the answer. Those are dropped.
    let isAnswered = false;
    const listener = onUpdate && proxy((report: AnalysisReport) => void (isAnswered || onUpdate(report)));
    try {
      return await this.pool.run(signal, (service, job) => service.analyse(job, position, settings, listener));
    } finally {
      isAnswered = true;
    }
  }

  /** Like `review` in `halma/ai`, on all the workers and with the moves as text. */
  review(
    line: readonly GameNode[],
    options: Omit<ReviewOptions, "onMove" | "tablebase"> & { readonly onMove?: (move: ReportedMove) => void } = {},
  ): Promise<ReviewReport> {
    const { signal, onMove, movetime, nodes, depth, network } = options;
    return reviewInParallel(line, {
      concurrency: this.pool.maxWorkers,
      signal,
      onMove,
      review: (excerpt) =>
        this.pool.run(signal, (service, job) => service.review(job, excerpt, { movetime, nodes, depth, network })),
    });
  }

  /** Like `solve` in `halma/ai`, off this thread and with the moves as text. */
  solve(position: Position, options: Omit<SolveOptions, "onUpdate"> = {}): Promise<SolutionReport> {
    const { signal, movetime, nodes, alone, network } = options;
    return this.pool.run(signal, (service, job) => service.solve(job, position, { movetime, nodes, alone, network }));
  }

  /** The move that the engine plays at a level from 1 to 8. */
  async chooseMove(
    position: Position,
    { level, signal }: { readonly level: number; readonly signal?: AbortSignal },
  ): Promise<string> {
    checkLevel(level);
    return this.pool.run(signal, (service, job) => service.chooseMove(job, position, level));
  }

  /** Ends the workers. Searches under way in them are rejected; a later one starts a new worker. */
  close(): void {
    this.pool.close();
  }
}
