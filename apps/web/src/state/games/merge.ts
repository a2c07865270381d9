import { sameMove } from "@halma/core";
import { moverOf } from "@halma/core/rules";
import { formatPosition } from "@halma/notation";
import type { OpenGame } from "./open-game.js";
import { mergeLines, mergeNotes } from "./tree.js";

/** How the moves of another copy of a game stand to those of this one. */
export type Relation = "same" | "behind" | "ahead" | "diverged";

const ENDING_TAGS = ["Result", "Termination"];

/** How many moves two copies share from the start. */
export function sharedPlies({ moves }: OpenGame, { moves: others }: OpenGame): number {
  const parting = moves.findIndex((move, index) => index >= others.length || !sameMove(move, others[index]));
  return parting < 0 ? moves.length : parting;
}

export function relationOf(other: OpenGame, open: OpenGame): Relation {
  const shared = sharedPlies(open, other);
  if (shared === other.end.ply) return shared === open.end.ply ? "same" : "behind";
  return shared === open.end.ply ? "ahead" : "diverged";
}

/** Whether the moves of one can be played in the other. Playing on for the places changes no earlier move. */
export function haveSameStart(one: OpenGame, other: OpenGame): boolean {
  const startOf = ({ variant, game }: OpenGame): string =>
    `${variant.name.replace(/:play-on=\w+/, "")} ${formatPosition(game.root.position)}`;
  return startOf(one) === startOf(other);
}

/**
 * Adds to a game all that another copy of it has, and takes nothing away. `playedMoves` says whether the other's may
 * extend or replace this one's. Moves that lose their place stay as a variation.
 */
export function merge(open: OpenGame, other: OpenGame, playedMoves: "keep" | "extend" | "replace" = "extend"): void {
  if (other.variant.playOn && !open.variant.playOn) open.playOn();
  const isAhead = relationOf(other, open) === "ahead" && !open.places;
  if (other.isPlayed && playedMoves !== "keep" && (isAhead || playedMoves === "replace" || !open.isPlayed)) {
    open.setPlayedMoves(other.moves);
    open.clock = other.clock ?? open.clock;
  }
  const hasSameEnd = open.isPlayed && relationOf(other, open) === "same";
  if (hasSameEnd && other.claimedResult && !open.claimedResult) open.tags.set("Result", other.claimedResult);
  if (!hasSameEnd || open.claimedResult !== other.claimedResult) other.noteResult();
  for (const [name, value] of other.tags) {
    if (!open.tags.has(name) && (hasSameEnd || !ENDING_TAGS.includes(name))) open.tags.set(name, value);
  }
  mergeNotes([open.game.root], other.game.root);
  mergeLines(open.game.root, other.game.root, (parent, move) => open.addVariation(parent, move));
  if (other.reviewed.length > open.review().size && relationOf(other, open) !== "diverged") {
    open.reviewed = other.reviewed;
  }
  open.addVersions(other.versions);
}

/** Joins a copy that was changed in this tab to the one that another tab stored meanwhile. */
export function mergeConcurrent(stored: OpenGame, own: OpenGame): void {
  const { line, levels } = own;
  const shared = sharedPlies(stored, own);
  // Every tab runs the game's engines. Their second answer to one position is nobody's loss.
  const isEngineMove = ({ parent, move }: (typeof line)[number]): boolean =>
    parent !== null && move !== null && levels[moverOf(move, parent.position.turn)] > 0;
  if (own.isPlayed && relationOf(own, stored) === "diverged" && line.slice(shared + 1).every(isEngineMove)) {
    own.game.remove(line[shared + 1]);
    own.playedPlies = shared;
    own.setPlayedMoves(own.moves);
  }
  stored.change(() => merge(stored, own), own.edited);
}
