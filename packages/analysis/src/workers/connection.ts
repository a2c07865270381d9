import type { HalmaError } from "@halma/core";
import { createError } from "@halma/core/errors";
import { wrap } from "comlink";
import type { JobService } from "./jobs.js";

const PING_MILLISECONDS = 1000;
/** Pings without an answer before a worker is given up. Starting may mean fetching its script. */
const PINGS_TO_START = 15;
const PINGS_TO_ANSWER = 5;

/** One worker. Comlink's promises hang if it dies or never starts, so it is watched while a call is open. */
export class Connection<Service extends JobService> {
  /** Whether it has ever answered. */
  hasStarted = false;
  failure: HalmaError | undefined;
  private readonly service: Service;
  private readonly waiting = new Set<(error: HalmaError) => void>();
  private pingTimer: ReturnType<typeof setInterval> | undefined;
  private unansweredPings = 0;

  constructor(private readonly worker: Worker) {
    // Every answer is awaited, so the remote service can pass for a local one.
    this.service = wrap<Service>(worker) as unknown as Service;
    worker.addEventListener("message", () => {
      this.hasStarted = true;
      this.unansweredPings = 0;
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.close(`the engine's worker failed: ${event.message || "it could not be loaded, or is not allowed"}`);
    });
    this.service.ping();
  }

  get load(): number {
    return this.waiting.size;
  }

  call<Value>(use: (service: Service) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      this.pingTimer ??= setInterval(() => this.checkAlive(), PING_MILLISECONDS);
      use(this.service)
        .finally(() => this.forget(reject))
        .then(resolve, reject);
    });
  }

  close(reason: string): void {
    this.failure ??= createError("engine-failed", reason);
    this.worker.terminate();
    for (const reject of this.waiting) {
      this.forget(reject);
      reject(this.failure);
    }
  }

  private forget(reject: (error: HalmaError) => void): void {
    this.waiting.delete(reject);
    if (this.waiting.size > 0) return;
    clearInterval(this.pingTimer);
    this.pingTimer = undefined;
  }

  private checkAlive(): void {
    if (++this.unansweredPings > (this.hasStarted ? PINGS_TO_ANSWER : PINGS_TO_START)) {
      this.close("the engine's worker does not answer");
    } else {
      this.service.ping();
    }
  }
}
