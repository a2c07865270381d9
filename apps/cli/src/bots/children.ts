import { setTimeout as sleep } from "node:timers/promises";

const MAX_CHILDREN = 8192;

/** On Windows there are no process groups, and the program alone is ended. */
export const HAS_GROUPS: boolean = process.platform !== "win32";

/**
 * The programs that game threads have started, in memory that all threads share. A thread that is deep in a search
 * cannot be asked to clean up, so after an interrupt the main thread ends them from this list.
 */
export class Children {
  constructor(readonly ids: Int32Array = new Int32Array(new SharedArrayBuffer(4 * MAX_CHILDREN))) {}

  add(id: number): void {
    for (let slot = 0; slot < this.ids.length; slot++) if (Atomics.compareExchange(this.ids, slot, 0, id) === 0) return;
  }

  /** Ends a program together with whatever it has started. */
  kill(id: number): void {
    const slot = this.ids.indexOf(id);
    if (slot < 0 || Atomics.compareExchange(this.ids, slot, id, 0) !== id) return;
    try {
      process.kill(HAS_GROUPS ? -id : id, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }

  killAll(): void {
    for (const id of this.ids) if (id !== 0) this.kill(id);
  }

  async allEnded(timeout: number): Promise<void> {
    const deadline = performance.now() + timeout;
    while (this.ids.some((id) => id !== 0) && performance.now() < deadline) await sleep(5);
  }
}
