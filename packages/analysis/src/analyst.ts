import type { AnalyseOptions } from "@halma/ai";
import { HalmaError, type Position } from "@halma/core";
import { proxy } from "comlink";
import { loadWorkerSource } from "#worker-source";
import { Connection } from "./connection.js";
import type { Outcome } from "./protocol.js";
import type { AnalysisReport } from "./report.js";

export interface AnalystOptions extends Omit<AnalyseOptions, "onUpdate"> {
  /** Called whenever the search has looked deeper. */
  readonly onUpdate?: (report: AnalysisReport) => void;
}

let workerUrl: string | undefined;

async function startWorker(): Promise<Worker> {
  if (typeof Worker === "undefined") {
    throw new HalmaError("engine-failed", "there are no web workers here; use analyse from halma/ai instead");
  }
  workerUrl ??= URL.createObjectURL(new Blob([await loadWorkerSource()], { type: "text/javascript" }));
  return new Worker(workerUrl, { name: "halma-engine" });
}

/** The engine in a web worker, which starts on first use and is replaced if it fails. Searches take turns in it. */
export class Analyst {
  private connection: Promise<Connection> | undefined;
  private jobs = 0;

  /** Like `analyse` in `halma/ai`, off this thread and with the moves as text. */
  async analyse(position: Position, options: AnalystOptions = {}): Promise<AnalysisReport> {
    const { signal, onUpdate, ...settings } = options;
    const connection = await this.connect();
    const job = ++this.jobs;
    let isAnswered = false;
    // Updates come by a channel of their own, so one may arrive after the answer.
    const listener = onUpdate && proxy((report: AnalysisReport) => void (isAnswered || onUpdate(report)));
    const answer = connection.call<Outcome<AnalysisReport>>((service) =>
      service.analyse(job, position, settings, listener),
    );
    const stop = (): void => void connection.call((service) => service.stop(job)).catch(() => {});
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    try {
      const outcome = await answer;
      if ("error" in outcome) throw new HalmaError(outcome.error.code, outcome.error.message);
      return outcome.value;
    } finally {
      isAnswered = true;
      signal?.removeEventListener("abort", stop);
    }
  }

  /** Ends the worker. Searches under way are rejected; a later one starts a new worker. */
  close(): void {
    this.connection?.then((connection) => connection.close("the engine was closed")).catch(() => {});
    this.connection = undefined;
  }

  private connect(): Promise<Connection> {
    const open = async (): Promise<Connection> => Connection.open(await startWorker());
    this.connection = this.connection?.then((known) => (known.isOpen ? known : open()), open) ?? open();
    return this.connection;
  }
}
