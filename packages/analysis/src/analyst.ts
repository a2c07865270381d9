import type { AnalyseOptions, ReviewOptions, SolveOptions } from "@halma/ai";
import { type GameNode, HalmaError, type Position } from "@halma/core";
import { proxy } from "comlink";
import { Pool } from "./pool.js";
import type { Listener, Outcome, Service } from "./protocol.js";
import type { AnalysisReport, ReportedMove, ReviewReport, SolutionReport } from "./report.js";

export interface AnalystOptions extends Omit<AnalyseOptions, "onUpdate"> {
  /** Called whenever the search has looked deeper. */
  readonly onUpdate?: (report: AnalysisReport) => void;
}

/** News comes by a channel of its own, so some may arrive after the answer. That is dropped. */
async function listening<News, Value>(
  hear: Listener<News> | undefined,
  ask: (listener: Listener<News> | undefined) => Promise<Value>,
): Promise<Value> {
  let isAnswered = false;
  try {
    return await ask(hear && proxy((news: News) => void (isAnswered || hear(news))));
  } finally {
    isAnswered = true;
  }
}

/** The engine in up to four web workers, which start on first use and are replaced if they fail. */
export class Analyst {
  private readonly pool: Pool;
  private jobs = 0;

  /** `workerUrl` is a copy of `halma-engine.js` on the page's own origin, for pages that forbid blob workers. */
  constructor({ workerUrl }: { readonly workerUrl?: string } = {}) {
    this.pool = new Pool(workerUrl);
  }

  /** Set once it is known that no worker can be had, and the engine thinks on this thread in slices. */
  get fallbackReason(): string | undefined {
    return this.pool.fallbackReason;
  }

  /** Like `analyse` in `halma/ai`, off this thread and with the moves as text. */
  analyse(position: Position, options: AnalystOptions = {}): Promise<AnalysisReport> {
    const { signal, onUpdate, movetime, nodes, depth, lines, seed } = options;
    const settings = { movetime, nodes, depth, lines, seed };
    return listening(onUpdate, (listener) =>
      this.run(signal, (service, job) => service.analyse(job, position, settings, listener)),
    );
  }

  /** Like `review` in `halma/ai`, off this thread and with the moves as text. */
  review(
    line: readonly GameNode[],
    options: Omit<ReviewOptions, "onMove"> & { readonly onMove?: (move: ReportedMove) => void } = {},
  ): Promise<ReviewReport> {
    const { signal, onMove, movetime, nodes, depth } = options;
    const { position: start, ply } = line[0].parent ?? line[0];
    const excerpt = { start, ply, moves: line.flatMap(({ move }) => move ?? []) };
    return listening(onMove, (listener) =>
      this.run(signal, (service, job) => service.review(job, excerpt, { movetime, nodes, depth }, listener)),
    );
  }

  /** Like `solve` in `halma/ai`, off this thread and with the moves as text. */
  solve(position: Position, options: Omit<SolveOptions, "onUpdate"> = {}): Promise<SolutionReport> {
    const { signal, movetime, nodes, alone } = options;
    return this.run(signal, (service, job) => service.solve(job, position, { movetime, nodes, alone }));
  }

  /** The move that the engine plays at a level from 1 to 8. */
  chooseMove(
    position: Position,
    { level, signal }: { readonly level: number; readonly signal?: AbortSignal },
  ): Promise<string> {
    return this.run(signal, (service, job) => service.chooseMove(job, position, level));
  }

  /** Ends the workers. Searches under way in them are rejected; a later one starts a new worker. */
  close(): void {
    this.pool.close();
  }

  private async run<Value>(
    signal: AbortSignal | undefined,
    ask: (service: Service, job: number) => Promise<Outcome<Value>>,
  ): Promise<Value> {
    const job = ++this.jobs;
    let stop = (): void => {};
    const onAbort = (): void => stop();
    signal?.addEventListener("abort", onAbort);
    try {
      const outcome = await this.pool.call((service) => {
        const answer = ask(service, job);
        stop = () => service.stop(job);
        if (signal?.aborted) stop();
        return answer;
      });
      if ("error" in outcome) throw new HalmaError(outcome.error.code, outcome.error.message);
      return outcome.value;
    } finally {
      signal?.removeEventListener("abort", onAbort);
    }
  }
}
