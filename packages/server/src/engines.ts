import { MessageChannel } from "node:worker_threads";
import { ALL_CORES, createPool, type Pool } from "@halma/node/threads";
import type { EngineTask } from "./engine-thread.js";

/** Up to this level a move takes a few milliseconds. */
const MAX_QUICK_LEVEL = 6;
/** The searches in one thread take turns, in slices. More would only cost memory, so they wait in order. */
const SEARCHES_PER_THREAD = 8;

const poolOf = (maxThreads: number): Promise<Pool<EngineTask, string>> =>
  createPool("engine-thread.js", { maxThreads, concurrentTasksPerWorker: SEARCHES_PER_THREAD });

/** The engines of all rooms. Quick levels have a thread of their own, and one core is left for relaying moves. */
export class Engines {
  private readonly quick = poolOf(1);
  private readonly deep = poolOf(Math.max(1, ALL_CORES - 1));

  /** After the signal it soon gives a move, which is not to be played. */
  async choose(task: Omit<EngineTask, "port">, signal: AbortSignal): Promise<string> {
    const { port1, port2: port } = new MessageChannel();
    signal.addEventListener("abort", () => port1.close());
    const pool = await (task.level <= MAX_QUICK_LEVEL ? this.quick : this.deep);
    return pool.run({ ...task, port }, { transferList: [port] }).finally(() => port1.close());
  }
}
