import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Remembers the last line of its input, and when the input ends, kills the process groups that it lists. */
const SCRIPT = 'while read line; do ids=$line; done; for id in $ids; do kill -s KILL -- "-$id"; done';

let input: Socket | undefined;
const groups = new Set<number>();

function startReaper(): Socket {
  const shell = spawn("/bin/sh", ["-c", SCRIPT], { detached: true, stdio: ["pipe", "ignore", "ignore"] });
  shell.on("error", () => {}).unref();
  return (shell.stdin as Socket).on("error", () => {}).unref();
}

/** Has a process group ended as soon as this thread is gone, even by `kill -9`. The result takes that back. */
function reapAtExit(group: number): () => void {
  function update(): void {
    input ??= startReaper();
    input.write(`${[...groups].join(" ")}\n`);
  }
  groups.add(group);
  update();
  return () => {
    groups.delete(group);
    update();
  };
}

const MAX_CHILDREN = 8192;

/** Windows has none, but a command that ends a tree of processes. */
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
      if (HAS_GROUPS) process.kill(-id, "SIGKILL");
      else spawnSync("taskkill", ["/pid", String(id), "/t", "/f"], { windowsHide: true });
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
