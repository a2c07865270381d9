import type { Mark } from "@halma/ai";
import { type Game, type GameNode, sameMove } from "@halma/core";
import { parseMove } from "@halma/notation";
import type { StoredMove } from "./report.js";

export const MARK_GLYPHS: Readonly<Record<Mark, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };
const LAST_MOVE_GLYPH = 6;
const SHOWN_PLIES = 4;

/** Gives a marked move its glyph, unless the author has judged it, and adds the better line as a variation. */
export function writeMark(game: Game, { parent, glyphs }: GameNode, { mark, best }: StoredMove): void {
  if (!mark || !parent) return;
  if (glyphs.every((glyph) => glyph > LAST_MOVE_GLYPH)) glyphs.unshift(MARK_GLYPHS[mark]);
  const better = parseMove(best.moves[0], parent.position);
  if (parent.children.some(({ move }) => move && sameMove(move, better))) return;
  best.moves.slice(0, SHOWN_PLIES).reduce((node, text) => game.add(node, parseMove(text, node.position)), parent);
}
