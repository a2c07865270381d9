import { expose } from "comlink";
import { createAppService } from "./service.js";

expose(createAppService());
