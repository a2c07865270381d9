import type { Analyst } from "@halma/analysis";

/** The engine's client, which a bundler splits off. The embed script has load-by-script.ts in its place. */
export async function loadAnalyst(_workerUrl: string | undefined): Promise<typeof Analyst> {
  return (await import("@halma/analysis")).Analyst;
}
