// Why a move was worse than the engine's. Each reason is a fact about the position, which anyone can check on the board.
import type { Move, PieceMove, Position, Seat, Square } from "@halma/core";
import {
  Board,
  checkMove,
  listMoves,
  moveFrom,
  moveTo,
  type PackedMove,
  packMove,
  playOn,
  unpackMove,
} from "@halma/core/movegen";
import { isFinished, seatsOf, sideOf, strandedSeats } from "@halma/core/rules";
import { cellOf, distancesOf, tableIndex } from "@halma/core/topology";
import { hasPassed } from "../race/contact.js";

/** A move with its whole path, and how much it does. */
export interface Advance {
  readonly packed: PackedMove;
  readonly move: PieceMove;
  /** Towards the goal's corner, along both axes. */
  readonly gain: number;
  /** 0 for a step. */
  readonly jumps: number;
}

function gainOf({ variant }: Board, seat: Seat, move: PackedMove): number {
  const { toCorner } = distancesOf(variant);
  return toCorner[tableIndex(seat, moveFrom(move))] - toCorner[tableIndex(seat, moveTo(move))];
}

/** Asks about the board as if it were a seat's turn. */
function asIfToMove<Answer>(board: Board, seat: Seat, ask: () => Answer): Answer {
  const { turn } = board;
  board.turn = seat;
  const answer = ask();
  board.turn = turn;
  return answer;
}

const canPlay = (board: Board, seat: Seat, move: PackedMove): boolean =>
  asIfToMove(board, seat, () => listMoves(board).includes(move));

/** The move must be legal for the seat. */
export function advanceOf(board: Board, seat: Seat, packed: PackedMove): Advance {
  const move = asIfToMove(board, seat, () => checkMove(board, unpackMove(board, packed))) as PieceMove;
  const isStep = move.path.length === 2 && board.topology.distance(move.from, move.to) === 1;
  return { packed, move, gain: gainOf(board, seat, packed), jumps: isStep ? 0 : move.path.length - 1 };
}

/** The move that gains a seat the most ground. Pieces that are in their goal already do not count. */
export function longestAdvance(board: Board, seat: Seat): Advance | undefined {
  if (board.isOver || !board.isActive(seat)) return undefined;
  const { owner, topology } = board;
  const moves = asIfToMove(board, seat, () => listMoves(board)).filter(
    (move) =>
      owner[moveFrom(move)] === seat && topology.goalOwner[moveFrom(move)] !== seat && gainOf(board, seat, move) > 0,
  );
  if (moves.length === 0) return undefined;
  return advanceOf(
    board,
    seat,
    moves.reduce((best, move) => (gainOf(board, seat, move) > gainOf(board, seat, best) ? move : best)),
  );
}

export type ReasonKind =
  /** The move walls a rival's piece into the mover's own goal. */
  | "closed-goal"
  /** It leaves `count` pieces at home, more than there are moves left. The better move does not. */
  | "home-limit"
  /** The better line finishes within the move limit, in `count` moves, and has less time to spare than the move lost. */
  | "move-limit"
  /** The better move finishes by force in `count` moves. */
  | "finish"
  /** The better move is a longer chain, of `count` jumps. */
  | "chain"
  /** The move makes a chain possible for a rival. */
  | "gift"
  /** A rival has a chain, which the better move prevents. */
  | "block"
  /** The mover had a chain, which the move makes impossible. */
  | "broken-ladder"
  /** The better move makes a chain possible for the mover. */
  | "ladder"
  /** The better move brings up the last piece, which the move leaves with no piece of its own beside it. */
  | "straggler"
  /** The better line gets home in `count` moves, in a race. */
  | "way"
  /** The move gains no ground, and the better one does. */
  | "no-gain"
  /** The better move gains at least twice as much ground. */
  | "small-gain"
  /** After the better move, the mover's pieces together could gain more ground by jumping. */
  | "fewer-jumps"
  /** After the move, a rival's could. */
  | "rival-jumps";

export interface Reason {
  readonly kind: ReasonKind;
  /** What to show: a chain, or one piece's square. Empty if the two moves say it all. */
  readonly path: readonly Square[];
  /** Whose chain or piece that is. */
  readonly seat: Seat;
  readonly count: number;
}

/** A move, and what the engine would have played. */
export interface Comparison {
  readonly position: Position;
  readonly played: PieceMove;
  readonly bestLine: readonly Move[];
  /** Whether the mover's finish in that line has been proved. */
  readonly isForced: boolean;
  /** In moves. */
  readonly loss: number;
}

/** One of the two moves, and the board after it. */
interface Choice extends Advance {
  readonly after: Board;
}

/** A single jump is no chain. */
const MIN_JUMPS = 2;

function choiceOf(position: Position, { from, to }: PieceMove): Choice {
  const after = new Board(position);
  const advance = advanceOf(after, position.turn, packMove(from, to));
  after.make(advance.packed);
  return { ...advance, after };
}

/** How many moves the mover makes in a line until it has finished, if it does. */
function movesToFinish(position: Position, line: readonly Move[]): number | undefined {
  const board = new Board(position);
  let count = 0;
  for (const move of line) {
    if (board.turn === position.turn) count++;
    playOn(board, move);
    if (isFinished(board.done, position.turn)) return count;
  }
  return undefined;
}

function ruleReason(
  { position, bestLine, isForced, loss }: Comparison,
  played: Choice,
  best: Choice,
): Reason | undefined {
  const { variant, turn: seat, round } = position;
  const { homeLimit, moveLimit } = variant;
  const reason = (kind: ReasonKind, count = 0): Reason => ({ kind, path: [], seat, count });
  const isStranded = ({ after }: Choice): boolean => strandedSeats(after).includes(seat);
  if (isStranded(played) && !isStranded(best)) return reason("closed-goal");

  // A seat that the limit has put out has no pieces on the board, so those at home are counted from before.
  const { homeOwner } = played.after.topology;
  const atHome = ({ move }: Choice): number =>
    position.pieces[seat].filter((square) => homeOwner[square === move.from ? move.to : square] === seat).length;
  const isLate = (choice: Choice): boolean => homeLimit !== null && atHome(choice) > Math.max(0, homeLimit - round);
  if (isLate(played) && !isLate(best)) return reason("home-limit", atHome(played));

  const count = movesToFinish(position, bestLine);
  if (count === undefined) return undefined;
  if (moveLimit !== null && round + count - 1 + Math.round(loss) > moveLimit) return reason("move-limit", count);
  return isForced ? reason("finish", count) : undefined;
}

/** Of the chains that one move has or allows and the other does not, the one that makes the most difference. */
export function chainReason(position: Position, playedMove: PieceMove, bestMove: PieceMove): Reason | undefined {
  const { variant, turn } = position;
  const before = new Board(position);
  const [played, best] = [choiceOf(position, playedMove), choiceOf(position, bestMove)];
  // More than a step's worth. Only a diagonal one gains on both axes.
  let largest = variant.directions === 8 ? 2 : 1;
  let reason: Reason | undefined;
  const consider = (kind: ReasonKind, seat: Seat, chain: Advance, rest: Advance | undefined): void => {
    const difference = chain.gain - (rest?.gain ?? 0);
    if (chain.jumps < MIN_JUMPS || difference <= largest) return;
    largest = difference;
    reason = { kind, path: chain.move.path, seat, count: chain.jumps };
  };

  if (best.jumps > played.jumps) consider("chain", turn, best, played);
  for (const rival of seatsOf(variant).filter((seat) => sideOf(variant, seat) !== sideOf(variant, turn))) {
    const chain = longestAdvance(played.after, rival);
    if (chain)
      consider(
        canPlay(before, rival, chain.packed) ? "block" : "gift",
        rival,
        chain,
        longestAdvance(best.after, rival),
      );
  }
  const next = longestAdvance(best.after, turn);
  const nextAfterPlayed = longestAdvance(played.after, turn);
  // A chain that only waits a turn is no loss.
  if (next && best.gain + next.gain > played.gain + (nextAfterPlayed?.gain ?? 0)) {
    if (!canPlay(before, turn, next.packed)) consider("ladder", turn, next, nextAfterPlayed);
    else if (next.move.from !== played.move.from) consider("broken-ladder", turn, next, nextAfterPlayed);
  }
  return reason;
}

function stragglerReason({ variant, turn: seat, pieces }: Position, played: Choice, best: Choice): Reason | undefined {
  const { topology, owner } = played.after;
  const { toCorner } = distancesOf(variant);
  const { from } = best.move;
  const isLast = pieces[seat].every((square) => toCorner[tableIndex(seat, square)] <= toCorner[tableIndex(seat, from)]);
  const isAlone = topology.touching(from).every((square) => owner[cellOf(square)] !== seat);
  const isLeft = isLast && isAlone && best.gain > 0 && played.move.from !== from;
  return isLeft ? { kind: "straggler", path: [from], seat, count: 0 } : undefined;
}

/** By the cell of each piece that has one: the jump or chain that gains the most. */
function openJumps(board: Board, seat: Seat): Map<number, Advance> {
  const jumps = new Map<number, Advance>();
  if (board.isOver || !board.isActive(seat)) return jumps;
  for (const move of asIfToMove(board, seat, () => listMoves(board))) {
    const from = moveFrom(move);
    if (board.owner[from] !== seat || gainOf(board, seat, move) <= (jumps.get(from)?.gain ?? 0)) continue;
    const advance = advanceOf(board, seat, move);
    if (advance.jumps > 0) jumps.set(from, advance);
  }
  return jumps;
}

/** How much more a seat's open jumps gain on one board than on another, and the one that has gained the most. */
function surplusOf(seat: Seat, richer: Board, poorer: Board): { seat: Seat; ground: number; example?: Advance } {
  const [more, fewer] = [openJumps(richer, seat), openJumps(poorer, seat)];
  const groundOf = (jumps: Map<number, Advance>): number =>
    [...jumps.values()].reduce((sum, { gain }) => sum + gain, 0);
  const extraOf = ({ packed, gain }: Advance): number => gain - (fewer.get(moveFrom(packed))?.gain ?? 0);
  const [example] = [...more.values()].sort((a, b) => extraOf(b) - extraOf(a));
  return { seat, ground: groundOf(more) - groundOf(fewer), example };
}

/** Most quiet moves are better for many small jumps, and for no single long chain. The balance must favour the better move too. */
function jumpsReason({ variant, turn }: Position, played: Choice, best: Choice): Reason | undefined {
  const rivals = seatsOf(variant).filter((seat) => sideOf(variant, seat) !== sideOf(variant, turn));
  const own = surplusOf(turn, best.after, played.after);
  const others = rivals.map((rival) => surplusOf(rival, played.after, best.after));
  const balance = others.reduce((sum, { ground }) => sum + ground / rivals.length, own.ground);
  const [{ seat, ground, example }] = [own, ...others].sort((a, b) => b.ground - a.ground);
  if (balance <= 0 || !example) return undefined;
  return { kind: seat === turn ? "fewer-jumps" : "rival-jumps", path: example.move.path, seat, count: ground };
}

/** The weightiest reason that holds, if any does. */
export function reasonFor(comparison: Comparison): Reason | undefined {
  const { position, bestLine, loss } = comparison;
  const [bestMove] = bestLine;
  if (bestMove.kind !== "move") return undefined;
  const [played, best] = [choiceOf(position, comparison.played), choiceOf(position, bestMove)];
  const found =
    ruleReason(comparison, played, best) ??
    chainReason(position, played.move, best.move) ??
    stragglerReason(position, played, best);
  if (found) return found;
  const count = hasPassed(new Board(position)) && Math.round(loss) >= 1 ? movesToFinish(position, bestLine) : undefined;
  if (count !== undefined) return { kind: "way", path: [], seat: position.turn, count };
  if (best.gain <= 0 || best.gain < 2 * played.gain) return jumpsReason(position, played, best);
  return { kind: played.gain > 0 ? "small-gain" : "no-gain", path: [], seat: position.turn, count: 0 };
}
