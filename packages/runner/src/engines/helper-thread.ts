// A thread that searches along with another.
import { parentPort } from "node:worker_threads";
import { help } from "@halma/ai/analysis";

parentPort?.on("message", help);
