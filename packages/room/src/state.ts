// A room as plain data: its clocks, its seats, and the events that change it.

import type { Seat } from "@halma/core";
import { type TimeControl, timeForNextMove } from "@halma/core/clock";

/** A game's clocks. Moments are in server time: milliseconds that pass only while the server runs. */
export interface Clocks {
  readonly control: TimeControl;
  /** By seat, the milliseconds that were left at `since`. */
  readonly times: readonly number[];
  /** When the clocks were last read. Null while they stand still. */
  readonly since: number | null;
}

export function freshClocks(control: TimeControl, players: number): Clocks {
  return { control, times: Array(players).fill(control.time), since: null };
}

/** Server time steps back a little at a restart, and that must not add to a clock. */
export function elapsedAt({ since }: Clocks, now: number): number {
  return since === null ? 0 : Math.max(0, now - since);
}

export function charge(clocks: Clocks, seat: Seat, milliseconds: number): Clocks {
  return { ...clocks, times: clocks.times.with(seat, Math.max(0, clocks.times[seat] - milliseconds)) };
}

/** Gives a seat its time for the next move. A move that is made while the clocks stand still earns none. */
export function completeMove(clocks: Clocks, seat: Seat): Clocks {
  if (clocks.since === null) return clocks;
  return { ...clocks, times: clocks.times.with(seat, timeForNextMove(clocks.control, clocks.times[seat])) };
}

/** Time that was spent stays spent, except where each move has its own. */
export function takeBack(clocks: Clocks): Clocks {
  const { control, times } = clocks;
  return control.isPerMove ? { ...clocks, times: times.map(() => control.time) } : clocks;
}

export interface SeatState {
  /** An engine's level, or 0 for a person. */
  readonly level: number;
  readonly name: string;
  readonly isTaken: boolean;
}

export const OFFER_KINDS = ["take-back", "end", "rematch"] as const;

/** Something that the other people must agree to. */
export interface Offer {
  readonly kind: (typeof OFFER_KINDS)[number];
  /** For a take-back: how many moves are to stay. */
  readonly ply: number;
  /** The seat that asked comes first. */
  readonly agreed: readonly Seat[];
}

/** Its clock ran out, its player was away, or it had further to go in a game that stalled or was ended by agreement. */
export const FORFEIT_CAUSES = ["time", "absence", "distance", "agreement"] as const;

export type ForfeitCause = (typeof FORFEIT_CAUSES)[number];

/** How a game ends without a move. An aborted one has no result. */
export type Ending = "aborted" | "drawn";

export interface ChatLine {
  readonly seat: Seat;
  readonly name: string;
  readonly text: string;
}

export interface Forfeit {
  readonly seat: Seat;
  readonly cause: ForfeitCause;
}

/** A room as plain data. Everyone who has the invitation may see all of it but the chat. */
export interface RoomState {
  readonly variant: string;
  readonly chairs: readonly SeatState[];
  /** Counts the room's games, from 1. */
  readonly game: number;
  /** Counts every change to the moves. Unlike their number it never repeats, so it tells a late message. */
  readonly step: number;
  readonly moves: readonly string[];
  readonly offer: Offer | null;
  readonly clocks: Clocks | null;
  /** Why each forfeit among the moves came about. */
  readonly forfeits: readonly Forfeit[];
  readonly ending: Ending | null;
  /** By seat: who played it, if it has changed hands since it left play. */
  readonly formerChairs: readonly (SeatState | null)[];
  readonly chat: readonly ChatLine[];
  /** The game before this one as it ended, for a player who missed that. */
  readonly previous: RoomState | null;
}

/** What every game in a room begins with. */
export const NEW_GAME = { moves: [], offer: null, forfeits: [], ending: null, formerChairs: [] } as const;

type Change =
  | { readonly type: "seated"; readonly seat: Seat; readonly name: string }
  /** `successor` is given when the others have handed the seat on: an engine's level, or 0 for a newcomer. */
  | { readonly type: "vacated"; readonly seat: Seat; readonly successor?: number }
  /** `cause` is given for a forfeit. `thinkingTime` is what an engine's move costs it, in milliseconds. */
  | { readonly type: "moved"; readonly move: string; readonly cause?: ForfeitCause; readonly thinkingTime?: number }
  /** `decliner` is given when an offer is refused or called off. */
  | { readonly type: "offered"; readonly offer: Offer | null; readonly decliner?: Seat }
  | { readonly type: "ended"; readonly ending: Ending }
  | { readonly type: "said"; readonly seat: Seat; readonly text: string }
  | { readonly type: "taken-back"; readonly ply: number }
  | { readonly type: "rematched"; readonly variant: string }
  /** The room can be stored again. Its clocks have stood still since `pausedAt`, when it first could not. */
  | { readonly type: "resumed"; readonly pausedAt: number };

/** In a room with clocks, `at` is the server time of the event. */
export type RoomEvent = Change & { readonly at?: number };
