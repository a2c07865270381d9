import { fail, messageOf } from "@halma/core/errors";
import { loadService, loadWorkerText } from "#parts";
import { EngineClient } from "./client.js";
import { startEngineWorker } from "./engine-worker.js";
import { WorkerPool } from "./workers/worker-pool.js";

const MAX_WORKERS = 4;

let blobUrl: Promise<string> | undefined;

function ownWorkerUrl(): Promise<string> {
  blobUrl ??= loadWorkerText().then((text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
  return blobUrl.catch((error) => {
    blobUrl = undefined;
    return fail("engine-missing", `the engine could not be loaded: ${messageOf(error)}`);
  });
}

/** The engine in up to four web workers, which start on first use and are replaced if they fail. */
export class Analyst extends EngineClient {
  /** `workerUrl` is a copy of `halma-engine.js` on the page's own origin, for pages that forbid blob workers. */
  constructor({ workerUrl }: { readonly workerUrl?: string } = {}) {
    async function loadStarter(): Promise<() => Worker> {
      const url = workerUrl ?? (await ownWorkerUrl());
      return () => startEngineWorker(url);
    }
    super(new WorkerPool({ maxWorkers: MAX_WORKERS, loadStarter, loadFallback: loadService }));
  }
}
