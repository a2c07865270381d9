import { formatRecord } from "@halma/notation";
import type { Batch } from "./batch.js";
import { derivedId, fingerprintOf } from "./ids.js";
import { haveSameStart, merge, type Relation, relationOf, sharedPlies } from "./merge.js";
import type { OpenGame } from "./open-game.js";
import { fromSaved } from "./saved-game.js";
import { movesTo, nodeAfter } from "./tree.js";

/**
 * Where a game comes from decides what it may do to the library's copy.
 * - `address`: an earlier version changes nothing, since it is most likely an old bookmark.
 * - `import`: an earlier version brings back, as variations, what has been deleted since.
 * - `authority`: its moves are the ones that were played, as a room's are.
 */
export type Source = "address" | "import" | "authority";

export interface Adoption {
  /** The library's copy. */
  readonly open: OpenGame;
  readonly effect: "added" | "updated" | "none";
  /** Of the copy that came in, to the one that the library had. */
  readonly relation: Relation;
  /** How many of its moves the library had already. */
  readonly knownPlies: number;
}

/** A game from a backup has a date. Its id is exact, and its look-alikes are games of their own. */
const isFromBackup = (incoming: OpenGame): boolean => incoming.edited > 0;

const versionOf = (open: OpenGame): string => fingerprintOf(formatRecord(open));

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

/** Whether a backup was made from this very version, after more edits. */
function isSuccessor(incoming: OpenGame, open: OpenGame): boolean {
  const isLater = incoming.edited > open.edited || !open.versions.includes(versionOf(incoming));
  return isFromBackup(incoming) && isLater && incoming.versions.includes(versionOf(open));
}

/** Returns whether anything has changed. */
function update(open: OpenGame, incoming: OpenGame, source: Source): boolean {
  const contentOf = (some: OpenGame): string => `${some.playedPlies} ${some.review().size} ${formatRecord(some)}`;
  const before = contentOf(open);
  // An opponent's link counts even if those moves have once been on this board.
  const isOpponents = incoming.isByLink && !isFromBackup(incoming);
  if (open.versions.includes(versionOf(incoming)) && !isOpponents && source !== "authority") {
    if (source === "address") return false;
    merge(open, incoming, "keep");
  } else {
    merge(open, incoming, source === "authority" ? "replace" : "extend");
  }
  if (contentOf(open) === before) return false;
  open.change(() => {}, incoming.edited || Date.now());
  return true;
}

/** Puts a game from elsewhere into the library, or merges it into the copy that is there. */
export async function adopt(batch: Batch, incoming: OpenGame, source: Source): Promise<Adoption> {
  const open = await findCopy(batch, incoming);
  if (!open || isSuccessor(incoming, open)) {
    if (!isFromBackup(incoming)) incoming.change(() => {});
    incoming.revision = open?.revision ?? 0;
    batch.put(incoming);
    return { open: incoming, effect: open ? "updated" : "added", relation: "same", knownPlies: incoming.end.ply };
  }
  const relation = relationOf(incoming, open);
  const knownPlies = sharedPlies(open, incoming);
  const shown = movesTo(incoming.game, incoming.game.current);
  const isUpdated = update(open, incoming, source);
  if (isUpdated) batch.put(open);
  open.game.goTo(nodeAfter(open.game, shown));
  return { open, effect: isUpdated ? "updated" : "none", relation, knownPlies };
}
