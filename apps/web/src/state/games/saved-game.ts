import type { StoredMove } from "@halma/analysis/reports";
import type { Seat } from "@halma/core";
import { createError } from "@halma/core/errors";
import { formatPosition, formatRecord, parseRecord } from "@halma/notation";
import { type GameClock, OpenGame } from "./open-game.js";

export const FORMAT = 2;

/** Enough for the library's list, which reads no record and replays no game. */
export interface GameSummary {
  readonly id: string;
  readonly alias?: string;
  readonly edited: number;
  /** The same as `edited`, but only for a played game that has not ended. An index finds the latest. */
  readonly underWaySince?: number;
  readonly variant: string;
  readonly position: string;
  readonly orientation: Seat;
  readonly moves: number;
  readonly title: string;
  readonly names: readonly string[];
  readonly levels: readonly number[];
  readonly places: readonly number[] | null;
}

/** What there is to a game besides its record. See `OpenGame` for each field. */
export interface GameDetails {
  readonly format: number;
  readonly id: string;
  readonly alias?: string;
  readonly versions: readonly string[];
  readonly edited: number;
  /** The path in the tree to the move shown. */
  readonly shown: readonly number[];
  readonly orientation: Seat;
  readonly playedPlies: number | null;
  readonly ownSeat: Seat | null;
  readonly clock: GameClock | null;
  readonly reviewed: readonly StoredMove[];
}

export interface SavedGame extends GameDetails {
  readonly revision: number;
  readonly record: string;
  readonly summary: GameSummary;
}

export function summaryOf(open: OpenGame): GameSummary {
  const { id, alias, edited, orientation, names, levels, places, end } = open;
  return {
    id,
    alias,
    edited,
    underWaySince: open.isPlayed && !places ? edited : undefined,
    variant: open.variant.name,
    position: formatPosition(end.position),
    orientation,
    moves: end.ply,
    title: open.tags.get("Event") ?? "",
    names,
    levels,
    places,
  };
}

export function toSaved(open: OpenGame): SavedGame {
  const { id, alias, versions, revision, edited, orientation, playedPlies, ownSeat, clock, reviewed, game } = open;
  return {
    format: FORMAT,
    id,
    alias,
    versions,
    revision,
    edited,
    shown: game.pathTo(game.current),
    orientation,
    playedPlies,
    ownSeat,
    clock,
    reviewed,
    record: formatRecord(open),
    summary: summaryOf(open),
  };
}

export function checkFormat(format: number): void {
  if (format > FORMAT) throw createError("newer-format", "the game was saved by a newer version of Halma");
}

export function applyDetails(open: OpenGame, details: GameDetails): OpenGame {
  const { id, alias, versions, edited, orientation, playedPlies, ownSeat, clock, reviewed, shown } = details;
  Object.assign(open, { id, alias, versions, edited, orientation, playedPlies, ownSeat, clock, reviewed });
  open.game.goTo(open.game.nodeAt(shown) ?? open.game.current);
  return open;
}

export function fromSaved(saved: SavedGame): OpenGame {
  checkFormat(saved.format);
  const open = applyDetails(new OpenGame(parseRecord(saved.record)), saved);
  open.revision = saved.revision;
  return open;
}
