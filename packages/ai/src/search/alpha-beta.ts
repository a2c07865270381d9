import type { Seat, Variant } from "@halma/core";
import { type Board, type PackedMove, packWithSeat } from "@halma/core/movegen";
import { sideOf } from "@halma/core/rules";
import { MovePicker, NO_MOVE } from "./move-picker.js";
import { INFINITE, isDecisive, isSettled, MAX_PLY, settledScore, WIN } from "./score.js";
import type { SearchBoard } from "./search-board.js";
import { EXACT, LOWER_BOUND, MISS, type TranspositionTable, UPPER_BOUND } from "./transposition-table.js";

/** Returned in place of a score by a node whose moves have yet to be searched. */
const OPEN = 3 * WIN;

/** How thoroughly a move is being searched. One that looks good is searched again at the next stage. */
const REDUCED = 0;
const NULL_WINDOW = 1;
const FULL_WINDOW = 2;

/** With more than two players: whether all the opponents try their best, or only one of them in each round. */
export type Opposition = "paranoid" | "opps";

/** Moves tried at a node, and how many more for each ply of depth below it. */
const WIDTH = 6;
const WIDTH_PER_PLY = 4;
const EVERY_MOVE = 0xffff;
/** Late move reductions: after this many moves, the rest are first searched less deep. */
const UNREDUCED_MOVES = 4;
const REDUCTION = 2;
/** Reverse futility pruning applies up to this depth, with a margin of this many moves for each ply. */
const REVERSE_FUTILITY_DEPTH = 3;
const REVERSE_FUTILITY_MARGIN = 0.15;
/** A rival with this few pieces outside its goal is not to be kept out of it. */
const NEARLY_HOME = 3;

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
  tried = 0;
  move: PackedMove = NO_MOVE;

  stage = FULL_WINDOW;
  /** Whether an opponent has played something other than its first choice since the root's seat last moved. */
  hasDeviated = false;
  width = 0;
  /** The last move to cause a cut-off at this ply. */
  killer: PackedMove = NO_MOVE;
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
  private seat: Seat = 0;
  /** The deepest open frame, or 0 when no search is under way. The root itself is the caller's. */
  private ply = 0;
  private readonly frames: Frame[];
  private readonly mayBeBlocking: boolean;
  private readonly board: Board;

  constructor(
    private readonly searchBoard: SearchBoard,
    private readonly table: TranspositionTable,
    private readonly opposition: Opposition,
  ) {
    this.board = searchBoard.board;
    const { variant } = this.board;
    const { win, teams, playOn } = variant;
    this.mayBeBlocking = win === "own" && !teams && !playOn;
    this.frames = Array.from({ length: MAX_PLY + 1 }, () => new Frame(variant));
  }

  forgetKillers(): void {
    for (const frame of this.frames) frame.killer = NO_MOVE;
  }

  /** Starts on the board's position, one move below a root at which `seat` was to move. */
  begin(seat: Seat, depth: number, alpha: number, beta: number): void {
    this.seat = seat;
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

  /** Returns the node's score, or OPEN. Scores here, as between all frames, are from the view of the root's side. */
  private enter(ply: number, depth: number, alpha: number, beta: number): number {
    const { board, searchBoard, table, seat } = this;
    const frame = this.frames[ply];
    const isNullWindow = beta - alpha === 1;
    this.nodes++;
    frame.lineLength = 0;

    // Step 1. The end of the game, or of the search.
    if (board.done.length > 0 && isSettled(board, seat)) return settledScore(board, seat, ply);
    if (this.mayBeBlocking && this.isOnlyBlocking()) return ply - WIN;
    if (depth <= 0 || ply === MAX_PLY) return searchBoard.evaluate(seat);

    // Step 2. Turn the window to the view of the side to move. `0 - x` avoids a negative zero, which is no integer to V8.
    const sign = sideOf(board.variant, board.turn) === sideOf(board.variant, seat) ? 1 : -1;
    frame.sign = sign;
    frame.alpha = frame.originalAlpha = sign > 0 ? alpha : 0 - beta;
    frame.beta = sign > 0 ? beta : 0 - alpha;
    const parent = this.frames[ply - 1];
    const parentDeviates = parent.hasDeviated || (parent.sign < 0 && parent.tried > 1);
    frame.hasDeviated = this.opposition === "opps" && board.turn !== seat && parentDeviates;

    // Step 3. A cut-off from the transposition table.
    const entry = table.find(board.hashLow, this.hashHigh(frame));
    if (entry !== MISS && isNullWindow && table.depthOf(entry) >= depth) {
      const score = table.scoreOf(entry, ply);
      const boundNeeded = score >= frame.beta ? LOWER_BOUND : UPPER_BOUND;
      if (table.boundOf(entry) & boundNeeded) return Math.imul(sign, score);
    }

    // Step 4. Reverse futility pruning: near the leaves, an evaluation far above beta is taken as a cut-off.
    const { moveValue } = searchBoard.evaluator;
    if (isNullWindow && depth <= REVERSE_FUTILITY_DEPTH && moveValue > 0 && !isDecisive(beta)) {
      const evaluation = searchBoard.evaluate(seat);
      const margin = REVERSE_FUTILITY_MARGIN * (1 + depth) * moveValue;
      if (Math.imul(sign, evaluation) - margin >= frame.beta) return evaluation;
    }

    // Step 5. Order the moves, and decide how many to try.
    frame.depth = depth;
    frame.best = -INFINITE;
    frame.move = frame.bestMove = NO_MOVE;
    frame.tried = 0;
    frame.width = frame.hasDeviated && sign < 0 ? 1 : WIDTH + WIDTH_PER_PLY * depth;
    // Under opponent pruning an opponent's first choice must be its own best move, not the one that hurts most.
    const usesHashMove = sign > 0 || this.opposition === "paranoid";
    const hashMove = usesHashMove && entry !== MISS ? table.moveOf(entry) : NO_MOVE;
    frame.picker.fill(searchBoard, hashMove, usesHashMove ? frame.killer : NO_MOVE);
    return OPEN;
  }

  /** Step 6. Make the next move. After the first it gets a null window, and if it comes late, a reduction too. */
  private makeNextMove(frame: Frame): boolean {
    if (frame.alpha >= frame.beta) return false;
    frame.move = frame.tried < frame.width ? frame.picker.next() : NO_MOVE;
    if (frame.move === NO_MOVE) {
      if (!this.needsEveryMove(frame)) return false;
      frame.width = EVERY_MOVE;
      frame.picker.fillWithAll(this.searchBoard);
      frame.move = frame.picker.next();
    }
    this.searchBoard.make(frame.move);
    if (frame.tried === 0 || frame.depth === 1) frame.stage = FULL_WINDOW;
    else frame.stage = frame.tried >= UNREDUCED_MOVES && frame.depth >= 3 ? REDUCED : NULL_WINDOW;
    frame.tried++;
    return true;
  }

  /** One of two players has not lost until the moves that were left out have been tried too. */
  private needsEveryMove({ best, width }: Frame): boolean {
    return best < 0 && isDecisive(best) && width !== EVERY_MOVE && this.board.variant.players === 2;
  }

  /** Step 7. Search it. */
  private enterChild({ sign, depth, alpha, beta, stage }: Frame): number {
    const childDepth = depth - 1 - (stage === REDUCED ? REDUCTION : 0);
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
      else if (frame.tried > 1) frame.killer = frame.move;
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
    const { sign, best, bestMove, originalAlpha, beta, depth } = frame;
    const bound = best >= beta ? LOWER_BOUND : best <= originalAlpha ? UPPER_BOUND : EXACT;
    this.table.store(this.board.hashLow, this.hashHigh(frame), bestMove, best, bound, depth, this.ply--);
    return Math.imul(sign, best);
  }

  /** A score depends on whose search it is, and under a limit on the round too. */
  private hashHigh({ hasDeviated }: Frame): number {
    const { variant, round } = this.board;
    const hasLimit = variant.homeLimit !== null || variant.moveLimit !== null;
    const context = 2 * (hasLimit ? round : 0) + (hasDeviated ? 1 : 0);
    return this.board.hashHigh ^ packWithSeat(context, this.seat);
  }

  /** Whether a rival lacks only the squares that the root's seat stands on. That counts as lost, so blocking never pays. */
  private isOnlyBlocking(): boolean {
    const { board, seat } = this;
    const { piecesEach } = board.topology;
    for (let rival = 0; rival < board.variant.players; rival++) {
      const missing = piecesEach - board.piecesInGoal(rival);
      if (missing > NEARLY_HOME || missing === piecesEach || rival === seat) continue;
      if (missing === board.piecesInGoal(seat, rival)) return true;
    }
    return false;
  }
}
