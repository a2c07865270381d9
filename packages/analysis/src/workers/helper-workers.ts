import { type Helper, type HelperTask, MAX_THREADS } from "@halma/ai/analysis";
import { createError } from "@halma/core/errors";
import { type Endpoint, wrap } from "comlink";

function helperOf(worker: Endpoint): Helper {
  const service = wrap<{ help(task: HelperTask): void }>(worker);
  return { postMessage: (task) => service.help(task) };
}

/** Threads for one search. Only a page that is cross-origin isolated may share memory with them. */
export class HelperWorkers {
  private readonly idle: Helper[] = [];

  /** `startWorker` starts another worker that offers the same service. Without it a search has one thread. */
  constructor(private readonly startWorker?: () => Endpoint) {}

  async during<Result>(threads: number, search: (helpers: readonly Helper[]) => Promise<Result>): Promise<Result> {
    if (!Number.isInteger(threads) || threads < 1 || threads > MAX_THREADS)
      throw createError("bad-limit", `threads must be a whole number from 1 to ${MAX_THREADS}, not ${threads}`);
    const { startWorker, idle } = this;
    if (!startWorker || !Reflect.get(globalThis, "crossOriginIsolated")) return search([]);
    const helpers = Array.from({ length: threads - 1 }, () => idle.pop() ?? helperOf(startWorker()));
    return search(helpers).finally(() => idle.push(...helpers));
  }
}
