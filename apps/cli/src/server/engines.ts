import { availableParallelism } from "node:os";
import { MessageChannel } from "node:worker_threads";
import { Piscina } from "piscina";
import type { EngineTask } from "./engine-thread.js";

/** Up to this level a move takes a few milliseconds. */
const MAX_QUICK_LEVEL = 6;
/** The searches in one thread take turns, in slices. More would only cost memory, so they wait in order. */
const SEARCHES_PER_THREAD = 8;
const IDLE_MILLISECONDS = 5 * 60 * 1000;

function createPool(maxThreads: number): Piscina<EngineTask, string> {
  const pool = new Piscina<EngineTask, string>({
    filename: new URL("engine-thread.js", import.meta.url).href,
    minThreads: 0,
    maxThreads,
    concurrentTasksPerWorker: SEARCHES_PER_THREAD,
    idleTimeout: IDLE_MILLISECONDS,
    // A blocking wait for the next task would stop the searches that are under way.
    atomics: "disabled",
    recordTiming: false,
  });
  // A thread that fails rejects its own searches, which are then tried again.
  return pool.on("error", () => {});
}

/** The engines of all rooms. Quick levels have a thread of their own, and one core is left for relaying moves. */
export class Engines {
  private readonly quick = createPool(1);
  private readonly deep = createPool(Math.max(1, availableParallelism() - 1));

  /** After the signal it soon gives a move, which is not to be played. */
  choose(task: Omit<EngineTask, "port">, signal: AbortSignal): Promise<string> {
    const { port1, port2: port } = new MessageChannel();
    signal.addEventListener("abort", () => port1.close());
    const pool = task.level <= MAX_QUICK_LEVEL ? this.quick : this.deep;
    return pool.run({ ...task, port }, { transferList: [port] }).finally(() => port1.close());
  }
}
