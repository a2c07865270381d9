import type { ReportedMove } from "@halma/analysis";
import { HalmaError, seatName } from "@halma/core";
import { seatsOf } from "@halma/core/internal";
import { formatPosition, formatRecord, type GameRecord, parseRecord } from "@halma/notation";
import { OpenGame } from "../game/open-game.js";

const FORMAT = 1;

/** What there is to a game besides its record. A history entry holds this much, and its address the rest. */
export interface Bookmark {
  readonly format: number;
  readonly id: string;
  readonly revision: number;
  readonly edited: number;
  /** Paths in the tree: to the move shown, and to the end of the line that was played. */
  readonly shown: readonly number[];
  readonly playedTo: readonly number[] | null;
  readonly levels: readonly number[];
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

export function bookmarkOf({ id, revision, edited, game, playedTo, levels, orientation }: OpenGame): Bookmark {
  const paths = { shown: game.pathTo(game.current), playedTo: playedTo && game.pathTo(playedTo) };
  return { format: FORMAT, id, revision, edited, ...paths, levels, orientation };
}

export function toSaved(open: OpenGame): SavedGame {
  const { position, ply } = open.end;
  const { variant, places } = position;
  const title = open.tags.get("Event") ?? "";
  const names = seatsOf(variant).map((seat) => open.tags.get(seatName(seat)) ?? "");
  return {
    ...bookmarkOf(open),
    record: formatRecord(open),
    reviewed: open.reviewed,
    summary: { variant: variant.name, position: formatPosition(position), moves: ply, title, names, places },
  };
}

export function reopen(record: GameRecord, bookmark: Bookmark): OpenGame {
  const { id, revision, edited, levels, orientation, shown, playedTo } = bookmark;
  const open = Object.assign(new OpenGame(record), { id, revision, edited, levels, orientation });
  open.playedTo = (playedTo && open.game.nodeAt(playedTo)) ?? null;
  open.game.goTo(open.game.nodeAt(shown) ?? open.game.current);
  return open;
}

export function fromSaved(saved: SavedGame): OpenGame {
  if (saved.format !== FORMAT) throw new HalmaError("newer-format", "the game was saved by a newer version of Halma");
  return Object.assign(reopen(parseRecord(saved.record), saved), { reviewed: saved.reviewed });
}
