// Import this only where it is needed: the library listens for signals, which keeps Ctrl-C from ending a busy loop.
import { mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { hostname, uptime } from "node:os";
import { join } from "node:path";
import { withoutControls } from "@halma/core/errors";
import { lockSync } from "proper-lockfile";
import { attributeTo, codeOf, EXIT_FAILED, isSystemError, refuse } from "./failure.js";

const HOST = hostname().replace(/[^\w.-]/g, "_");
/** A lock that has not been renewed for this long is free. */
const STALE_MILLISECONDS = 30_000;
const RENEW_MILLISECONDS = 5000;

// Left to the library, a file that grows past its limit would end the process before the cause could be told.
process.on("SIGXFSZ", () => {});

/** The real paths of the owner's files that this process holds. A program may start two runs. */
const held = new Set<string>();

interface Owner {
  readonly file: string;
  readonly pid: number;
  readonly host: string;
}

/** The holder leaves an empty file with its name. */
function ownersOf(folder: string): Owner[] {
  return readdirSync(folder).flatMap((name) => {
    const [, pid, host] = /^lock-(\d+)-(.*)$/.exec(name) ?? [];
    if (!pid) return [];
    return [{ file: join(folder, name), pid: Number(pid), host }];
  });
}

/** For an owner on this machine. After a restart of the machine or of a container, its id may be another's. */
function hasEnded({ file, pid }: Owner): boolean {
  if (pid === process.pid) return !held.has(realpathSync(file));
  if (statSync(file).mtimeMs < Date.now() - 1000 * uptime()) return true;
  try {
    process.kill(pid, 0);
    // A killed process keeps its id until its parent asks after it.
    return process.platform === "linux" && /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, "latin1"));
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

function refuseFolder(owner: Owner | undefined, flag: string): never {
  const name = owner ? `process ${owner.pid} on ${owner.host}` : "another process";
  return refuse(`it is in use by ${name}; wait for that to end, or choose another ${flag}`);
}

/** Claims a folder until the returned function is called, or the process exits. `flag` is the one that names it. */
export function lockFolder(folder: string, flag: string): () => void {
  const lockfilePath = join(folder, ".halma.lock");
  const owners = ownersOf(folder);
  for (const owner of owners.filter(({ host }) => host === HOST)) {
    // A suspended process does not renew its lock, but still holds it.
    if (!hasEnded(owner)) refuseFolder(owner, flag);
    // A killed run can be resumed at once. Of two processes that try, only one can remove the owner's file.
    rmSync(owner.file);
    rmSync(lockfilePath, { recursive: true, force: true });
  }
  let release: () => void;
  let isLost = false;
  function onCompromised(error: Error): void {
    isLost = true;
    // If the folder has gone, the next write will say so.
    if (isSystemError(error)) return;
    console.error(withoutControls(`halma: another process took over ${folder} while this one was suspended`));
    process.exit(EXIT_FAILED);
  }
  try {
    const times = { stale: STALE_MILLISECONDS, update: RENEW_MILLISECONDS };
    release = lockSync(folder, { lockfilePath, ...times, onCompromised });
  } catch (error) {
    if (codeOf(error) !== "ELOCKED") throw error;
    refuseFolder(owners[0], flag);
  }
  for (const { file } of owners) rmSync(file, { force: true });
  const ownFile = join(realpathSync(folder), `lock-${process.pid}-${HOST}`);
  // The library has an exit hook of its own, but that does not run when a server is stopped.
  function unlock(): void {
    process.off("exit", unlock);
    held.delete(ownFile);
    if (!isLost) release();
    rmSync(ownFile, { force: true });
  }
  writeFileSync(ownFile, "");
  held.add(ownFile);
  process.on("exit", unlock);
  return unlock;
}

/** Does work with a claim on the file that `--out` names. */
export async function withFileLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const folder = `${path}.lock`;
  const unlock = await attributeTo(path, () => {
    mkdirSync(folder, { recursive: true });
    return lockFolder(folder, "--out");
  });
  try {
    return await work();
  } finally {
    unlock();
    // Another run may have claimed it already.
    await rmdir(folder).catch(() => {});
  }
}
