import type { AnalyseOptions } from "@halma/ai";
import { HalmaError, type Position } from "@halma/core";
import { proxy } from "comlink";
import { Pool } from "./pool.js";
import type { Outcome, Service } from "./protocol.js";
import type { AnalysisReport } from "./report.js";

export interface AnalystOptions extends Omit<AnalyseOptions, "onUpdate"> {
  /** Called whenever the search has looked deeper. */
  readonly onUpdate?: (report: AnalysisReport) => void;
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
  async analyse(position: Position, options: AnalystOptions = {}): Promise<AnalysisReport> {
    const { signal, onUpdate, movetime, nodes, depth, lines, seed } = options;
    let isAnswered = false;
    // Updates come by a channel of their own, so one may arrive after the answer.
    const listener = onUpdate && proxy((report: AnalysisReport) => void (isAnswered || onUpdate(report)));
    const settings = { movetime, nodes, depth, lines, seed };
    try {
      return await this.run(signal, (service, job) => service.analyse(job, position, settings, listener));
    } finally {
      isAnswered = true;
    }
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
