import { trustedUrls } from "./trusted-url.js";

const trusted = trustedUrls("halma-engine");

export const startEngineWorker = (url: string): Worker => new Worker(trusted(url), { name: "halma-engine" });
