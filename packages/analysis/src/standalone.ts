// halma-engine.js. As a worker it is the engine; in a page it leaves the client for the embed script to find.
import { expose } from "comlink";
import { Analyst } from "./analyst.js";
import { startEngineWorker } from "./engine-worker.js";
import { createService } from "./service.js";
import { Jobs } from "./workers/jobs.js";

if (typeof document === "undefined") expose(createService(new Jobs(), () => startEngineWorker(location.href)));
else Reflect.set(globalThis, Symbol.for("halma.Analyst"), Analyst);
