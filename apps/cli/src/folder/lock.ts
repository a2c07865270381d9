import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { codeOf, refuse } from "../failure.js";

const HOST = hostname().replace(/[^\w.-]/g, "_");
const HEARTBEAT_MILLISECONDS = 5000;
/** A process on another machine cannot be asked, so its lock lapses when it has not been touched for this long. */
const LAPSE_MILLISECONDS = 30_000;

/** Tells a process from a later one with the same id, where the system says; undefined once it has ended. */
function birthOf(id: number): string | undefined {
  try {
    const fields = readFileSync(`/proc/${id}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch {
    try {
      process.kill(id, 0);
    } catch (error) {
      if (codeOf(error) !== "EPERM") return undefined;
    }
    return "0";
  }
}

/**
 * Claims a folder until this process exits. Each process leaves a file of its own and then looks for others, so
 * two that start together cannot both win. The file is empty, so that a full disk is not in the way.
 */
export function lockFolder(folder: string, flag: string): void {
  const ownName = `lock-${process.pid}-${birthOf(process.pid)}-${HOST}`;
  const own = join(folder, ownName);
  writeFileSync(own, "");
  for (const name of readdirSync(folder)) {
    const [, id, birth, host] = /^lock-(\d+)-(\d+)-(.*)$/.exec(name) ?? [];
    if (!id || name === ownName) continue;
    const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const isAlive = host === HOST ? birthOf(Number(id)) === birth : Date.now() - touched < LAPSE_MILLISECONDS;
    rmSync(isAlive ? own : join(folder, name), { force: true });
    if (isAlive) refuse(`it is in use by process ${id} on ${host}; wait for that to end, or choose another ${flag}`);
  }
  process.on("exit", () => rmSync(own, { force: true }));
  const touch = (): void => {
    try {
      utimesSync(own, new Date(), new Date());
    } catch {
      // If the folder has gone, writing the log or the summary will say so.
    }
  };
  setInterval(touch, HEARTBEAT_MILLISECONDS).unref();
}
