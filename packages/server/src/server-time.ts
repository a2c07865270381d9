import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createError } from "@halma/core/errors";
import { replaceFile } from "@halma/node/files";

const FILE_NAME = "server-time";
const SAVE_MILLISECONDS = 2000;
/** Given back at each start, for the time that browsers take to find the server again. */
const GRACE_MILLISECONDS = 5000;

/** The milliseconds for which a folder of rooms has been served. Clocks follow it, so they stop while the server is down. */
export class ServerTime {
  private readonly path: string;
  private readonly offset: number;

  constructor(folder: string) {
    this.path = join(folder, FILE_NAME);
    const saved = existsSync(this.path) ? readFileSync(this.path, "utf8").trim() : "0";
    if (!/^\d+$/.test(saved)) throw createError("damaged", `its file ${FILE_NAME} does not hold a number`);
    this.offset = Math.max(0, Number(saved) - GRACE_MILLISECONDS) - performance.now();
    // A save that fails can only give players time back, and the rooms report a full disk.
    setInterval(() => replaceFile(this.path, `${this.now()}\n`).catch(() => {}), SAVE_MILLISECONDS).unref();
  }

  now(): number {
    return Math.round(this.offset + performance.now());
  }
}
