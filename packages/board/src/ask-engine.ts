import type { Analyst } from "@halma/analysis";
import { loadAnalyst } from "#load";
import { emit } from "./events.js";
import type { BoardProperties } from "./properties.js";

/** By worker URL. The one thing that a page's boards share, so that fifty of them need no more workers than one. */
const analysts = new Map<string | undefined, Promise<Analyst>>();

function analystFor(workerUrl: string | undefined): Promise<Analyst> {
  const analyst = analysts.get(workerUrl) ?? loadAnalyst(workerUrl).then((Loaded) => new Loaded({ workerUrl }));
  analysts.set(workerUrl, analyst);
  analyst.catch(() => analysts.delete(workerUrl));
  return analyst;
}

const toldOfFallback = new WeakSet<BoardProperties>();

/** Runs a board's job on the shared engine, and tells the page once if it has had to run on the main thread. */
export async function askEngine<Value>(
  host: BoardProperties,
  use: (analyst: Analyst) => Promise<Value>,
): Promise<Value> {
  const analyst = await analystFor(host.workerUrl || undefined);
  const value = await use(analyst);
  if (analyst.fallbackReason && !toldOfFallback.has(host)) {
    toldOfFallback.add(host);
    const message = `the engine is thinking on the main thread; set worker-url to mend that (${analyst.fallbackReason})`;
    emit(host, "halma-error", { code: "no-worker", message });
  }
  return value;
}
