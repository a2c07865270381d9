import type { ReportedMove } from "@halma/analysis";
import { createError } from "@halma/core/errors";
import { formatPosition, formatRecord, type GameRecord, parseRecord } from "@halma/notation";
import { OpenGame } from "./open-game.js";

const FORMAT = 1;

/** What there is to a game besides its record. A history entry holds this much, and its address the rest. */
export interface Bookmark {
  readonly format: number;
  readonly id: string;
  readonly revision: number;
  readonly edited: number;
  /** The path in the tree to the move shown. */
  readonly shown: readonly number[];
  readonly isPlayed: boolean;
  readonly orientation: number;
}

export interface SavedGame extends Bookmark {
  readonly record: string;
  readonly reviewed: readonly ReportedMove[];
  /** Enough for the library's list, which replays no game. */
  readonly summary: {
    readonly variant: string;
    readonly position: string;
    readonly moves: number;
    readonly title: string;
    readonly names: readonly string[];
    readonly places: readonly number[] | null;
  };
}

export const isReadable = (stored: unknown): stored is Bookmark => (stored as Bookmark | null)?.format === FORMAT;

export function bookmarkOf({ id, revision, edited, game, isPlayed, orientation }: OpenGame): Bookmark {
  return { format: FORMAT, id, revision, edited, shown: game.pathTo(game.current), isPlayed, orientation };
}

export function toSaved(open: OpenGame): SavedGame {
  const { position, ply } = open.end;
  const { variant, places, names } = open;
  const title = open.tags.get("Event") ?? "";
  return {
    ...bookmarkOf(open),
    record: formatRecord(open),
    reviewed: open.reviewed,
    summary: { variant: variant.name, position: formatPosition(position), moves: ply, title, names, places },
  };
}

export function reopen(record: GameRecord, bookmark: Bookmark): OpenGame {
  const { id, revision, edited, isPlayed, orientation, shown } = bookmark;
  const open = Object.assign(new OpenGame(record), { id, revision, edited, isPlayed, orientation });
  open.game.goTo(open.game.nodeAt(shown) ?? open.game.current);
  return open;
}

export function fromSaved(saved: SavedGame): OpenGame {
  if (saved.format !== FORMAT) throw createError("newer-format", "the game was saved by a newer version of Halma");
  return Object.assign(reopen(parseRecord(saved.record), saved), { reviewed: saved.reviewed });
}
