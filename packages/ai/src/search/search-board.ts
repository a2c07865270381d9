import { type Position, type Seat, startPosition, type Variant } from "@halma/core";
import { Board, type PackedMove } from "@halma/core/movegen";
import { MAX_SEATS, NOBODY, sideOf } from "@halma/core/rules";
import { blocksToLimit, hasSpoiled, obstaclesInGoal, winnerByBlock } from "../eval/blocks.js";
import { type Evaluator, leadOf, MOVE } from "../eval/evaluator.js";
import { HomeLimitCosts } from "../eval/home-limit.js";
import { type Costs, costsOf, type Weights, weightsFor } from "../eval/weights.js";
import { type EvaluationOptions, evaluatorFor, networkFor } from "../network/evaluator.js";
import type { Network } from "../network/network.js";
import { MAX_PLY } from "./score.js";

/** What a block that wins by the move limit adds to a lead. The race still orders such positions. */
export const WINNING_BLOCK: number = 1000 * MOVE;

export interface SearchBoardOptions extends EvaluationOptions {
  /** For the hand-made evaluation. */
  readonly weights?: Weights;
  /** Whether a block counts where the rules reward it. Otherwise it is taken as lost there too. */
  readonly mayBlock?: boolean;
}

const times = new Int32Array(MAX_SEATS);

/** The board under a search. Every search makes, unmakes and evaluates through this, so an evaluator has one way in. */
export class SearchBoard {
  /** Decides between moves that are ranked alike. */
  seed = 0;
  readonly board: Board;
  readonly network: Network | undefined;
  readonly evaluator: Evaluator;
  readonly costs: Costs;
  /** The moves made since the root. */
  ply = 0;
  private readonly homeLimit: HomeLimitCosts;
  private readonly moves = new Uint16Array(MAX_PLY + 1);
  private readonly undos = new Int32Array(MAX_PLY + 1);
  private readonly countsBlocks: boolean;
  private readonly mayConfine: boolean;

  constructor(variant: Variant, options: SearchBoardOptions) {
    const { weights = weightsFor(variant), mayBlock = false } = options;
    this.board = new Board(startPosition(variant));
    this.network = networkFor(variant, options);
    this.homeLimit = new HomeLimitCosts(variant, costsOf(variant, weights));
    this.costs = this.homeLimit.costs;
    this.evaluator = evaluatorFor(variant, this.network, this.homeLimit, weights);
    this.countsBlocks = mayBlock && variant.moveLimit !== null;
    this.mayConfine = variant.win === "own" && variant.lock !== "off";
  }

  /** Positions are judged alike for as long as this stays the same. */
  get urgentSeats(): number {
    return this.homeLimit.urgentSeats;
  }

  /** Takes a position as the root of a search. */
  load(root: Position): void {
    this.board.load(root);
    this.ply = 0;
    this.homeLimit.update(this.board);
    this.evaluator.prepare(root);
  }

  make(move: PackedMove): void {
    this.moves[this.ply] = move;
    this.undos[this.ply++] = this.board.make(move);
  }

  unmake(): void {
    const ply = --this.ply;
    this.board.unmake(this.moves[ply], this.undos[ply]);
  }

  /** Goes to the position after the first `count` of these moves from the root, by the shortest way. */
  follow(moves: Uint16Array, count: number): void {
    let shared = 0;
    while (shared < count && shared < this.ply && moves[shared] === this.moves[shared]) shared++;
    while (this.ply > shared) this.unmake();
    while (this.ply < count) this.make(moves[this.ply]);
  }

  returnToRoot(): void {
    while (this.ply > 0) this.unmake();
  }

  hasSpoiled(seat: Seat): boolean {
    return !this.countsBlocks && hasSpoiled(this.board, seat);
  }

  /** By seat: when it will finish. The next call overwrites the answer. */
  timesToFinish(): Int32Array {
    const { board } = this;
    this.evaluator.timesToFinish(board, times);
    if (!this.mayConfine) return times;
    for (let seat = 0; seat < board.variant.players; seat++) {
      const isFilling = 2 * board.piecesInGoal(seat) >= board.topology.piecesEach && board.isActive(seat);
      if (isFilling) times[seat] += 2 * MOVE * obstaclesInGoal(board, seat);
    }
    return times;
  }

  /** How far `seat`'s side is ahead here. */
  evaluate(seat: Seat): number {
    const lead = leadOf(this.board, this.timesToFinish(), sideOf(this.board.variant, seat));
    return this.countsBlocks ? this.withBlocks(seat, lead) : lead;
  }

  private withBlocks(seat: Seat, lead: number): number {
    const { board } = this;
    const winner = winnerByBlock(board);
    if (winner !== NOBODY) return lead + (winner === seat ? WINNING_BLOCK : -WINNING_BLOCK);
    // Under equal-turns both reach the limit together, so a block draws.
    const trailer = lead < 0 ? seat : 1 - seat;
    return board.variant.equalTurns && blocksToLimit(board, trailer) ? lead >> 6 : lead;
  }
}
