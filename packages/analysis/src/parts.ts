// The heavy parts, which a bundler splits off and loads only when they are needed.
import type { Service } from "./protocol.js";

export const loadWorkerText = async (): Promise<string> => (await import("#worker-text")).default;

export const loadService = async (): Promise<Service> => (await import("./service.js")).createService();
