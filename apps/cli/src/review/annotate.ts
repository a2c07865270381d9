import { lossesByPhase, PHASES, type PhaseLosses, type Reason, type ReasonKind } from "@halma/ai/coach";
import { explain, shapesOfReason } from "@halma/analysis/marks";
import { type ReviewReport, writeMark } from "@halma/analysis/reports";
import { type Game, seatName, squareName } from "@halma/core";
import { plural } from "@halma/core/errors";
import { digestOf } from "@halma/node/files";
import { withShapes } from "@halma/notation/diagram";
import { tidy } from "@halma/notation/reading";
import { percent } from "@halma/report";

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
  "fewer-jumps": ({ squares }) => `The better move leaves the pieces more ground to gain by jumping, as in ${squares}.`,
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

const LOSS_COMMAND = /\[%loss [\d.]+\]/g;
const NOTE_COMMAND = /\[%review (\w+)\]/;

const checksumOf = (words: string): string => digestOf(tidy(words)).slice(0, 4);

/** A review's words carry their checksum, by which a later review knows that nobody has added to them. */
const noteOf = (words: string): string => `[%review ${checksumOf(words)}] ${words}`;

function withoutReview(comment: string): string {
  const words = comment.replace(LOSS_COMMAND, "").replace(NOTE_COMMAND, "");
  return NOTE_COMMAND.exec(comment)?.[1] === checksumOf(words) ? "" : tidy(words);
}

/** One game of what `halma review --json` prints. */
export interface CoachedReview extends ReviewReport {
  readonly moves: readonly (ReviewReport["moves"][number] & {
    readonly reason: { readonly kind: ReasonKind; readonly text: string } | null;
  })[];
  /** By seat. */
  readonly losses: readonly PhaseLosses[];
}

export function describeAccuracy({ accuracy }: ReviewReport): string {
  return `Accuracy: ${accuracy.flatMap((share, seat) => (share === null ? [] : `${seatName(seat)} ${percent(share)}`)).join(", ")}`;
}

/** Writes a review into a game. The author's own comments and glyphs stay; an earlier review's comments go. */
export function annotate(game: Game, review: ReviewReport): CoachedReview {
  const line = game.mainLine();
  const comment = (ply: number, ...texts: string[]): void => {
    line[ply].comments = [...line[ply].comments.map(withoutReview).filter(Boolean), ...texts];
  };
  const losses = lossesByPhase(line, review.moves);
  if (review.moves.length > 0) comment(0, noteOf(`${describeAccuracy(review)}. ${describeLosses(losses)}.`));
  const moves = review.moves.map((move) => {
    const reason = explain(line[move.ply], move);
    const loss = move.loss.toFixed(1);
    const verdict = `${move.mark}: loss ${loss}.`;
    const words = reason ? withShapes([`${verdict} ${describeReason(reason)}`], shapesOfReason(reason)) : [verdict];
    comment(move.ply, `[%loss ${loss}]${move.mark ? ` ${noteOf(words.join(" "))}` : ""}`);
    writeMark(game, line[move.ply], move);
    return { ...move, reason: reason ? { kind: reason.kind, text: describeReason(reason) } : null };
  });
  return { ...review, moves, losses };
}
