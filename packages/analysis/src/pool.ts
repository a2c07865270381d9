// For an app that runs work of its own in the engine's workers.
export { EngineClient } from "./client.js";
export type { Service } from "./protocol.js";
export { type JobResult, Jobs } from "./workers/jobs.js";
export { WorkerPool } from "./workers/worker-pool.js";
