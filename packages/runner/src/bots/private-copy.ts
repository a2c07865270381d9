import { spawn, spawnSync } from "node:child_process";
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statfsSync } from "node:fs";
import { cp } from "node:fs/promises";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { causeOf, codeOf } from "@halma/node/failure";

/** With less room than this on the disk, a bot's failure may not be its own. */
const MIN_FREE_BYTES = 2 ** 20;
const BLOCK_BYTES = 4096;

/** Waits for its input to end, as it does even after `kill -9`, and gives the bots a moment to be gone. */
const REMOVER = 'read _; sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"';

function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A bot may have locked its folders, or nested them too deeply for Node.
    spawnSync("/bin/sh", ["-c", 'chmod -R u+rwx "$1"; rm -rf "$1"', "sh", path]);
  }
}

export const diskFault = (cause: string): Error =>
  new Error(
    `the bots cannot work in ${tmpdir()}: ${cause}. No bot is charged for it; mend that, and run the same command`,
  );

let scratch: string | undefined;

/** The folder for all copies, which goes when the process ends. Only the main thread asks for it. */
export function scratchFolder(): string {
  if (scratch !== undefined) return scratch;
  const root = mkdtempSync(join(tmpdir(), "halma-"));
  process.on("exit", () => remove(root));
  const remover = spawn("/bin/sh", ["-c", REMOVER, "sh", root], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  remover.on("error", () => {}).unref();
  (remover.stdin as Socket | null)?.on("error", () => {}).unref?.();
  scratch = root;
  return root;
}

/** A folder that one bot works in, for a build or a game. */
export class PrivateCopy {
  readonly folder: string;
  /** What the sandbox shows as /tmp. */
  readonly temporary: string;
  private readonly root: string;
  private firstSize = 0;

  constructor(private readonly scratch: string) {
    this.root = mkdtempSync(join(scratch, "bot-"));
    this.folder = join(this.root, "bot");
    this.temporary = join(this.root, "tmp");
    for (const path of [this.folder, this.temporary]) mkdirSync(path);
  }

  /** Links stay as they are, so that one which a build has left can lead nowhere outside the sandbox. */
  static async of(source: string, scratch: string): Promise<PrivateCopy> {
    try {
      const copy = new PrivateCopy(scratch);
      const filter = (path: string): boolean => !lstatSync(path).isFIFO() && !lstatSync(path).isSocket();
      await cp(source, copy.folder, { recursive: true, verbatimSymlinks: true, filter });
      copy.noteSize();
      return copy;
    } catch (error) {
      throw diskFault(causeOf(error));
    }
  }

  noteSize(): void {
    this.firstSize = this.sizeUpTo(Number.POSITIVE_INFINITY);
  }

  hasGrownBy(megabytes: number): boolean {
    const most = this.firstSize + megabytes * 2 ** 20;
    return this.sizeUpTo(most) > most;
  }

  get isDiskFull(): boolean {
    const { bavail, bsize, ffree, files } = statfsSync(this.scratch);
    return bavail * bsize < MIN_FREE_BYTES || (files > 0 && ffree === 0);
  }

  remove(): void {
    remove(this.root);
  }

  /** A folder that cannot be looked into could hide anything. */
  private sizeUpTo(most: number): number {
    const paths = [this.root];
    let size = 0;
    for (const path of paths) {
      try {
        const stats = lstatSync(path);
        size += Math.max(BLOCK_BYTES, stats.size);
        if (stats.isDirectory()) for (const name of readdirSync(path)) paths.push(join(path, name));
      } catch (error) {
        if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR") return Number.MAX_VALUE;
      }
      if (size > most) break;
    }
    return size;
  }
}
