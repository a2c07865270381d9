import { type ReviewReport, writeMark } from "@halma/analysis/reports";
import { type Game, seatName } from "@halma/core";
import { percent } from "@halma/report";

const OWN_COMMENT = /^(\w+: )?loss \d+\.\d$|^Accuracy: /;

export function describeAccuracy({ accuracy }: ReviewReport): string {
  return `Accuracy: ${accuracy.flatMap((share, seat) => (share === null ? [] : `${seatName(seat)} ${percent(share)}`)).join(", ")}`;
}

/** Writes a review into a game. The author's own comments and glyphs stay; an earlier review's comments go. */
export function annotate(game: Game, review: ReviewReport): void {
  const line = game.mainLine();
  const comment = (ply: number, text: string): void => {
    line[ply].comments = [...line[ply].comments.filter((old) => !OWN_COMMENT.test(old)), text];
  };
  if (review.moves.length > 0) comment(0, describeAccuracy(review));
  for (const move of review.moves) {
    comment(move.ply, `${move.mark ? `${move.mark}: ` : ""}loss ${move.loss.toFixed(1)}`);
    writeMark(game, line[move.ply], move);
  }
}
