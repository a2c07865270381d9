// What a bot's processes use, read from Linux's /proc.
import { existsSync, readdirSync, readFileSync } from "node:fs";

export const CAN_MEASURE: boolean = existsSync(`/proc/${process.pid}/task/${process.pid}/children`);

export const MAX_TASKS = 256;
export const MAX_WRITTEN_MEGABYTES = 100;
const TICK_MILLISECONDS = 10;

/** Empty for a process that has just ended. */
function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

function threadsOf(pid: string): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`);
  } catch {
    return [];
  }
}

/** The fields of a `stat` file from the state on. The name before it is the program's to choose. */
const fieldsOf = (stat: string): string[] => stat.slice(stat.lastIndexOf(")") + 2).split(" ");

function kilobytesIn(text: string, pattern: RegExp): number {
  return Array.from(text.matchAll(pattern), ([, amount]) => Number(amount)).reduce((sum, amount) => sum + amount, 0);
}

/** Follows one process and all that descend from it. */
export class Usage {
  /** In milliseconds, since the start. */
  cpuTime = 0;
  /** Processes and threads. Counting stops soon after MAX_TASKS. */
  tasks = 0;
  /** Whether any of them was at work, or waiting only for a core or a disk. */
  isBusy = true;
  private hasEnded = false;
  private processes: string[] = [];
  /** By process, also for those that have ended, since a parent need not collect its children's time. */
  private readonly ownTicks = new Map<string, number>();

  constructor(private readonly root: number) {}

  /** Takes the total that was reported when the process ended. Its id may now be another's. */
  finish(cpuTime: number): void {
    this.hasEnded = true;
    this.processes = [];
    this.cpuTime = Math.max(this.cpuTime, cpuTime);
  }

  update(): void {
    if (this.hasEnded) return;
    const processes = [String(this.root)];
    let ticks = 0;
    this.tasks = 0;
    this.isBusy = false;
    for (const pid of processes) {
      const threads = threadsOf(pid);
      this.tasks += threads.length;
      if (this.tasks > 2 * MAX_TASKS) break;
      const [user = 0, system = 0, childUser = 0, childSystem = 0] = fieldsOf(read(`${pid}/stat`))
        .slice(11, 15)
        .map(Number);
      ticks += user + system + childUser + childSystem;
      this.ownTicks.set(pid, Math.max(user + system, this.ownTicks.get(pid) ?? 0));
      for (const thread of threads) {
        processes.push(...(read(`${pid}/task/${thread}/children`).match(/\d+/g) ?? []));
        this.isBusy ||= /^[RD]$/.test(fieldsOf(read(`${pid}/task/${thread}/stat`))[0]);
      }
    }
    this.processes = processes;
    const seen = [...this.ownTicks.values()].reduce((sum, own) => sum + own, 0);
    this.cpuTime = Math.max(this.cpuTime, TICK_MILLISECONDS * Math.max(ticks, seen));
  }

  /** Pages that processes share are slow to count once, so that is done only when the quick sum is too much. */
  exceedsMemory(megabytes: number): boolean {
    const exceeds = (file: string, pattern: RegExp): boolean =>
      kilobytesIn(this.processes.map((pid) => read(`${pid}/${file}`)).join(""), pattern) > 1024 * megabytes;
    return (
      exceeds("status", /^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm) &&
      exceeds("smaps_rollup", /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s*(\d+)/gm)
    );
  }
}
