import { type GameNode, type Move, type Seat, sameMove } from "@halma/core";
import { checkArgument } from "@halma/core/errors";
import { packedOf } from "@halma/core/movegen";
import { seatsOf, twinOf } from "@halma/core/rules";
import { DEFAULT_LIMITS, type Limits, withDefault } from "../budget.js";
import { accuracyOf } from "./accuracy.js";
import { Analyser, type Knowledge } from "./analyse.js";
import type { Line } from "./describe.js";

export type Mark = "inaccuracy" | "mistake" | "blunder";

export interface ReviewedMove {
  readonly ply: number;
  readonly seat: Seat;
  readonly move: Move;
  /** How many moves it gave away against the best one. */
  readonly loss: number;
  readonly mark: Mark | null;
  /** By seat, after the move. */
  readonly winChances: readonly number[];
  readonly best: Line;
}

export interface Review {
  /** Without passes and withdrawals. */
  readonly moves: readonly ReviewedMove[];
  /** By seat, from 0 to 1: the average of e to the minus loss. Null for a seat that did not move. */
  readonly accuracy: readonly (number | null)[];
}

/** The limits are for each search, of which a move takes up to two. */
export interface ReviewOptions extends Limits, Knowledge {
  /** Ends the review early; the promise then gives the moves done so far. */
  readonly signal?: AbortSignal;
  readonly onMove?: (move: ReviewedMove) => void;
}

/** A move earns a mark by the moves or by the chance of winning that it gives away, whichever is worse. */
const MARKS: readonly { readonly mark: Mark; readonly loss: number; readonly chance: number }[] = [
  { mark: "blunder", loss: 3, chance: 0.3 },
  { mark: "mistake", loss: 1.8, chance: 0.2 },
  { mark: "inaccuracy", loss: 0.95, chance: 0.1 },
];

/** With this chance or less a game is lost whatever is played, and no move is marked. The same goes for a won game. */
const DECIDED = 0.02;

/** Judges each move of a line, such as a game's `mainLine()`. By default a search gets 30,000 nodes. */
export async function review(line: readonly GameNode[], options: ReviewOptions = {}): Promise<Review> {
  checkArgument("line", line);
  const { signal, onMove, network, tablebase } = options;
  const limits = { ...withDefault(options, DEFAULT_LIMITS.review), signal };
  const analyser = new Analyser(1, { network, tablebase });
  const moves: ReviewedMove[] = [];
  for (const { parent, move, ply } of line) {
    if (!parent || move?.kind !== "move") continue;
    const twin = twinOf(parent.position, move) ?? move;
    const isPlayed = ({ moves: [some] }: Line): boolean => sameMove(some, move) || sameMove(some, twin);
    // The first search is the one that `analyse` makes, so what that calls best is never marked.
    analyser.newGame(1);
    const first = await analyser.analyse(parent.position, limits);
    // The second scores the best move and the played one on equal terms.
    const pair = [first.best ?? move, move].map(packedOf);
    const { lines } = isPlayed(first.lines[0])
      ? first
      : await analyser.analyse(parent.position, { ...limits, lines: 2 }, pair);
    if (signal?.aborted) break;
    const seat = parent.position.turn;
    const [best] = lines;
    const { score, winChances } = lines.find(isPlayed) ?? best;
    const loss = Number(Math.max(0, best.score - score).toFixed(2));
    const chance = best.winChances[seat] - winChances[seat];
    const earned = MARKS.find((least) => loss >= least.loss || chance >= least.chance);
    const isDecided = best.winChances[seat] <= DECIDED || winChances[seat] >= 1 - DECIDED;
    const mark = earned && !(isDecided && winChances.length > 1) ? earned.mark : null;
    moves.push({ ply, seat, move, loss, mark, winChances, best });
    onMove?.(moves[moves.length - 1]);
  }
  const seats = seatsOf(line[0].position.variant);
  return { moves, accuracy: seats.map((seat) => accuracyOf(moves.filter((move) => move.seat === seat))) };
}
