import type { Seat, Variant } from "@halma/core";
import { type Board, type PackedMove, packWithSeat } from "@halma/core/movegen";
import { dependsOnRound, sideOf } from "@halma/core/rules";
import type { MemoryOptions } from "./algorithm.js";
import { MovePicker, NO_MOVE } from "./move-picker.js";
import { fromNode, fromRoot, INFINITE, isDecisive, isSettled, MAX_PLY, settledScore, WIN } from "./score.js";
import type { SearchBoard } from "./search-board.js";
import { EXACT, LOWER_BOUND, MEGABYTE, TranspositionTable, UPPER_BOUND } from "./transposition-table.js";

/** Returned in place of a score by a node whose moves have yet to be searched. */
const OPEN = 3 * WIN;

/** How thoroughly a move is being searched. One that looks good is searched again at the next stage. */
const REDUCED = 0;
const NULL_WINDOW = 1;
const FULL_WINDOW = 2;

/** With more than two players: whether all the opponents try their best, or only one of them in each round. */
export type Opposition = "paranoid" | "opps";

/** Moves tried at a node, and how many more for each ply of depth below it. */
const WIDTH = 3;
const WIDTH_PER_PLY = 6;
const EVERY_MOVE = 0xffff;
/** These are in multiples of the evaluation's uncertainty. */
const FUTILITY_MARGIN = 1.6;
const FUTILITY_MARGIN_PER_PLY = 0.35;
const GAP_PER_REDUCTION = 1.5;
const MOVES_PER_REDUCTION = 7;
/** From this depth on, a thread puts off a move that another is searching. */
const SHARED_DEPTH = 2;

/** How many plies a move loses, by how much worse than the best it looks, and by how many look better. */
export const reductionOf = (gap: number, index: number, uncertainty: number): number =>
  Math.max(0, (gap / (GAP_PER_REDUCTION * uncertainty)) | 0) + ((index / MOVES_PER_REDUCTION) | 0);

/** A node on the current line. Its scores are from the view of the side to move there. */
class Frame {
  /** 1 where the root's side moves, -1 where an opponent does. */
  sign = 1;
  depth = 0;
  alpha = 0;
  beta = 0;
  originalAlpha = 0;
  best = 0;
  bestMove: PackedMove = NO_MOVE;
  hashMove: PackedMove = NO_MOVE;
  width = 0;
  /** The move on the board, and how it is being searched. */
  move: PackedMove = NO_MOVE;
  tried = 0;
  stage = FULL_WINDOW;
  reduction = 0;
  /** The moves that another thread was searching when their turn came. */
  deferred: Pick<Frame, "move" | "reduction">[] = [];
  /** Whether an opponent has played something other than its first choice since the root's seat last moved. */
  hasDeviated = false;
  /** The best line from here. */
  readonly line: Uint16Array = new Uint16Array(MAX_PLY);
  lineLength = 0;
  readonly picker: MovePicker;

  constructor(variant: Variant) {
    this.picker = new MovePicker(variant);
  }
}

/**
 * Principal variation search of one side against all the others. It keeps its own stack of frames instead of
 * recursing, so it can pause after any node and go on later with the same result.
 */
export class AlphaBeta {
  nodes = 0;
  /** The result for the root's side, once `advance` has returned true. */
  score = 0;
  readonly table: TranspositionTable;
  /** Moves of a race can be made in almost any order, so a search meets many positions again. */
  readonly evaluations: TranspositionTable;
  /** The positions that some thread is searching. */
  readonly busy: TranspositionTable;
  private seat: Seat = 0;
  /** What else a position's evaluation depends on. */
  private context = 0;
  /** The deepest open frame, or 0 when no search is under way. The root itself is the caller's. */
  private ply = 0;
  private readonly frames: Frame[];
  private readonly board: Board;
  private readonly isShared: boolean;
  private readonly uncertainty: number;

  constructor(
    private readonly searchBoard: SearchBoard,
    private readonly opposition: Opposition,
    { maxBytes, isShared }: MemoryOptions,
  ) {
    this.board = searchBoard.board;
    this.isShared = isShared;
    this.uncertainty = Math.round(searchBoard.evaluator.uncertainty);
    this.table = new TranspositionTable(maxBytes, isShared);
    this.evaluations = new TranspositionTable(MEGABYTE, isShared);
    this.busy = new TranspositionTable(MEGABYTE, isShared);
    this.frames = Array.from({ length: MAX_PLY + 1 }, () => new Frame(this.board.variant));
  }

  /** Takes the board's position as the root. */
  prepare(): void {
    const { board, searchBoard } = this;
    // The hand-made evaluation keeps the scale of its root.
    const root = searchBoard.network ? 0 : board.hashLow << 9;
    this.seat = board.turn;
    this.context = root ^ packWithSeat(searchBoard.urgentSeats, board.turn);
  }

  /** Starts on the board's position, one move below the root. */
  begin(depth: number, alpha: number, beta: number): void {
    this.score = this.enter(1, depth, alpha, beta);
    this.ply = this.score === OPEN ? 1 : 0;
  }

  /** Searches until it is done, or until `nodes` reaches `limit`. Returns whether it is done. */
  advance(limit: number): boolean {
    while (this.ply > 0 && this.nodes < limit) {
      const frame = this.frames[this.ply];
      // A move that is still on the board is due to be searched again.
      const hasMove = frame.move !== NO_MOVE || this.makeNextMove(frame);
      const score = hasMove ? this.enterChild(frame) : this.leave(frame);
      if (score === OPEN) this.ply++;
      else if (this.ply === 0) this.score = score;
      else this.takeChildScore(this.frames[this.ply], score);
    }
    return this.ply === 0;
  }

  /** The best line of the search just done. */
  line(): PackedMove[] {
    return Array.from(this.frames[1].line.subarray(0, this.frames[1].lineLength));
  }

  /** Whether another thread is searching the board's position. */
  isBusy(): boolean {
    return this.isShared && this.busy.find(this.board.hashLow, this.board.hashHigh) && this.busy.score === 1;
  }

  /** A position at a glance, for the root's side. */
  private evaluate(ply: number): number {
    const { board, searchBoard, evaluations, seat } = this;
    if (board.done.length > 0 && isSettled(board, seat)) return settledScore(board, seat, ply);
    const high = board.hashHigh ^ this.context;
    if (evaluations.find(board.hashLow, high)) return fromRoot(evaluations.score, ply);
    const score = searchBoard.hasSpoiled(seat) ? 0 - WIN : searchBoard.evaluate(seat);
    evaluations.store(board.hashLow, high, score);
    return fromRoot(score, ply);
  }

  /** Returns the node's score, or OPEN. Scores here, as between all frames, are from the view of the root's side. */
  private enter(ply: number, depth: number, alpha: number, beta: number): number {
    const { board, table, seat } = this;
    const frame = this.frames[ply];
    const isNullWindow = beta - alpha === 1;
    this.nodes++;
    frame.lineLength = 0;

    // Step 1. The end of the game, or of the search.
    const evaluation = this.evaluate(ply);
    if (depth <= 0 || ply === MAX_PLY || board.isOver || isDecisive(evaluation)) return evaluation;

    // Step 2. Turn the window to the view of the side to move. `0 - x` avoids a negative zero, which is no integer to V8.
    const sign = sideOf(board.variant, board.turn) === sideOf(board.variant, seat) ? 1 : -1;
    frame.sign = sign;
    frame.alpha = frame.originalAlpha = sign > 0 ? alpha : 0 - beta;
    frame.beta = sign > 0 ? beta : 0 - alpha;
    const parent = this.frames[ply - 1];
    const parentDeviates = parent.hasDeviated || (parent.sign < 0 && parent.tried > 1);
    frame.hasDeviated = this.opposition === "opps" && board.turn !== seat && parentDeviates;

    // Step 3. A cut-off from the transposition table.
    const isKnown = table.find(board.hashLow, this.hashHigh(frame));
    if (isKnown && isNullWindow && table.depth >= depth) {
      const score = fromRoot(table.score, ply);
      if (table.bound & (score >= frame.beta ? LOWER_BOUND : UPPER_BOUND)) return Math.imul(sign, score);
    }

    // Step 4. Futility pruning. The evaluation expects the mover's best, so one far from the window on either side is trusted.
    const margin = (FUTILITY_MARGIN + FUTILITY_MARGIN_PER_PLY * depth) * this.uncertainty;
    if (isNullWindow && !isDecisive(beta) && Math.abs(evaluation - beta) > margin) return evaluation;

    // Step 5. Order the moves, and decide how many to try.
    frame.depth = depth;
    frame.best = -INFINITE;
    frame.move = frame.bestMove = NO_MOVE;
    frame.tried = 0;
    frame.width = frame.hasDeviated && sign < 0 ? 1 : WIDTH + WIDTH_PER_PLY * depth;
    // Under opponent pruning an opponent's first choice must be its own best move, not the one that hurts most.
    const isFree = sign > 0 || this.opposition === "paranoid";
    frame.hashMove = isFree && isKnown ? table.move : NO_MOVE;
    frame.picker.fill(this.searchBoard, frame.width);
    if (frame.deferred.length > 0) frame.deferred = [];
    if (this.isShared && depth >= SHARED_DEPTH) this.busy.store(board.hashLow, board.hashHigh, 1);
    return OPEN;
  }

  /** Step 6. Make the next move. After the first it gets a null window, and if it looks poor, a reduction too. */
  private makeNextMove(frame: Frame): boolean {
    const { picker, depth, tried } = frame;
    if (frame.alpha >= frame.beta) return false;
    frame.move = this.pickMove(frame);
    if (frame.move === NO_MOVE) return this.makeDeferredMove(frame);
    this.searchBoard.make(frame.move);
    const gap = 0 - picker.ranks[picker.taken - 1];
    frame.reduction = tried > 0 && depth > 1 ? reductionOf(gap, tried, this.uncertainty) : 0;
    if (tried === 0 || depth === 1) frame.stage = FULL_WINDOW;
    else frame.stage = frame.reduction > 0 ? REDUCED : NULL_WINDOW;
    frame.tried++;
    if (tried === 0 || depth <= SHARED_DEPTH || !this.isBusy()) return true;
    this.searchBoard.unmake();
    frame.deferred.push({ move: frame.move, reduction: frame.reduction });
    return this.makeNextMove(frame);
  }

  private makeDeferredMove(frame: Frame): boolean {
    const deferred = frame.deferred.shift();
    if (!deferred) return false;
    frame.move = deferred.move;
    frame.reduction = deferred.reduction;
    frame.stage = frame.reduction > 0 ? REDUCED : NULL_WINDOW;
    this.searchBoard.make(frame.move);
    return true;
  }

  private pickMove(frame: Frame): PackedMove {
    const { picker, tried, best } = frame;
    const hashMove = tried === 0 ? picker.take(frame.hashMove) : NO_MOVE;
    if (hashMove !== NO_MOVE) return hashMove;
    const move = tried < frame.width ? picker.next() : NO_MOVE;
    // One of two players has not lost until the moves that were left out have been tried too.
    const seemsLost = best < 0 && isDecisive(best) && this.board.variant.players === 2;
    if (move !== NO_MOVE || !seemsLost || frame.width === EVERY_MOVE) return move;
    frame.width = EVERY_MOVE;
    picker.fill(this.searchBoard, EVERY_MOVE);
    return picker.next();
  }

  /** Step 7. Search it. */
  private enterChild({ sign, depth, alpha, beta, stage, reduction }: Frame): number {
    const childDepth = depth - 1 - (stage === REDUCED ? reduction : 0);
    const ceiling = stage === FULL_WINDOW ? beta : alpha + 1;
    if (sign > 0) return this.enter(this.ply + 1, childDepth, alpha, ceiling);
    return this.enter(this.ply + 1, childDepth, 0 - ceiling, 0 - alpha);
  }

  /** Step 8. A move that beats alpha stays on the board for a fuller search. Any other is unmade, and its score counted. */
  private takeChildScore(frame: Frame, rootScore: number): void {
    const score = Math.imul(frame.sign, rootScore);
    const isUnconfirmed = frame.stage === REDUCED || (frame.stage === NULL_WINDOW && score < frame.beta);
    if (score > frame.alpha && isUnconfirmed) {
      frame.stage++;
      return;
    }
    this.searchBoard.unmake();
    if (score > frame.best) {
      frame.best = score;
      frame.bestMove = frame.move;
    }
    if (score > frame.alpha) {
      frame.alpha = score;
      if (score < frame.beta) this.extendLine(frame);
    }
    frame.move = NO_MOVE;
  }

  private extendLine(frame: Frame): void {
    const child = this.frames[this.ply + 1];
    frame.line[0] = frame.move;
    for (let index = 0; index < child.lineLength; index++) frame.line[index + 1] = child.line[index];
    frame.lineLength = child.lineLength + 1;
  }

  /** Step 9. Store the result in the transposition table. */
  private leave(frame: Frame): number {
    const { board } = this;
    const { sign, best, bestMove, originalAlpha, beta, depth } = frame;
    const bound = best >= beta ? LOWER_BOUND : best <= originalAlpha ? UPPER_BOUND : EXACT;
    this.table.store(board.hashLow, this.hashHigh(frame), fromNode(best, this.ply--), depth, bestMove, bound);
    if (this.isShared && depth >= SHARED_DEPTH) this.busy.store(board.hashLow, board.hashHigh, 0);
    return Math.imul(sign, best);
  }

  /** A score depends on whose search it is, on who must hurry from home, and under a limit on the round too. */
  private hashHigh({ hasDeviated }: Frame): number {
    const { variant, round } = this.board;
    const context =
      (((dependsOnRound(variant) ? round : 0) << 6) | this.searchBoard.urgentSeats) * 2 + (hasDeviated ? 1 : 0);
    return this.board.hashHigh ^ packWithSeat(context, this.seat);
  }
}
