import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { reapAtExit } from "./reaper.js";

const MAX_CHILDREN = 8192;

/** Windows has no process groups, so the program alone is ended. It does end a process's children with it. */
const HAS_GROUPS = process.platform !== "win32";

/**
 * The programs that game threads have started, in memory that all threads share. A thread that is deep in a search
 * cannot be asked to clean up, so after an interrupt the main thread ends them from this list.
 */
export class Children {
  constructor(readonly ids: Int32Array = new Int32Array(new SharedArrayBuffer(4 * MAX_CHILDREN))) {}

  spawn([program, ...args]: readonly string[], options: SpawnOptions): ChildProcess {
    // In a group of its own, the terminal's Ctrl-C does not reach it first and pass for a crash.
    const child = spawn(program, args, { ...options, detached: HAS_GROUPS, windowsHide: true });
    const { pid } = child;
    if (pid === undefined) return child;
    this.ids.some((_, slot) => Atomics.compareExchange(this.ids, slot, 0, pid) === 0);
    // Whatever it started must go too, or its pipes would never close.
    child.on("exit", () => this.kill(pid));
    if (HAS_GROUPS) child.on("exit", reapAtExit(pid));
    return child;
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
