import { HalmaError } from "@halma/core";
import { messageOf } from "@halma/core/internal";
import { loadService, loadWorkerText } from "#parts";
import { Connection } from "./connection.js";
import type { Service } from "./protocol.js";

const MOST_WORKERS = 4;
const MOST_TRIES = 3;

let blobUrl: Promise<string> | undefined;

function ownWorkerUrl(): Promise<string> {
  blobUrl ??= loadWorkerText().then((text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
  return blobUrl.catch((error) => {
    blobUrl = undefined;
    throw new HalmaError("engine-missing", `the engine could not be loaded: ${messageOf(error)}`);
  });
}

/**
 * A few workers, started as the load needs them. Nothing waits in line: the searches in one worker take turns, so a
 * long one holds up no other. If no worker can be had, they take turns on this thread.
 */
export class Pool {
  /** Why there are no workers, once that is known. */
  fallbackReason: string | undefined;
  private connections: Connection[] = [];
  private local: Promise<Service> | undefined;
  private closings = 0;

  constructor(private readonly workerUrl: string | undefined) {}

  /** A call whose worker crashes is made again in a new one. */
  async call<Value>(use: (service: Service) => Promise<Value>): Promise<Value> {
    const { closings } = this;
    for (let tries = 1; this.fallbackReason === undefined; tries++) {
      const url = this.workerUrl ?? (await ownWorkerUrl());
      if (this.closings !== closings) throw new HalmaError("engine-failed", "the engine was closed");
      let connection: Connection | undefined;
      try {
        connection = this.leastBusy(url);
        return await connection.call(use);
      } catch (error) {
        if (this.closings !== closings || (connection && !connection.failure)) throw error;
        if (!connection?.hasStarted) this.fallbackReason = messageOf(error);
        else if (tries === MOST_TRIES) throw error;
      }
    }
    this.local ??= loadService();
    return use(await this.local);
  }

  close(): void {
    this.closings++;
    for (const connection of this.connections.splice(0)) connection.close("the engine was closed");
  }

  private leastBusy(url: string): Connection {
    this.connections = this.connections.filter(({ failure }) => !failure);
    const [best] = this.connections.toSorted((a, b) => a.load - b.load);
    // One core is left to the page.
    const most = Math.min(MOST_WORKERS, (globalThis.navigator?.hardwareConcurrency ?? 2) - 1);
    if (best && (best.load === 0 || this.connections.length >= most)) return best;
    const connection = new Connection(new Worker(url, { name: "halma-engine" }));
    this.connections.push(connection);
    return connection;
  }
}
