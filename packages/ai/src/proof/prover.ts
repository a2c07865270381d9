import type { Position, Seat, Variant } from "@halma/core";
import {
  type Board,
  listMoves,
  moveFrom,
  moveTo,
  PACKED_PASS,
  type PackedMove,
  packWithSeat,
} from "@halma/core/movegen";
import { dependsOnRound, hasFinished, isFinished, NOBODY, seatsOfSide, sideOf, winnersOf } from "@halma/core/rules";
import { Budget, type Work } from "../budget.js";
import { runToEnd } from "../job.js";
import type { EvaluationOptions } from "../network/evaluator.js";
import { MovePicker, NO_MOVE } from "../search/move-picker.js";
import { MAX_PLY } from "../search/score.js";
import { SearchBoard } from "../search/search-board.js";
import { MEGABYTE, TranspositionTable } from "../search/transposition-table.js";
import { cellsUsedBy, isOutOfReach, mayBeDiverted, squaresToFill } from "./interference.js";

const TABLE_BYTES = 16 * MEGABYTE;
const NEVER = MAX_PLY + 1;
/** On a board of so few squares a seat often has to spoil its own game, as by filling its rival's goal. */
const SMALL_BOARD = 49;
/** Writing out a proof repeats little of its work, and never more than this. */
const MAX_LINE_NODES = 30_000;
/** With this many plies to go, a good order of moves is worth an evaluation of each. */
const SORTED_PLIES = 5;

/** What a side tries to force. */
export interface Aim {
  readonly side: number;
  readonly acceptsDraw?: boolean;
}

/**
 * Finds out whether a side can force a result within so many plies, with all the others against it. It leaves out only
 * what cannot matter, so a yes is a proof. A no may also mean that the budget was spent.
 */
export class Prover {
  readonly searchBoard: SearchBoard;
  private readonly board: Board;
  /** A score is the fewest plies that are known to be enough, and a depth the most that are known not to be. */
  private readonly table = new TranspositionTable(TABLE_BYTES);
  /** These are by the plies to go, and then again for the search in which the others pass. */
  private readonly pickers: MovePicker[] = [];
  private readonly killers = new Int32Array(2 * NEVER);
  private budget = new Budget({});
  private aim: Aim = { side: 0 };
  private rootExits = 0;
  private othersPass = false;

  constructor(
    private readonly variant: Variant,
    options: EvaluationOptions,
  ) {
    this.searchBoard = new SearchBoard(variant, options);
    this.board = this.searchBoard.board;
  }

  load(root: Position): void {
    this.searchBoard.load(root);
    this.rootExits = root.done.length;
    this.table.clear();
    this.killers.fill(NO_MOVE);
  }

  /** The move counts as the first of the plies. */
  *forcesAfter(move: PackedMove, aim: Aim, plies: number, budget: Budget): Work<boolean> {
    this.aim = aim;
    this.budget = budget;
    this.table.fit(8 * budget.nodes);
    this.searchBoard.returnToRoot();
    return yield* this.holdsAfter(move, plies - 1);
  }

  /** For a move that does force it: the play in which one side hurries and the others delay. */
  lineAfter(move: PackedMove, aim: Aim, plies: number): { moves: PackedMove[]; isWhole: boolean } {
    const { board, searchBoard } = this;
    this.aim = aim;
    this.budget = new Budget({ nodes: MAX_LINE_NODES });
    searchBoard.returnToRoot();
    const line: PackedMove[] = [];
    for (let next: PackedMove | undefined = move, left = plies - 1; next !== undefined; left--) {
      line.push(next);
      searchBoard.make(next);
      if (this.outcome() !== undefined) break;
      while (runToEnd(this.holds(left - 1))) left--;
      const known = this.lookUp() ? [this.table.move] : [];
      const picker = this.pickerFor(left);
      const ranked = Array.from({ length: picker.count }, () => picker.next());
      const isOwn = sideOf(this.variant, board.turn) === aim.side;
      // Of the defences that last longest, the likeliest is the most natural.
      next = isOwn
        ? [...known.filter((some) => ranked.includes(some)), ...ranked].find((some) =>
            runToEnd(this.holdsAfter(some, left - 1)),
          )
        : ranked.find((some) => !runToEnd(this.holdsAfter(some, left - 2)));
      if (this.budget.isSpent) break;
    }
    const isWhole = this.outcome() === true;
    searchBoard.returnToRoot();
    return { moves: line, isWhole };
  }

  /** The fewest plies in which a side could have won. */
  soonestWin(side: number): number {
    const { board, variant } = this;
    const { players, teams, homeLimit, moveLimit } = variant;
    const isSmall = board.topology.squares.length <= SMALL_BOARD;
    let active = 0;
    let plies = 0;
    for (let seat = 0; seat < players; seat++) active += Number(board.isActive(seat));
    // In a team game the others may finish on the way, which shortens the rounds.
    const round = teams ? 2 : active;
    for (let seat = side; seat < players; seat += teams ? 2 : players) {
      if (!board.isActive(seat)) continue;
      const missing = Math.max(1, squaresToFill(board, seat));
      let wait = 0;
      for (let other = board.turn; other !== seat; other = (other + 1) % players) wait += Number(board.isActive(other));
      plies = Math.max(
        plies,
        isSmall && variant.win === "full" ? missing : Math.min(wait, round - 1) + (missing - 1) * round + 1,
      );
    }
    const mayBeAtHome = homeLimit !== null && (isSmall || this.hasRivalAtHome(side));
    const limit = Math.min(moveLimit ?? Number.POSITIVE_INFINITY, mayBeAtHome ? homeLimit : Number.POSITIVE_INFINITY);
    return players === 1 ? plies : Math.min(plies, 1 + 2 * Math.max(0, limit - board.round - 1));
  }

  private hasRivalAtHome(side: number): boolean {
    const { board, variant } = this;
    for (let seat = 0; seat < variant.players; seat++)
      if (sideOf(variant, seat) !== side && board.isActive(seat) && board.piecesAtHome(seat) > 0) return true;
    return false;
  }

  /** Whether the aim has been reached, or missed for good. In a game that is played on, it is to finish next. */
  private outcome(): boolean | undefined {
    const { board, variant } = this;
    const { side, acceptsDraw = false } = this.aim;
    if (board.done.length === this.rootExits && !board.isOver) return undefined;
    const finisher = variant.playOn ? board.done.slice(this.rootExits).find(hasFinished) : undefined;
    if (finisher) return finisher.seat === side;
    if (!board.isOver) return variant.players > 2 && !variant.teams && !board.isActive(side) ? false : undefined;
    if (variant.playOn) return board.isActive(side);
    const winners = winnersOf(variant, board.places());
    return winners.length > 0 ? winners.includes(side) : acceptsDraw;
  }

  private get hashHigh(): number {
    const { board, variant, aim } = this;
    const round = dependsOnRound(variant) ? board.round : 0;
    return board.hashHigh ^ packWithSeat(4 * round + (this.othersPass ? 2 : 0) + (aim.acceptsDraw ? 1 : 0), aim.side);
  }

  private lookUp(): boolean {
    return this.table.find(this.board.hashLow, this.hashHigh);
  }

  private slotOf(plies: number): number {
    return plies + (this.othersPass ? NEVER : 0);
  }

  private pickerFor(plies: number): MovePicker {
    const slot = this.slotOf(plies);
    this.pickers[slot] ??= new MovePicker(this.variant);
    this.pickers[slot].fill(this.searchBoard, Number.POSITIVE_INFINITY);
    return this.pickers[slot];
  }

  private *holdsAfter(move: PackedMove, plies: number): Work<boolean> {
    this.searchBoard.make(move);
    const holds =
      this.outcome() ?? (plies >= Math.max(1, this.soonestWin(this.aim.side)) && (yield* this.holds(plies)));
    this.searchBoard.unmake();
    return holds && plies >= 0;
  }

  /** For a position that is still open. */
  private *holds(plies: number): Work<boolean> {
    const { board, budget, table, killers } = this;
    const isOwn = sideOf(this.variant, board.turn) === this.aim.side;
    if (plies < 1) return false;
    if (this.othersPass && !isOwn) return yield* this.holdsAfter(PACKED_PASS, plies - 1);
    const isKnown = this.lookUp();
    const [enough, tooFew, hashMove] = isKnown ? [table.score, table.depth, table.move] : [NEVER, 0, NO_MOVE];
    if (plies >= enough) return true;
    if (plies <= tooFew || budget.isSpent) return false;
    if (budget.spend(1)) yield;

    // The side needs one move that holds, and the others one that does not.
    let decider = NO_MOVE;
    if (isOwn || !(yield* this.isUnstoppable(plies))) {
      const picker = yield* this.orderMoves(plies, isOwn);
      const matters = isOwn ? undefined : this.defenceFilter(plies);
      const firsts = [hashMove, killers[this.slotOf(plies)]];
      while (decider === NO_MOVE && picker.taken < picker.count) {
        const first = firsts.shift();
        const move = first === undefined ? picker.next() : picker.take(first);
        if (move === NO_MOVE || (matters && !matters(move))) continue;
        if ((yield* this.holdsAfter(move, plies - 1)) === isOwn) decider = move;
      }
    }
    const holds = (decider !== NO_MOVE) === isOwn;
    if (decider !== NO_MOVE) killers[this.slotOf(plies)] = decider;
    if (holds) table.store(board.hashLow, this.hashHigh, plies, tooFew, Math.max(0, decider));
    else if (!budget.isSpent) table.store(board.hashLow, this.hashHigh, enough, plies, Math.max(0, decider));
    return holds;
  }

  private *orderMoves(plies: number, isOwn: boolean): Work<MovePicker> {
    const { board, searchBoard } = this;
    const picker = this.pickerFor(plies);
    const { turn } = board;
    if (!isOwn || plies < SORTED_PLIES * Math.max(1, this.variant.players / 2)) return picker;
    for (let index = 0; index < picker.count; index++) {
      searchBoard.make(picker.moves[index]);
      const mayHold = this.outcome() === undefined && this.soonestWin(this.aim.side) < plies;
      picker.ranks[index] = mayHold ? -searchBoard.timesToFinish()[turn] : 0;
      searchBoard.unmake();
      if (mayHold && this.budget.spend(1)) yield;
    }
    return picker;
  }

  /** The side's seat, if only one still plays. */
  private get loneSeat(): Seat {
    const seats = seatsOfSide(this.variant, this.aim.side).filter((seat) => this.board.isActive(seat));
    return seats.length === 1 ? seats[0] : NOBODY;
  }

  /** Where the others have several moves to come: whether the side has a way home that none of them can reach. */
  private *isUnstoppable(plies: number): Work<boolean> {
    const { board, searchBoard, variant } = this;
    const seat = this.loneSeat;
    if (variant.players === 2 || seat === NOBODY || plies < 3) return false;
    const { ply } = searchBoard;
    const exits = board.done.length;
    const line: PackedMove[] = [];
    this.othersPass = true;
    while (board.done.length === exits && (yield* this.holds(plies - line.length))) {
      if (board.turn === seat && !this.lookUp()) break;
      line.push(board.turn === seat ? this.table.move : PACKED_PASS);
      searchBoard.make(line[line.length - 1]);
    }
    const finishes = isFinished(board.done, seat) && board.done.length === exits + 1;
    while (searchBoard.ply > ply) searchBoard.unmake();
    this.othersPass = false;
    return finishes && isOutOfReach(board, seat, line);
  }

  /** Where the side threatens to win with the very next move: which defences touch that move, or might finish first. */
  private defenceFilter(plies: number): ((move: PackedMove) => boolean) | undefined {
    const { board, searchBoard, variant } = this;
    const { goalOwner } = board.topology;
    const seat = this.loneSeat;
    const exits = board.done.length;
    const isSimple = seat !== NOBODY && plies >= 2 && !variant.equalTurns && !mayBeDiverted(board, seat);
    if (!isSimple || squaresToFill(board, seat) !== 1) return undefined;
    searchBoard.make(PACKED_PASS);
    const mayThreaten = board.turn === seat && board.done.length === exits;
    const threat = mayThreaten ? listMoves(board).find((move) => finishes(board, move)) : undefined;
    const used = threat === undefined ? undefined : cellsUsedBy(board, threat);
    searchBoard.unmake();
    const mayFill = (goal: Seat): boolean => goal !== NOBODY && squaresToFill(board, goal) <= 1;
    return (
      used &&
      ((move) =>
        used.includes(moveTo(move)) ||
        used.includes(moveFrom(move)) ||
        goalOwner[moveFrom(move)] === seat ||
        mayFill(goalOwner[moveTo(move)]) ||
        // A seat that is put out takes its pieces along.
        (variant.homeLimit !== null && board.topology.homeOwner[moveTo(move)] === board.turn))
    );
  }
}

/** Whether a move completes the mover's goal. */
export function finishes(board: Board, move: PackedMove): boolean {
  const { turn, topology } = board;
  const entersGoal = topology.goalOwner[moveTo(move)] === turn && topology.goalOwner[moveFrom(move)] !== turn;
  if (!entersGoal || board.goalHoles(turn) > 1) return false;
  const undo = board.make(move);
  const isComplete = board.isGoalComplete(turn);
  board.unmake(move, undo);
  return isComplete;
}

export function canFinish(board: Board): boolean {
  return board.goalHoles(board.turn) === 1 && listMoves(board).some((move) => finishes(board, move));
}
