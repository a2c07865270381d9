// Stands in for parts.ts in halma-engine.js, which holds everything already.
import type { Service } from "./protocol.js";
import { createService } from "./service.js";

declare function halmaEngine(): void;

export const loadWorkerText = async (): Promise<string> => `(${halmaEngine})()`;

export const loadService = async (): Promise<Service> => createService();
