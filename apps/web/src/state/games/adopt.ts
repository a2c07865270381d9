import { formatRecord } from "@halma/notation";
import type { Batch } from "./batch.js";
import { derivedId, fingerprintOf } from "./ids.js";
import { haveSameStart, merge, type Relation, relationOf } from "./merge.js";
import type { OpenGame } from "./open-game.js";
import { fromSaved } from "./saved-game.js";
import { movesTo, nodeAfter } from "./tree.js";

export interface Adoption {
  /** The library's copy. */
  readonly open: OpenGame;
  readonly effect: "added" | "updated" | "none";
  /** Of the copy that came in, to the one that the library had. */
  readonly relation: Relation;
}

/** A game from a backup has a date. Its id is exact, and its look-alikes are games of their own. */
const isFromBackup = (incoming: OpenGame): boolean => incoming.edited > 0;

async function findCopy(batch: Batch, incoming: OpenGame): Promise<OpenGame | undefined> {
  let saved = await batch.get(incoming.id);
  if (!isFromBackup(incoming)) {
    saved ??= await batch.getByAlias(incoming.id);
    saved ??= await batch.getByAlias(fingerprintOf(formatRecord(incoming)));
  }
  const copy = saved && fromSaved(saved);
  if (!copy || haveSameStart(copy, incoming)) return copy;
  // Someone has used a record as the pattern for another game, and left its id in.
  incoming.id = derivedId(`${incoming.id} ${fingerprintOf(formatRecord(incoming))}`);
  return findCopy(batch, incoming);
}

function update(open: OpenGame, incoming: OpenGame, prefersIncoming: boolean): boolean {
  const contentOf = (some: OpenGame): string => `${some.playedPlies} ${some.review().size} ${formatRecord(some)}`;
  const before = contentOf(open);
  const versionOf = (some: OpenGame): string => fingerprintOf(formatRecord(some));
  // An opponent's link counts even if those moves have once been on this board.
  const isOpponents = incoming.isByLink && !isFromBackup(incoming);
  const isOwnPast = open.versions.includes(versionOf(incoming)) && incoming.edited <= open.edited;
  if (isOwnPast && !isOpponents && !prefersIncoming) return false;
  if (incoming.edited > open.edited && incoming.versions.includes(versionOf(open))) {
    Object.assign(open, incoming, { revision: open.revision });
    return true;
  }
  merge(open, incoming, prefersIncoming);
  if (contentOf(open) === before) return false;
  open.change(() => {}, incoming.edited || Date.now());
  return true;
}

/** Puts a game from elsewhere into the library, or merges it into the copy that is there. See `merge`. */
export async function adopt(batch: Batch, incoming: OpenGame, prefersIncoming = false): Promise<Adoption> {
  const open = await findCopy(batch, incoming);
  if (!open) {
    if (!isFromBackup(incoming)) incoming.change(() => {});
    batch.put(incoming);
    return { open: incoming, effect: "added", relation: "same" };
  }
  const relation = relationOf(incoming, open);
  const shown = movesTo(incoming.game, incoming.game.current);
  const isUpdated = update(open, incoming, prefersIncoming);
  if (isUpdated) batch.put(open);
  open.game.goTo(nodeAfter(open.game, shown));
  return { open, effect: isUpdated ? "updated" : "none", relation };
}
