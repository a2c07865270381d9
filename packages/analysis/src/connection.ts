import { HalmaError } from "@halma/core";
import { type Remote, wrap } from "comlink";
import type { Service } from "./protocol.js";

const HANDSHAKE_MILLISECONDS = 15_000;

/** One worker. Comlink's promises hang if it dies or never starts, so every call here can also fail. */
export class Connection {
  private readonly service: Remote<Service>;
  private readonly waiting = new Set<(error: HalmaError) => void>();
  private failure: HalmaError | undefined;

  private constructor(private readonly worker: Worker) {
    this.service = wrap<Service>(worker);
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.close(`the engine's worker failed: ${event.message || "the page may not be allowed to start it"}`);
    });
  }

  static async open(worker: Worker): Promise<Connection> {
    const connection = new Connection(worker);
    const deadline = setTimeout(() => connection.close("the engine's worker did not start"), HANDSHAKE_MILLISECONDS);
    await connection.call((service) => service.ping()).finally(() => clearTimeout(deadline));
    return connection;
  }

  get isOpen(): boolean {
    return this.failure === undefined;
  }

  call<Value>(use: (service: Remote<Service>) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting.add(reject);
      use(this.service)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  close(reason: string): void {
    this.failure ??= new HalmaError("engine-failed", reason);
    this.worker.terminate();
    for (const reject of this.waiting) reject(this.failure);
    this.waiting.clear();
  }
}
