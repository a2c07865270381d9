import type { Seat } from "@halma/core";
import type { TimeControl } from "@halma/core/clock";
import { createError, type ErrorCode } from "@halma/core/errors";
import { MAX_SEATS } from "@halma/core/rules";
import * as v from "valibot";
import { OFFER_KINDS, type Offer, type RoomEvent, type RoomState } from "./state.js";

const MAX_LEVEL = 8;
const SECOND = 1000;
/** Well short of the time for which an idle room is kept. */
export const MAX_CLOCK_TIME: number = 14 * 24 * 60 * 60 * SECOND;

export function wholeNumber(most: number = Number.MAX_SAFE_INTEGER, least = 0): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const SEAT: v.GenericSchema<number> = wholeNumber(MAX_SEATS - 1);
export const LEVEL: v.GenericSchema<number> = wholeNumber(MAX_LEVEL);

export const TIME_CONTROL: v.GenericSchema<TimeControl> = v.object({
  time: wholeNumber(MAX_CLOCK_TIME, SECOND),
  increment: wholeNumber(MAX_CLOCK_TIME),
  isPerMove: v.boolean(),
});

/** 128 random bits. One letter case, since it is also a file's name. */
export const ROOM_NAME: RegExp = /^[\da-z]{25}$/;
export const MAX_NAME = 30;
export const MAX_CHAT_TEXT = 200;
/** The server says something this often, so that a browser can tell a dead connection from a quiet game. */
export const HEARTBEAT_MILLISECONDS = 1000;

/** What the app finds at `live.json`. */
export interface Hosting {
  readonly hasRooms: boolean;
  /** Whether the server takes connections from pages at the address that was asked. */
  readonly isOriginAllowed?: boolean;
  /** Told only to the server's own machine: where others on its network find it. */
  readonly addresses?: readonly string[];
}

/** A browser makes up its own secret, so that an answer that gets lost cannot cost it a seat. */
interface Arrival {
  readonly secret: string;
  readonly name: string;
}

export interface Creation extends Arrival {
  readonly type: "create";
  readonly variant: string;
  /** By seat: an engine's level, or 0 for a person. */
  readonly levels: readonly number[];
  /** The creator's. */
  readonly seat: Seat;
  /** Whether the server is to draw who moves first. */
  readonly isByLot: boolean;
  readonly timeControl?: TimeControl;
}

export interface Joining extends Arrival {
  readonly type: "join";
  readonly room: string;
  /** Someone who has been in the room before gets their own seat back, but is not given a free one unasked. */
  readonly isReturning?: boolean;
}

/** Asks how a room stands, without entering it. */
export interface Peek {
  readonly type: "peek";
  readonly room: string;
  readonly secret: string;
}

/** What a seat asks of its room. `step` and `game` are the room's, as the sender last knew them. */
export type RoomCommand =
  | { readonly type: "move"; readonly step: number; readonly move: string }
  | { readonly type: "resign"; readonly game: number }
  /** Calls off a game in its first round. */
  | { readonly type: "abort"; readonly game: number }
  /** Both agree to the offer if it stands. If it does not, `offer` makes it. */
  | { readonly type: "offer" | "accept"; readonly game: number; readonly kind: Offer["kind"]; readonly ply: number }
  | { readonly type: "decline" }
  /** Frees the seat for whoever opens the invitation next. */
  | { readonly type: "vacate" }
  /** Makes a seat forfeit whose player has been away too long. */
  | { readonly type: "claim"; readonly game: number; readonly seat: Seat }
  /** Gives such a seat, or a free one, to an engine of this level. Level 0 frees it for a newcomer. */
  | { readonly type: "hand-over"; readonly seat: Seat; readonly level: number }
  /** Ends a stalled game by distance. */
  | { readonly type: "adjudicate"; readonly game: number }
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "say"; readonly text: string };

/** `sit` is how a watcher takes a free seat. */
export type Request =
  Creation | Joining | Peek | { readonly type: "sit"; readonly seat: Seat; readonly name: string } | RoomCommand;

export interface Presence {
  /** By seat. */
  readonly connected: readonly boolean[];
  readonly watchers: number;
  /** By seat, the server time from which the others may claim it or hand it over; null if they will not be able to. */
  readonly claimableAt: readonly (number | null)[];
  /** The server time since which the room cannot be stored, and its clocks stand still. */
  readonly pausedAt: number | null;
}

export type Reply =
  | { readonly type: "created"; readonly room: string }
  /** A null seat watches. `now` is the server time. */
  | { readonly type: "joined"; readonly state: RoomState; readonly seat: Seat | null; readonly now: number }
  /** A room that is gone has no state. */
  | { readonly type: "peeked"; readonly room: string; readonly state: RoomState | null; readonly seat: Seat | null }
  /** Sent once the event is on disk. */
  | { readonly type: "event"; readonly event: RoomEvent }
  | ({ readonly type: "presence" } & Presence)
  | { readonly type: "refused"; readonly code: ErrorCode; readonly message: string }
  | { readonly type: "beat"; readonly now?: number };

/** One line, with nothing in it that could reorder the text around it. */
const lineOfText = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.transform((text) => text.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ").trim()),
    v.check((text) => [...text].length <= most, `it may have at most ${most} characters`),
  );

const NAME = lineOfText(MAX_NAME);

const arrival = {
  secret: v.pipe(v.string(), v.regex(/^[\w-]{20,100}$/, "it must be 20 to 100 letters and digits")),
  name: NAME,
};

const REQUEST: v.GenericSchema<unknown, Request> = v.variant("type", [
  v.object({
    type: v.literal("create"),
    ...arrival,
    variant: v.string(),
    levels: v.array(LEVEL),
    seat: SEAT,
    isByLot: v.boolean(),
    timeControl: v.optional(TIME_CONTROL),
  }),
  v.object({ type: v.literal("join"), ...arrival, room: v.string(), isReturning: v.optional(v.boolean()) }),
  v.object({ type: v.literal("peek"), room: v.string(), secret: arrival.secret }),
  v.object({ type: v.literal("sit"), seat: SEAT, name: NAME }),
  v.object({ type: v.literal("move"), step: wholeNumber(), move: v.string() }),
  v.object({ type: v.picklist(["resign", "abort", "adjudicate"]), game: wholeNumber() }),
  v.object({
    type: v.picklist(["offer", "accept"]),
    game: wholeNumber(),
    kind: v.picklist(OFFER_KINDS),
    ply: wholeNumber(),
  }),
  v.object({ type: v.literal("decline") }),
  v.object({ type: v.literal("vacate") }),
  v.object({ type: v.literal("claim"), game: wholeNumber(), seat: SEAT }),
  v.object({ type: v.literal("hand-over"), seat: SEAT, level: LEVEL }),
  v.object({ type: v.literal("rename"), name: NAME }),
  v.object({ type: v.literal("say"), text: lineOfText(MAX_CHAT_TEXT) }),
]);

export function parseRequest(text: string): Request {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw createError("malformed", "a message is one JSON object");
  }
  const result = v.safeParse(REQUEST, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw createError("malformed", `${v.getDotPath(issue) ?? "the message"} is wrong: ${issue.message.slice(0, 200)}`);
}
