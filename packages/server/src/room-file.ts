import { existsSync } from "node:fs";
import { appendFile, open, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { HalmaError, type Seat } from "@halma/core";
import { createError } from "@halma/core/errors";
import { replaceFile } from "@halma/node/files";
import { Room, type RoomEvent, type RoomState, readEvent, readState } from "@halma/room";
import * as v from "valibot";

const FORMAT = 3;
/** Beyond this many events the file is written afresh, so that it does not grow for ever. */
const MAX_EVENTS = 2000;

/** By seat: the digest of its holder's secret. */
export type Keys = (string | null)[];

/** Readable by the server's own user alone. */
const FILE_MODE = 0o600;

/** Makes a rename last. Windows can neither do this nor needs to. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => {});
  await folder?.close();
}

/** A room and its file: a line with the whole state, and then one for each event. It never runs ahead of the disk. */
export class RoomFile {
  private events = 0;
  /** Whether the file may end in part of a line, or is of an earlier format. */
  private needsRewrite = false;

  private constructor(
    private readonly path: string,
    readonly room: Room,
    readonly keys: Keys,
  ) {}

  static async create(path: string, state: RoomState, keys: Keys): Promise<void> {
    await new RoomFile(path, new Room(state), keys).rewrite();
  }

  /** A last line that was cut short was never confirmed, and is dropped. Any other damage leaves the file alone. */
  static async read(path: string): Promise<RoomFile> {
    const lines = (await readFile(path, "utf8")).split("\n");
    const rest = lines.pop();
    let line = 1;
    try {
      const { format, state, keys } = JSON.parse(lines[0].trim());
      if (format > FORMAT) throw createError("newer-format", "the room was stored by a newer version of Halma");
      const room = new Room(readState(state));
      const seatKeys = v.pipe(v.array(v.nullable(v.string())), v.length(room.state.chairs.length));
      const file = new RoomFile(path, room, v.parse(seatKeys, keys));
      for (const text of lines.slice(1)) {
        line++;
        if (text.trim() === "") continue;
        const stored = JSON.parse(text);
        file.take(readEvent(stored), v.parse(v.optional(v.string()), stored.key));
      }
      file.needsRewrite = rest !== "" || format < FORMAT;
      return file;
    } catch (error) {
      if (error instanceof HalmaError && error.code === "newer-format") throw error;
      throw createError("damaged", `the room's file is damaged at line ${line}`);
    }
  }

  seatOf(key: string): Seat | null {
    const seat = this.keys.indexOf(key);
    return seat < 0 ? null : seat;
  }

  /** What the holder of a key may see. The chat is for the players. */
  viewFor(key: string): { state: RoomState; seat: Seat | null } {
    const seat = this.seatOf(key);
    return { state: seat === null ? { ...this.room.state, chat: [] } : this.room.state, seat };
  }

  /** `key` is given when a seat is taken. */
  async record(event: RoomEvent, key?: string): Promise<void> {
    if (this.needsRewrite || this.events >= MAX_EVENTS || !existsSync(this.path)) await this.rewrite();
    this.needsRewrite = true;
    await appendFile(this.path, `${JSON.stringify({ ...event, key })}\n`, { mode: FILE_MODE, flush: true });
    this.needsRewrite = false;
    this.take(event, key);
  }

  private take(event: RoomEvent, key: string | undefined): void {
    this.room.apply(event);
    if (event.type === "seated" && key) this.keys[event.seat] = key;
    if (event.type === "vacated") this.keys[event.seat] = null;
    this.events++;
  }

  private async rewrite(): Promise<void> {
    const head = { format: FORMAT, state: this.room.state, keys: this.keys };
    await replaceFile(this.path, `${JSON.stringify(head)}\n`, FILE_MODE);
    await syncFolder(dirname(this.path));
    this.events = 0;
    this.needsRewrite = false;
  }
}
