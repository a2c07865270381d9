import { createHash, randomBytes, randomInt } from "node:crypto";
import { mkdirSync, readdirSync } from "node:fs";
import { readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { createError } from "@halma/core/errors";
import { codeOf } from "@halma/node/failure";
import { lockFolder } from "@halma/node/lock";
import { Absences, type Creation, type Joining, openRoom, type Peek, type Reply, ROOM_NAME } from "@halma/room";
import { LRUCache } from "lru-cache";
import { Engines } from "./engines.js";
import { IDLE_MILLISECONDS, LIMITS } from "./limits.js";
import { RoomFile } from "./room-file.js";
import { type Client, RoomHost } from "./room-host.js";
import { ServerTime } from "./server-time.js";

const SWEEP_MILLISECONDS = 60 * 60 * 1000;

/** Only digests are stored, so a copy of the files gives nobody a seat. */
const keyOf = (secret: string): string => createHash("sha256").update(secret).digest("base64url");

const NO_ROOM = createError(
  "no-room",
  "there is no such room; its link may be incomplete, or it has been idle for too long",
);

/** A client's place in a room, for as long as its connection lasts. */
export interface Membership {
  readonly host: RoomHost;
  end(): Promise<void>;
}

export interface LobbyOptions {
  readonly maxRooms: number;
  /** How long a player may keep the others waiting. */
  readonly maxAwayMilliseconds: number;
  /** Gets the server's own trouble, for its operator. */
  onWarning(text: string): void;
}

/** What is known of a folder once it has been claimed. */
interface OpenFolder {
  readonly names: Set<string>;
  readonly time: ServerTime;
}

/** All the rooms of one data folder. A room is in memory only while someone is in it. */
export class Lobby {
  private opened: OpenFolder | undefined;
  private readonly hosts = new Map<string, { readonly host: Promise<RoomHost>; members: number }>();
  private readonly engines = new Engines();
  /** By room. They outlast its host, which goes when the only player who waits reloads the page. */
  private readonly absences = new LRUCache<string, Absences>({
    max: LIMITS.connections,
    memoMethod: () => new Absences(this.options.maxAwayMilliseconds),
  });

  constructor(
    private readonly folder: string,
    readonly options: LobbyOptions,
  ) {}

  /** The server time, once there are rooms to keep it for. */
  get now(): number | undefined {
    return this.opened?.time.now();
  }

  /** Makes and claims the folder, if that has not been done yet. */
  open(): OpenFolder {
    if (this.opened) return this.opened;
    mkdirSync(this.folder, { recursive: true });
    const unlock = lockFolder(this.folder, "--data");
    try {
      const names = readdirSync(this.folder).flatMap((file) => /^(\w+)\.jsonl$/.exec(file)?.[1].match(ROOM_NAME) ?? []);
      this.opened = { names: new Set(names), time: new ServerTime(this.folder) };
    } catch (error) {
      unlock();
      throw error;
    }
    setInterval(() => this.sweep(), SWEEP_MILLISECONDS).unref();
    this.sweep();
    return this.opened;
  }

  async create(creation: Creation): Promise<string> {
    const state = openRoom(creation, randomInt);
    const { names } = this.open();
    const { maxRooms } = this.options;
    if (names.size >= maxRooms) throw createError("server-full", `this server has its limit of ${maxRooms} rooms`);
    const name = BigInt(`0x${randomBytes(16).toString("hex")}`)
      .toString(36)
      .padStart(25, "0");
    const keys = state.chairs.map(({ isTaken }) => (isTaken ? keyOf(creation.secret) : null));
    names.add(name);
    try {
      await RoomFile.create(this.pathOf(name), state, keys);
    } catch (error) {
      names.delete(name);
      throw error;
    }
    return name;
  }

  async join(client: Client, joining: Joining): Promise<Membership> {
    const { room: name, secret, isReturning = false } = joining;
    const { names, time } = this.open();
    if (!names.has(name)) throw NO_ROOM;
    const options = { engines: this.engines, time, absences: this.absences.memo(name) };
    const entry = this.hosts.get(name) ?? {
      host: RoomFile.read(this.pathOf(name)).then((file) => new RoomHost(name, file, options)),
      members: 0,
    };
    const release = (): void => {
      if (--entry.members === 0) this.hosts.delete(name);
    };
    this.hosts.set(name, entry);
    entry.members++;
    try {
      const host = await entry.host;
      await host.join(client, { key: keyOf(secret), name: joining.name, isReturning });
      return { host, end: () => host.leave(client).finally(release) };
    } catch (error) {
      release();
      throw codeOf(error) === "ENOENT" ? NO_ROOM : error;
    }
  }

  async peek({ room, secret }: Peek): Promise<Reply> {
    if (!this.open().names.has(room)) return { type: "peeked", room, state: null, seat: null };
    const file = (await this.hosts.get(room)?.host)?.file ?? (await RoomFile.read(this.pathOf(room)));
    return { type: "peeked", room, ...file.viewFor(keyOf(secret)) };
  }

  private pathOf(name: string): string {
    return join(this.folder, `${name}.jsonl`);
  }

  private async sweep(): Promise<void> {
    const { names } = this.open();
    for (const name of names) {
      const isExpired = await this.isExpired(this.pathOf(name)).catch((error) => codeOf(error) === "ENOENT");
      if (!isExpired || this.hosts.has(name)) continue;
      names.delete(name);
      await rm(this.pathOf(name), { force: true }).catch(() => {});
    }
  }

  private async isExpired(path: string): Promise<boolean> {
    const idle = Date.now() - (await stat(path)).mtimeMs;
    if (idle < IDLE_MILLISECONDS.unused) return false;
    return idle > IDLE_MILLISECONDS.used || !(await readFile(path, "utf8")).trim().includes("\n");
  }
}
