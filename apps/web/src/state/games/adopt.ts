import type { Move, Seat } from "@halma/core";
import { activeSeats, moverOf } from "@halma/core/rules";
import { formatRecord } from "@halma/notation";
import type { Batch } from "./database.js";
import { derivedId, fingerprintOf } from "./ids.js";
import { haveSameStart, merge, type Relation, relationOf, sharedPlies } from "./merge.js";
import type { OpenGame } from "./open-game.js";
import { fromSaved } from "./saved-game.js";

/** The moves of an `authority`, such as a room, are the ones that were played. */
export type Source = "copy" | "authority";

export interface Adoption {
  /** The library's copy. */
  readonly open: OpenGame;
  readonly effect: "added" | "updated" | "none";
  /** Of the copy that came in, to the library's as it is now. */
  readonly relation: Relation;
  /** How many of its moves the library had already. */
  readonly knownPlies: number;
}

/** A game from a backup has a date. Its id is exact, and its look-alikes are games of their own. */
const isFromBackup = (incoming: OpenGame): boolean => incoming.edited > 0;

const versionOf = (open: OpenGame): string => fingerprintOf(formatRecord(open.record));

async function findCopy(batch: Batch, incoming: OpenGame): Promise<OpenGame | undefined> {
  let saved = await batch.get(incoming.id);
  if (!isFromBackup(incoming)) {
    saved ??= await batch.getByAlias(incoming.id);
    saved ??= await batch.getByAlias(versionOf(incoming));
  }
  const copy = saved && fromSaved(saved);
  if (!copy || haveSameStart(copy, incoming)) return copy;
  // Someone has used a record as the pattern for another game, and left its id in.
  incoming.id = derivedId(`${incoming.id} ${versionOf(incoming)}`);
  return findCopy(batch, incoming);
}

/** The seat that resigned with a game's last move. */
export const resignerOf = ({ end: { move } }: OpenGame): Seat | undefined =>
  move?.kind === "resigns" ? move.seat : undefined;

/** The played moves, where they do not follow from the changes that the two copies know of. */
function dictatedMoves(open: OpenGame, incoming: OpenGame, source: Source): readonly Move[] | undefined {
  if (source === "authority") return incoming.isPlayed ? incoming.moves : undefined;
  if (!incoming.isByLink || isFromBackup(incoming)) return undefined;
  // An opponent can take nothing back here, and may have answered a move that was taken back after it was sent.
  const { parent, move } = incoming.end;
  const relation = relationOf(incoming, open);
  const seat = resignerOf(incoming);
  const isCrossed = relation === "diverged" && seat !== undefined && seat !== open.ownSeat && !open.places;
  if (isCrossed && activeSeats(open.end.position).includes(seat)) return [...open.moves, { kind: "resigns", seat }];
  if (relation !== "ahead" || open.places) return open.moves;
  return parent && move && moverOf(move, parent.position.turn) !== open.ownSeat ? incoming.moves : undefined;
}

/** In a game by link, each player says what they are called. */
function takeNames(open: OpenGame, { names, levels }: OpenGame): void {
  for (const [seat, name] of names.entries())
    if (name && seat !== open.ownSeat && levels[seat] === 0) open.rename(seat, name);
}

/** Returns whether anything has changed. */
function update(open: OpenGame, incoming: OpenGame, source: Source): boolean {
  const contentOf = (some: OpenGame): string =>
    `${some.playedPlies} ${some.review().size} ${formatRecord(some.record)}`;
  const before = contentOf(open);
  const moves = dictatedMoves(open, incoming, source);
  const { edited } = open;
  const isLatestLink = incoming.isByLink && !isFromBackup(incoming) && incoming.end.ply >= open.end.ply;
  const isEarlierVersion = incoming.removals.shared === "" && open.versions.includes(versionOf(incoming));
  if (!isEarlierVersion && contentOf(incoming) !== before)
    merge(open, incoming, source === "authority" ? incoming : open);
  open.removals.join(incoming.removals);
  if (moves) open.change(() => open.setPlayedMoves(moves));
  if (isLatestLink) open.change(() => takeNames(open, incoming));
  open.edited = edited;
  return contentOf(open) !== before;
}

/** Puts a game from elsewhere into the library, or merges it into the copy that is there. */
export async function adopt(batch: Batch, incoming: OpenGame, source: Source): Promise<Adoption> {
  const open = await findCopy(batch, incoming);
  if (!open) {
    if (!isFromBackup(incoming)) incoming.touch();
    batch.put(incoming);
    return { open: incoming, effect: "added", relation: "same", knownPlies: incoming.end.ply };
  }
  const knownPlies = sharedPlies(open, incoming);
  const removed = open.removals.shared;
  const isUpdated = update(open, incoming, source);
  if (isUpdated) open.touch(incoming.edited || Date.now());
  open.show(incoming.game.pathTo(incoming.view.current));
  if (isUpdated || open.removals.shared !== removed) batch.put(open);
  return { open, effect: isUpdated ? "updated" : "none", relation: relationOf(incoming, open), knownPlies };
}
