import { formatRecord, parseRecord } from "@halma/notation";
import { merge } from "./merge.js";
import { type GameClock, OpenGame } from "./open-game.js";

/** What an edit can change in a game. */
export interface Snapshot {
  readonly record: string;
  readonly playedPlies: number | null;
  readonly shown: readonly number[];
  readonly clock: GameClock | null;
}

export function snapshotOf(open: OpenGame): Snapshot {
  const { game, playedPlies, clock } = open;
  return { record: formatRecord(open), playedPlies, clock, shown: game.pathTo(game.current) };
}

export const isSameContent = (one: Snapshot, other: Snapshot): boolean =>
  one.record === other.record && one.playedPlies === other.playedPlies;

/** Returns a game to `wanted`. If it has moved on from `expected`, it only gets back what `wanted` has and it lacks. */
export function restoreSnapshot(open: OpenGame, wanted: Snapshot, expected: Snapshot): void {
  const { playedPlies, record, shown } = wanted;
  const restored = Object.assign(new OpenGame(parseRecord(record)), { playedPlies });
  if (isSameContent(snapshotOf(open), expected)) {
    const { game, tags } = restored;
    if (playedPlies !== open.playedPlies) open.clock = wanted.clock;
    Object.assign(open, { game, tags, playedPlies });
    game.goTo(game.nodeAt(shown) ?? open.end);
  } else {
    merge(open, restored);
  }
}
