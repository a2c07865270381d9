import type { StoredMove } from "@halma/analysis/reports";
import { parseVariant, startPosition } from "@halma/core";
import { formatPosition } from "@halma/notation";
import { levelOfName } from "../../ui/words.js";
import { fingerprintOf } from "./ids.js";
import { BY_LINK } from "./open-game.js";
import type { SavedGame } from "./saved-game.js";
import { idByLink } from "./sharing.js";

/** A game as version 1 of the database holds it. */
export interface SavedGameV1 {
  readonly format: 1;
  readonly id: string;
  readonly revision: number;
  readonly edited: number;
  readonly shown: readonly number[];
  readonly isPlayed: boolean;
  readonly orientation: number;
  readonly record: string;
  readonly reviewed: readonly StoredMove[];
  readonly summary: {
    readonly variant: string;
    readonly position: string;
    readonly moves: number;
    readonly title: string;
    readonly names: readonly string[];
    readonly places: readonly number[] | null;
  };
}

/** Format 1 kept a `FEN` tag without reading it. A `Position` tag wins over it, and keeps the start that the moves had. */
function withItsStart(record: string, variant: string): string {
  if (!/^\[FEN "/im.test(record) || /^\[Position "/m.test(record)) return record;
  return `[Position "${formatPosition(startPosition(parseVariant(variant)))}"]\n${record}`;
}

/** It replays no game, so that a large library opens at once. */
export function migrate({ isPlayed, summary, ...kept }: SavedGameV1): SavedGame {
  const { id, edited, orientation, record } = kept;
  const fingerprint = fingerprintOf(record);
  const linkTag = new RegExp(`^\\[${BY_LINK} "(.*)"\\]$`, "m").exec(record)?.[1];
  const alias = linkTag === undefined ? fingerprint : idByLink(linkTag);
  const underWaySince = isPlayed && !summary.places ? edited : undefined;
  return {
    ...kept,
    record: withItsStart(record, summary.variant),
    format: 2,
    alias,
    versions: [fingerprint],
    playedPlies: isPlayed || summary.places ? summary.moves : null,
    // Format 1 turned a game by link towards its player.
    ownSeat: linkTag === undefined ? null : orientation,
    clock: null,
    summary: { ...summary, id, alias, edited, underWaySince, orientation, levels: summary.names.map(levelOfName) },
  };
}
