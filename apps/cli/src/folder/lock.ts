// Import this only where it is needed: the library listens for signals, which keeps Ctrl-C from ending a busy loop.

import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { lockSync } from "proper-lockfile";
import { codeOf, EXIT_FAILED, refuse } from "../failure.js";
import { tell } from "../output.js";

const HOST = hostname().replace(/[^\w.-]/g, "_");
/** A lock that has not been renewed for this long is free. */
const STALE_MILLISECONDS = 30_000;
const RENEW_MILLISECONDS = 5000;

// Left to the library, a file that grows past its limit would end the process before the cause could be told.
process.on("SIGXFSZ", () => {});

/** The holder leaves an empty file with its name, to be quoted to others. */
function ownersOf(folder: string): { file: string; pid: number; host: string }[] {
  return readdirSync(folder).flatMap((name) => {
    const [, pid, host] = /^lock-(\d+)-(.*)$/.exec(name) ?? [];
    return pid ? [{ file: join(folder, name), pid: Number(pid), host }] : [];
  });
}

function hasEnded(pid: number): boolean {
  try {
    // In a container, a restart often gets the id that the last process had.
    return process.kill(pid, 0) && pid === process.pid;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

function onCompromised(folder: string, error: Error): void {
  // If the folder has gone, the next write will say so.
  if ("syscall" in error) return;
  tell(`halma: another process took over ${folder} while this one was suspended`);
  process.exit(EXIT_FAILED);
}

/** Claims a folder until the returned function is called, or the process exits. `flag` is the one that names it. */
export function lockFolder(folder: string, flag: string): () => void {
  const lockfilePath = join(folder, ".halma.lock");
  const owners = ownersOf(folder);
  // A killed run can be resumed at once. Of two processes that try, only one can remove the owner's file.
  for (const { file } of owners.filter(({ pid, host }) => host === HOST && hasEnded(pid))) {
    rmSync(file);
    rmSync(lockfilePath, { recursive: true, force: true });
  }
  let release: () => void;
  try {
    const times = { stale: STALE_MILLISECONDS, update: RENEW_MILLISECONDS };
    release = lockSync(folder, { lockfilePath, ...times, onCompromised: (error) => onCompromised(folder, error) });
  } catch (error) {
    if (codeOf(error) !== "ELOCKED") throw error;
    const owner = owners.length > 0 ? `process ${owners[0].pid} on ${owners[0].host}` : "another process";
    refuse(`it is in use by ${owner}; wait for that to end, or choose another ${flag}`);
  }
  for (const { file } of owners) rmSync(file, { force: true });
  const ownFile = join(folder, `lock-${process.pid}-${HOST}`);
  const removeOwnFile = (): void => rmSync(ownFile, { force: true });
  writeFileSync(ownFile, "");
  process.on("exit", removeOwnFile);
  return () => {
    process.off("exit", removeOwnFile);
    removeOwnFile();
    release();
  };
}
