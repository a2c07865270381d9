// halma-engine.js. As a worker it is the engine; in a page it leaves the client for the embed script to find.
import { expose } from "comlink";
import { Analyst } from "./analyst.js";
import { createService } from "./service.js";

if (typeof document === "undefined") expose(createService());
else Reflect.set(globalThis, Symbol.for("halma.Analyst"), Analyst);
