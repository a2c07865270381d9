import { expose } from "comlink";
import { createAppService } from "./service.js";

expose(createAppService(() => new Worker(location.href, { type: "module" })));
