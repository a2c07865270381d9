import type { Mark } from "@halma/ai";
import { type Reason, reasonFor } from "@halma/ai/coach";
import { type Game, type GameNode, seatName } from "@halma/core";
import { parseMove } from "@halma/notation";
import { type Shape, withShapes } from "@halma/notation/diagram";
import { readLoneMove, tidy } from "@halma/notation/reading";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { StoredMove } from "./report.js";

export const MARK_GLYPHS: Readonly<Record<Mark, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };
const LAST_MOVE_GLYPH = 6;
const SHOWN_PLIES = 4;

/** Gives a marked move its glyph, unless the author has judged it, and adds the better line as a variation. */
function writeMark(game: Game, { parent, glyphs }: GameNode, { mark, best }: StoredMove): void {
  if (!mark || !parent) return;
  if (glyphs.every((glyph) => glyph > LAST_MOVE_GLYPH)) glyphs.unshift(MARK_GLYPHS[mark]);
  const better = parseMove(best.moves[0], parent.position);
  if (game.childOf(parent, better)) return;
  best.moves.slice(0, SHOWN_PLIES).reduce((node, text) => game.add(node, parseMove(text, node.position)), parent);
}

/** Why a reviewed move was marked. It needs no search, so a review that was saved long ago gets reasons too. */
export function explain({ parent, move }: GameNode, { mark, best, loss }: StoredMove): Reason | undefined {
  if (!mark || !parent || move?.kind !== "move") return undefined;
  const { position } = parent;
  const bestLine = best.moves.map((text) => readLoneMove(text).move);
  return reasonFor({ position, played: move, bestLine, isForced: best.finish?.seat === seatName(position.turn), loss });
}

/** A rival's chain is red, and the mover's own chain or piece blue. A longer chain is the better move itself. */
export function shapesOfReason({ kind, path }: Reason): Shape[] {
  if (path.length === 0 || kind === "chain") return [];
  return [{ path, colour: ["gift", "block", "rival-jumps"].includes(kind) ? "red" : "blue" }];
}

const LOSS_COMMAND = /\[%loss [\d.]+\]/g;
const NOTE_COMMAND = /\[%review (\w+)\]/;

const checksumOf = (words: string): string => bytesToHex(sha256(utf8ToBytes(tidy(words)))).slice(0, 4);

function withoutReview(comment: string): string {
  const words = comment.replace(LOSS_COMMAND, "").replace(NOTE_COMMAND, "");
  return NOTE_COMMAND.exec(comment)?.[1] === checksumOf(words) ? "" : tidy(words);
}

/** Replaces an earlier review's comment. The words carry their checksum, by which a later one knows that nobody has added to them. */
export function writeNote(node: GameNode, words: string, command = ""): void {
  const note = [command, words && `[%review ${checksumOf(words)}] ${words}`].filter(Boolean).join(" ");
  node.comments = [...node.comments.map(withoutReview).filter(Boolean), note];
}

/** Writes a move's loss, its mark, the better line, and these words with the reason's arrows. */
export function writeReviewed(
  game: Game,
  node: GameNode,
  reviewed: StoredMove,
  reason: Reason | undefined,
  words: string,
): void {
  const shapes = reason ? shapesOfReason(reason) : [];
  writeNote(node, withShapes([words], shapes).join(" "), `[%loss ${reviewed.loss.toFixed(1)}]`);
  writeMark(game, node, reviewed);
}
