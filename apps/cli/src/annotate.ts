import type { Mark, Review } from "@halma/ai";
import { type Game, sameMove, seatName } from "@halma/core";
import { percent } from "@halma/report";

const GLYPHS: Readonly<Record<Mark, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };
const LAST_MOVE_GLYPH = 6;
const SHOWN_PLIES = 4;
const OWN_COMMENT = /^(\w+: )?loss \d+\.\d$|^Accuracy: /;

export function describeAccuracy({ accuracy }: Review): string {
  return `Accuracy: ${accuracy.flatMap((share, seat) => (share === null ? [] : `${seatName(seat)} ${percent(share)}`)).join(", ")}`;
}

/** Writes a review into a game. The author's own comments and glyphs stay; an earlier review's comments go. */
export function annotate(game: Game, review: Review): void {
  const line = game.mainLine();
  const comment = (ply: number, text: string): void => {
    line[ply].comments = [...line[ply].comments.filter((old) => !OWN_COMMENT.test(old)), text];
  };
  if (review.moves.length > 0) comment(0, describeAccuracy(review));
  for (const { ply, loss, mark, best } of review.moves) {
    comment(ply, `${mark ? `${mark}: ` : ""}loss ${loss.toFixed(1)}`);
    if (!mark) continue;
    const { glyphs } = line[ply];
    if (glyphs.every((glyph) => glyph > LAST_MOVE_GLYPH)) glyphs.unshift(GLYPHS[mark]);
    const before = line[ply - 1];
    if (before.children.some(({ move }) => move && sameMove(move, best.moves[0]))) continue;
    best.moves.slice(0, SHOWN_PLIES).reduce((node, move) => game.add(node, move), before);
  }
}
