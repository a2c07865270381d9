import type { Analyst } from "@halma/analysis";
import { loadAnalyst } from "#load-analyst";

/** By worker URL. The one thing that a page's boards share, so that fifty of them need no more workers than one. */
const analysts = new Map<string | undefined, Promise<Analyst>>();

export function analystFor(workerUrl: string | undefined): Promise<Analyst> {
  const analyst = analysts.get(workerUrl) ?? loadAnalyst(workerUrl).then((Loaded) => new Loaded({ workerUrl }));
  analysts.set(workerUrl, analyst);
  analyst.catch(() => analysts.delete(workerUrl));
  return analyst;
}
