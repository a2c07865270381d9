import type { StoredMove } from "@halma/analysis/reports";
import type { GameNode, Seat } from "@halma/core";
import { createError } from "@halma/core/errors";
import { formatMove, formatPosition, formatRecord, type GameRecord, parseRecord } from "@halma/notation";
import { type GameClock, OpenGame } from "./open-game.js";
import { Removals } from "./removals.js";

export const FORMAT = 3;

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
  /** From format 3 on. */
  readonly removals?: readonly [counts: string, drafts: string];
  readonly edited: number;
  /** The moves that lead to the one shown. Before format 3, which child of the record to take at each ply. */
  readonly shown: readonly (string | number)[];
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
  const { id, alias, edited, names, levels, places, end } = open;
  return {
    id,
    alias,
    edited,
    underWaySince: open.isPlayed && !places ? edited : undefined,
    variant: open.variant.name,
    position: formatPosition(end.position),
    orientation: open.view.orientation,
    moves: end.ply,
    title: open.tags.get("Event") ?? "",
    names,
    levels,
    places,
  };
}

/** What is remembered of the view. */
export function placeOf({ game, view }: OpenGame): { shown: string[]; orientation: Seat } {
  return { shown: game.pathTo(view.current).map(formatMove), orientation: view.orientation };
}

export function showPlace(open: OpenGame, { shown, orientation }: Pick<GameDetails, "shown" | "orientation">): void {
  let node = open.game.root;
  for (const text of shown) node = node.children.find(({ move }) => move && formatMove(move) === text) ?? node;
  if (node.ply === shown.length) open.view.current = node;
  open.view.orientation = orientation;
}

export function toSaved(open: OpenGame): SavedGame {
  const { id, alias, versions, revision, edited, playedPlies, ownSeat, clock, reviewed } = open;
  return {
    format: FORMAT,
    id,
    alias,
    versions,
    removals: open.removals.stored,
    revision,
    edited,
    ...placeOf(open),
    playedPlies,
    ownSeat,
    clock,
    reviewed,
    record: formatRecord(open.record),
    summary: summaryOf(open),
  };
}

export function checkFormat(format: number): void {
  if (format > FORMAT) throw createError("newer-format", "the game was saved by a newer version of Halma");
}

export function openWith(record: GameRecord, details: GameDetails): OpenGame {
  const { id, alias, versions, removals = [], edited, playedPlies, ownSeat, clock, reviewed, shown } = details;
  const { game } = record;
  const byIndex = shown.reduce<GameNode | undefined>((node, index) => node?.children[Number(index)], game.root);
  game.goTo(byIndex ?? game.current);
  const open = new OpenGame(record, playedPlies);
  showPlace(open, details);
  return Object.assign(open, {
    id,
    alias,
    versions,
    removals: new Removals(...removals),
    edited,
    ownSeat,
    clock,
    reviewed,
  });
}

export function fromSaved(saved: SavedGame): OpenGame {
  checkFormat(saved.format);
  return Object.assign(openWith(parseRecord(saved.record), saved), { revision: saved.revision });
}
