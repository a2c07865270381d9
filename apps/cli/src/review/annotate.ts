import { lossesByPhase, PHASES, type PhaseLosses, type Reason, type ReasonKind } from "@halma/ai/coach";
import { explain, writeNote, writeReviewed } from "@halma/analysis/marks";
import type { ReviewReport } from "@halma/analysis/reports";
import { type Game, seatName, squareName } from "@halma/core";
import { plural } from "@halma/core/errors";
import { formatMove } from "@halma/notation";
import { percent } from "@halma/report";
import type { BookExit, OpeningBook } from "@halma/tournament/book";

interface Parts {
  readonly squares: string;
  readonly seat: string;
  readonly number: number;
}

const SENTENCES: Readonly<Record<ReasonKind, (parts: Parts) => string>> = {
  "closed-goal": () => "It walls a rival's piece into the goal, which can then never be filled.",
  "home-limit": ({ number }) =>
    `It leaves ${plural(number, "piece")} at home, too many to get out before the home limit.`,
  "move-limit": ({ number }) =>
    `A way home in ${plural(number, "move")} met the move limit. After this move the engine finds none that does.`,
  finish: ({ number }) => `It misses a finish in ${plural(number, "move")} that nobody could stop.`,
  chain: ({ squares }) => `A longer chain was there: ${squares}.`,
  gift: ({ seat, squares }) => `It hands ${seat} a ladder: ${squares}.`,
  block: ({ seat, squares }) => `It lets ${seat} play ${squares}, which the better move stops.`,
  "broken-ladder": ({ squares }) => `It breaks the player's own ladder ${squares}.`,
  ladder: ({ squares }) => `The better move builds a ladder: ${squares}.`,
  straggler: ({ squares }) => `It leaves the last piece behind on ${squares}, with none of its own beside it.`,
  way: ({ number }) =>
    `There was a way home in ${plural(number, "move")}. After this move the engine finds only longer ones.`,
  "no-gain": () => "It gains no ground, and the better move does.",
  "small-gain": () => "The better move gains at least twice as much ground.",
  "fewer-jumps": ({ squares }) =>
    `After the better move, the next one can gain more ground by jumping, as in ${squares}.`,
  "rival-jumps": ({ seat, squares }) => `It leaves ${seat} more ground to gain by jumping, as in ${squares}.`,
};

function describeReason({ kind, path, seat, count: number }: Reason): string {
  return SENTENCES[kind]({ squares: path.map(squareName).join("-"), seat: seatName(seat), number });
}

function describeLosses(losses: readonly PhaseLosses[]): string {
  const ofSeat = (own: PhaseLosses, seat: number): string =>
    `${seatName(seat)} ${PHASES.map((phase) => own[phase].toFixed(1)).join("/")}`;
  return `Moves lost in ${PHASES.join("/")}: ${losses.map(ofSeat).join(", ")}`;
}

/** One game of what `halma review --json` prints. */
export interface CoachedReview extends ReviewReport {
  readonly moves: readonly (ReviewReport["moves"][number] & {
    readonly reason: { readonly kind: ReasonKind; readonly text: string } | null;
  })[];
  /** By seat. */
  readonly losses: readonly PhaseLosses[];
  /** The move from the last position that the book has, and the book's best if that move is none of its own. */
  readonly leftBook: { readonly ply: number; readonly instead: string | null } | null;
}

export function describeAccuracy({ accuracy }: ReviewReport): string {
  return `Accuracy: ${accuracy.flatMap((share, seat) => (share === null ? [] : `${seatName(seat)} ${percent(share)}`)).join(", ")}`;
}

function describeExit({ node, instead }: BookExit): string {
  const mover = seatName(node.parent?.position.turn ?? 0);
  return instead ? `${mover} leaves the book, which has ${formatMove(instead)}.` : "The book ends here.";
}

/** Writes a review into a game. The author's own comments and glyphs stay; an earlier review's comments go. */
export function annotate(game: Game, review: ReviewReport, book: OpeningBook | undefined): CoachedReview {
  const line = game.mainLine();
  const losses = lossesByPhase(line, review.moves);
  const exit = book?.exitOf(line);
  if (review.moves.length > 0) writeNote(line[0], `${describeAccuracy(review)}. ${describeLosses(losses)}.`);
  const moves = review.moves.map((move) => {
    const node = line[move.ply];
    const reason = explain(node, move);
    const words = [
      move.mark && `${move.mark}: loss ${move.loss.toFixed(1)}.`,
      reason && describeReason(reason),
      exit?.node === node && describeExit(exit),
    ];
    writeReviewed(game, node, move, reason, words.filter(Boolean).join(" "));
    return { ...move, reason: reason ? { kind: reason.kind, text: describeReason(reason) } : null };
  });
  const leftBook = exit ? { ply: exit.node.ply, instead: exit.instead ? formatMove(exit.instead) : null } : null;
  return { ...review, moves, losses, leftBook };
}
