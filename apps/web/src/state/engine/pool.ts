import { EngineClient, WorkerPool } from "@halma/analysis/pool";
import type { AppService } from "./service.js";

const MAX_WORKERS = 8;

const startWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** The app's only workers: for opponents, hints, analysis, review and the Lab. */
export const workers: WorkerPool<AppService> = new WorkerPool({
  maxWorkers: MAX_WORKERS,
  loadStarter: async () => startWorker,
  loadFallback: async () => (await import("./service.js")).createAppService(),
});

export const engine: EngineClient = new EngineClient(workers);
