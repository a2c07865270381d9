import { WayCounter } from "@halma/ai/analysis";
import {
  boardAfter,
  Inputs,
  Layout,
  NetworkEvaluator,
  roleOf,
  type SelfPlayGame,
  type SelfPlayStep,
  timeOfMove,
} from "@halma/ai/training";
import { type Position, startPosition, type Variant } from "@halma/core";
import { Board, listMoves, moveFrom, moveTo, PACKED_PASS, type PackedMove } from "@halma/core/movegen";
import { activeSeats, MAX_SEATS, seatsOf } from "@halma/core/rules";
import { armyLength, type Choice, type Sample, SLOTS_PER_MOVE } from "./learner.js";

const { END_SLOT, MOVE, ROWS_PER_ARMY, ROWS_PER_PIECE, SLOTS_PER_END } = Layout;

/** How much of a position's target comes from the positions after it, rather than from its own search. */
const TD_LAMBDA = 0.8;

export interface TrainingData {
  readonly samples: Sample[];
  readonly choices: Choice[];
}

/** By seat: in how many rounds it finishes, if it needs so many moves. */
const timesOf = (position: Position, toGo: readonly number[]): number[] =>
  toGo.map((moves, seat) => moves && timeOfMove(position, seat, moves));

/** Turns games of one variant into what a network learns from. */
export class Sampler {
  private readonly board: Board;
  private readonly evaluator: NetworkEvaluator;
  private readonly inputs: Inputs;
  private readonly counter: WayCounter;

  constructor(
    private readonly variant: Variant,
    network: Layout.Network,
    /** Whether the network is good enough to plan the losers' ways. */
    isPlaying: boolean,
  ) {
    this.board = new Board(startPosition(variant));
    this.evaluator = new NetworkEvaluator(variant, network);
    this.inputs = new Inputs(variant);
    this.counter = new WayCounter(variant, isPlaying ? network : undefined);
  }

  /** A game that was cut off teaches nothing. In the others, the losers play on alone to give the margin. */
  addGame({ steps, end }: SelfPlayGame, { samples, choices }: TrainingData): void {
    const { board, counter, variant } = this;
    const hasLeft = (seat: number): boolean => end.done.some((exit) => exit.seat === seat);
    const toGo = seatsOf(variant).map((seat) => (hasLeft(seat) ? 0 : counter.count(end, seat)));
    if (!end.places || !toGo.every((moves) => moves !== undefined)) return;
    let later = timesOf(end, toGo);
    for (const step of steps.toReversed()) {
      const { position, line, source } = step;
      const seats = activeSeats(position);
      // What came after a move by chance says nothing of the position before it, and a planned way is exact.
      const share = source === "search" ? TD_LAMBDA : 0;
      const times = this.timesAfter(step).map(
        (time, seat) => (1 - share) * time + share * (later[seat] + 1 / seats.length),
      );
      later = times;
      board.load(position);
      this.inputs.follow(board);
      const { piecesEach } = board.topology;
      samples.push({ piecesEach, inputs: this.inputsOf(seats), targets: seats.map((seat) => times[seat]) });
      if (line.moves[0] !== PACKED_PASS) choices.push(this.choiceOf(line.moves[0]));
    }
  }

  /** By seat: the rounds until it finishes, as judged at the end of the step's line. */
  private timesAfter({ position, line, source }: SelfPlayStep): number[] {
    if (source === "plan" && line.toGo) return timesOf(position, line.toGo);
    const times = new Int32Array(MAX_SEATS);
    this.evaluator.timesToFinish(boardAfter(position, line), times);
    const rounds = line.moves.length / activeSeats(position).length;
    return seatsOf(this.variant).map((seat) => times[seat] / MOVE + rounds);
  }

  private inputsOf(seats: readonly number[]): Uint16Array {
    const { board, inputs } = this;
    const { piecesEach } = board.topology;
    const all = new Uint16Array(seats.length * armyLength(piecesEach));
    for (const [index, seat] of seats.entries()) {
      const start = index * armyLength(piecesEach);
      inputs.extract(board, seat);
      all.set([roleOf(board, seat), inputs.distance, ...inputs.armyRows], start);
      for (let piece = 0; piece < piecesEach; piece++) {
        inputs.writePieceRows(seat, seat * piecesEach + piece, all, start + 2 + ROWS_PER_ARMY + piece * ROWS_PER_PIECE);
      }
    }
    return all;
  }

  private choiceOf(chosen: PackedMove): Choice {
    const { board, inputs } = this;
    const moves = [chosen, ...listMoves(board).filter((move) => move !== chosen)];
    const slots = new Uint16Array(moves.length * SLOTS_PER_MOVE);
    for (const [index, move] of moves.entries()) {
      const at = index * SLOTS_PER_MOVE;
      inputs.writeEndSlots(board, moveFrom(move), 0, slots, at);
      inputs.writeEndSlots(board, moveTo(move), END_SLOT.end, slots, at + SLOTS_PER_END);
      slots[at + 2 * SLOTS_PER_END] = inputs.gainSlot(board.turn, moveFrom(move), moveTo(move));
    }
    return slots;
  }
}
