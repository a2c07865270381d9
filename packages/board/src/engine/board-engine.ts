import type { Analyst } from "@halma/analysis";
import { emit } from "../events.js";
import type { BoardProperties } from "../properties.js";
import { analystFor } from "./analysts.js";

/** One board's way to the engine that a page's boards share. */
export class BoardEngine {
  readonly #host: BoardProperties;
  #hasToldOfFallback = false;

  constructor(host: BoardProperties) {
    this.#host = host;
  }

  /** Runs a job on the engine, and tells the page once if it has had to run on the main thread. */
  async ask<Value>(use: (analyst: Analyst) => Promise<Value>): Promise<Value> {
    const analyst = await analystFor(this.#host.workerUrl || undefined);
    const value = await use(analyst);
    if (analyst.fallbackReason && !this.#hasToldOfFallback) {
      this.#hasToldOfFallback = true;
      const message = `the engine is thinking on the main thread; set worker-url to mend that (${analyst.fallbackReason})`;
      emit(this.#host, "halma-error", { code: "no-worker", message });
    }
    return value;
  }
}
