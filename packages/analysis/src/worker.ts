import { expose } from "comlink";
import { startEngineWorker } from "./engine-worker.js";
import { createService } from "./service.js";
import { Jobs } from "./workers/jobs.js";

expose(createService(new Jobs(), () => startEngineWorker(location.href)));
