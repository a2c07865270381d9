import type { Seat } from "@halma/core";
import { type Board, MAX_SEATS, type PackedMove, sideOf } from "@halma/core/internal";
import type { Evaluator } from "../eval/evaluator.js";
import { MovePicker, NO_MOVE } from "./move-picker.js";
import { INFINITE, isDecisive, isSettled, MAX_PLY, settledScore, WIN } from "./score.js";
import { AT_LEAST, AT_MOST, EXACT, MISS, type Table } from "./table.js";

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
const WIDTH_A_PLY = 4;
/** After this many moves, the rest are first searched two plies less deep. */
const UNREDUCED_MOVES = 4;
/**
 * Up to this depth, a side rests on its lead unsearched if that is good enough with a cushion of so many moves to
 * spare: reverse futility pruning. It takes an evaluation that a move does not swing, which a model gives.
 */
const DEEPEST_REST = 3;
const CUSHION_A_PLY = 0.15;
/** A rival with this few pieces outside its goal is not to be kept out of it. */
const NEARLY_HOME = 3;

/** A node on the current line. Its scores are from the view of the side to move there. */
class Frame {
  /** 1 where the root's side moves, -1 where an opponent does. */
  sign = 1;
  depth = 0;
  alpha = 0;
  beta = 0;
  firstAlpha = 0;
  best = 0;
  bestMove: PackedMove = NO_MOVE;
  tried = 0;
  move: PackedMove = NO_MOVE;
  undo = 0;
  stage = FULL_WINDOW;
  /** Whether an opponent has played something other than its first choice since the root's seat last moved. */
  hasStrayed = false;
  width = 0;
  /** The last move to cause a cut-off at this ply. */
  killer: PackedMove = NO_MOVE;
  /** The best line from here. */
  readonly line: Uint16Array = new Uint16Array(MAX_PLY);
  lineLength = 0;
  readonly picker: MovePicker;

  constructor(maxMoves: number) {
    this.picker = new MovePicker(maxMoves);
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
  private readonly deepestRest: number;

  constructor(
    private readonly board: Board,
    private readonly evaluator: Evaluator,
    private readonly table: Table,
    private readonly opposition: Opposition,
  ) {
    const { win, teams, playOn } = board.variant;
    this.mayBeBlocking = win === "own" && !teams && !playOn;
    this.deepestRest = evaluator.hasModel ? DEEPEST_REST : 0;
    this.frames = Array.from({ length: MAX_PLY + 1 }, () => new Frame(board.geometry.maxMoves));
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
      const score = frame.move !== NO_MOVE || this.makeNextMove(frame) ? this.enterChild(frame) : this.leave(frame);
      if (score === OPEN) this.ply++;
      else if (this.ply === 0) this.score = score;
      else this.absorb(this.frames[this.ply], score);
    }
    return this.ply === 0;
  }

  /** Takes back the moves of a search that will not be finished. */
  abandon(): void {
    for (; this.ply > 0; this.ply--) {
      const { move, undo } = this.frames[this.ply];
      if (move !== NO_MOVE) this.board.unmake(move, undo);
    }
  }

  /** The best line of the search just done. */
  line(): PackedMove[] {
    return Array.from(this.frames[1].line.subarray(0, this.frames[1].lineLength));
  }

  /** Scores here, as between frames everywhere, are from the view of the root's side. */
  private enter(ply: number, depth: number, alpha: number, beta: number): number {
    const { board, table } = this;
    const frame = this.frames[ply];
    this.nodes++;
    frame.lineLength = 0;
    if (board.done.length > 0 && isSettled(board, this.seat)) return settledScore(board, this.seat, ply);
    if (this.mayBeBlocking && this.isOnlyBlocking()) return ply - WIN;
    if (depth <= 0 || ply === MAX_PLY) return this.evaluator.lead(board, this.seat);

    const sign = sideOf(board.variant, board.turn) === sideOf(board.variant, this.seat) ? 1 : -1;
    frame.sign = sign;
    frame.alpha = frame.firstAlpha = sign > 0 ? alpha : 0 - beta;
    frame.beta = sign > 0 ? beta : 0 - alpha;
    const parent = this.frames[ply - 1];
    frame.hasStrayed =
      this.opposition === "opps" &&
      board.turn !== this.seat &&
      (parent.hasStrayed || (parent.sign < 0 && parent.tried > 1));
    const entry = table.find(board.hashLow, this.hashHigh(frame));
    if (entry !== MISS && beta - alpha === 1 && table.depthOf(entry) >= depth) {
      const score = table.scoreOf(entry, ply);
      if (table.boundOf(entry) & (score >= frame.beta ? AT_LEAST : AT_MOST)) return Math.imul(sign, score);
    }
    if (beta - alpha === 1 && depth <= this.deepestRest && !isDecisive(beta)) {
      const judged = this.evaluator.lead(board, this.seat);
      const cushion = CUSHION_A_PLY * (1 + depth) * this.evaluator.unit;
      if (Math.imul(sign, judged) - cushion >= frame.beta) return judged;
    }
    frame.depth = depth;
    frame.best = -INFINITE;
    frame.move = frame.bestMove = NO_MOVE;
    frame.tried = 0;
    frame.width = frame.hasStrayed && sign < 0 ? 1 : WIDTH + WIDTH_A_PLY * depth;
    // Under opponent pruning an opponent's first choice must be its own best move, not the one that hurts most.
    const takesHints = sign > 0 || this.opposition === "paranoid";
    const hint = takesHints && entry !== MISS ? table.moveOf(entry) : NO_MOVE;
    frame.picker.fill(board, this.evaluator.finerCosts, hint, takesHints ? frame.killer : NO_MOVE);
    return OPEN;
  }

  private makeNextMove(frame: Frame): boolean {
    if (frame.alpha >= frame.beta || frame.tried >= frame.width) return false;
    frame.move = frame.picker.next();
    if (frame.move === NO_MOVE) return false;
    frame.undo = this.board.make(frame.move);
    if (frame.tried === 0 || frame.depth === 1) frame.stage = FULL_WINDOW;
    else frame.stage = frame.tried >= UNREDUCED_MOVES && frame.depth >= 3 ? REDUCED : NULL_WINDOW;
    frame.tried++;
    return true;
  }

  private enterChild({ sign, depth, alpha, beta, stage }: Frame): number {
    const childDepth = depth - (stage === REDUCED ? 3 : 1);
    const ceiling = stage === FULL_WINDOW ? beta : alpha + 1;
    if (sign > 0) return this.enter(this.ply + 1, childDepth, alpha, ceiling);
    return this.enter(this.ply + 1, childDepth, 0 - ceiling, 0 - alpha);
  }

  /** Takes in a child's score. The move stays on the board if it has earned a closer look. */
  private absorb(frame: Frame, rootScore: number): void {
    const score = Math.imul(frame.sign, rootScore);
    if (score > frame.alpha && (frame.stage === REDUCED || (frame.stage === NULL_WINDOW && score < frame.beta))) {
      frame.stage++;
      return;
    }
    this.board.unmake(frame.move, frame.undo);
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

  private leave(frame: Frame): number {
    const { sign, best, bestMove, firstAlpha, beta, depth } = frame;
    const bound = best >= beta ? AT_LEAST : best <= firstAlpha ? AT_MOST : EXACT;
    this.table.store(this.board.hashLow, this.hashHigh(frame), bestMove, best, bound, depth, this.ply--);
    return Math.imul(sign, best);
  }

  /** A score depends on whose search it is, and under a limit on the round too. */
  private hashHigh({ hasStrayed }: Frame): number {
    const { variant, round } = this.board;
    const hasLimit = variant.homeLimit !== null || variant.moveLimit !== null;
    return this.board.hashHigh ^ this.seat ^ (hasStrayed ? 4 : 0) ^ (hasLimit ? round << 3 : 0);
  }

  /** Whether a rival lacks only the squares that the root's seat stands on. Counting that as lost makes blocking idle. */
  private isOnlyBlocking(): boolean {
    const { board, seat } = this;
    const { piecesEach } = board.geometry;
    for (let rival = 0; rival < board.variant.players; rival++) {
      const missing = piecesEach - board.piecesInGoal(rival);
      if (missing > NEARLY_HOME || missing === piecesEach || rival === seat) continue;
      if (missing === board.inGoal[rival * MAX_SEATS + seat]) return true;
    }
    return false;
  }
}
