import { WayCounter } from "@halma/ai/analysis";
import { OpeningBot } from "@halma/ai/bots";
import { Budget, Engine, hasPassed, Inputs, Layout, NetworkEvaluator, roleOf, runToEnd } from "@halma/ai/training";
import { type PieceMove, startPosition, type Variant } from "@halma/core";
import { Board, listMoves, moveFrom, moveTo, PACKED_PASS, type PackedMove, packMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { activeSeats, MAX_SEATS, seatsOf } from "@halma/core/rules";
import { defaultMaxRounds } from "@halma/tournament/settings";
import { armyLength, type Choice, type Sample, SLOTS_PER_MOVE } from "./learner.js";

const { END_SLOT, MOVE, ROWS_PER_ARMY, ROWS_PER_PIECE, SLOTS_PER_END } = Layout;

/** How much of a position's target comes from the positions after it, rather than from its own search. */
const TD_LAMBDA = 0.8;
/** The share of moves that are drawn by chance, so that the network also sees what good play avoids. */
const EXPLORATION = 0.1;
const OPENING_ROUNDS = 2;

export interface TrainingGame {
  readonly samples: Sample[];
  readonly choices: Choice[];
}

interface Step {
  readonly inputs: Uint16Array;
  readonly seats: readonly number[];
  /** By seat: the rounds until it finishes, by the end of the search's line. */
  readonly searched: readonly number[];
  /** Whether the game went on otherwise than the search meant it to. */
  readonly isExplored: boolean;
}

/** Plays one variant with one network, and says what there is to learn from each game. */
export class SelfPlay {
  private readonly board: Board;
  private readonly engine: Engine;
  private readonly evaluator: NetworkEvaluator;
  private readonly inputs: Inputs;
  private readonly counter: WayCounter;
  private readonly explorer: OpeningBot;

  /** A young network only judges, while the hand-made evaluation plays. */
  constructor(
    private readonly variant: Variant,
    network: Layout.Network,
    isPlaying: boolean,
    private readonly nodes: number,
  ) {
    this.board = new Board(startPosition(variant));
    this.engine = new Engine(variant, { network: isPlaying ? network : null });
    this.evaluator = new NetworkEvaluator(variant, network);
    this.inputs = new Inputs(variant);
    this.counter = new WayCounter(variant);
    this.explorer = new OpeningBot(variant);
  }

  play(seed: number): TrainingGame {
    const { board, engine, explorer, variant } = this;
    const random = new Random(seed);
    const steps: Step[] = [];
    const choices: Choice[] = [];
    board.load(startPosition(variant));
    engine.newGame(seed);
    explorer.newGame(seed);
    for (let passed = 0; !board.isOver && passed < variant.players; passed = hasPassed(board) ? passed + 1 : 0) {
      if (board.round > defaultMaxRounds(variant)) return { samples: [], choices: [] };
      const position = board.toPosition();
      const [{ moves }] = runToEnd(
        engine.think(position, { budget: new Budget({ nodes: this.nodes }), lineCount: 1 }),
      ).lines;
      const isExplored = board.round <= OPENING_ROUNDS || random.fraction() < EXPLORATION;
      const seats = activeSeats(position);
      steps.push({ inputs: this.inputsOf(seats), seats, searched: this.valuesAfter(moves), isExplored });
      if (moves[0] !== PACKED_PASS) choices.push(this.choiceOf(moves[0]));
      board.make(isExplored ? explorer.choose(board) : moves[0]);
    }
    const race = this.race();
    return race
      ? { samples: [...this.samplesOf(steps, race.times), ...race.samples], choices }
      : { samples: [], choices };
  }

  /** The rest of a game is a puzzle for each seat, which the solver does better and sooner than a search would. */
  private race(): { times: number[]; samples: Sample[] } | undefined {
    const { board, variant } = this;
    const { players } = variant;
    const position = board.toPosition();
    const ways = seatsOf(variant).map((seat) =>
      board.isActive(seat) ? this.counter.way(position, seat)?.toReversed() : [],
    );
    if (!ways.every((way) => way !== undefined)) return undefined;
    const timesNow = (): number[] =>
      ways.map(({ length }, seat) => length && length - 1 + (((seat - board.turn + players) % players) + 1) / players);
    const times = timesNow();
    const samples: Sample[] = [];
    while (!board.isOver) {
      const seats = activeSeats(board.toPosition());
      const now = timesNow();
      samples.push({
        piecesEach: board.topology.piecesEach,
        inputs: this.inputsOf(seats),
        targets: seats.map((seat) => now[seat]),
      });
      const next = ways[board.turn].pop() as PieceMove | undefined;
      if (!next || !listMoves(board).includes(packMove(next.from, next.to))) break;
      board.make(packMove(next.from, next.to));
    }
    return { times, samples };
  }

  private samplesOf(steps: readonly Step[], finalTimes: readonly number[]): Sample[] {
    const { piecesEach } = this.board.topology;
    let later = finalTimes;
    return steps.toReversed().map(({ inputs, seats, searched, isExplored }) => {
      const share = isExplored ? 0 : TD_LAMBDA;
      const times = searched.map((time, seat) => (1 - share) * time + share * (later[seat] + 1 / seats.length));
      later = times;
      return { piecesEach, inputs, targets: seats.map((seat) => times[seat]) };
    });
  }

  private valuesAfter(moves: readonly PackedMove[]): number[] {
    const { board, variant } = this;
    const times = new Int32Array(MAX_SEATS);
    const seats = variant.players - board.done.length;
    const undos = moves.map((move) => board.make(move));
    this.evaluator.timesToFinish(board, times);
    for (let ply = moves.length - 1; ply >= 0; ply--) board.unmake(moves[ply], undos[ply]);
    return seatsOf(variant).map((seat) => times[seat] / MOVE + moves.length / seats);
  }

  private inputsOf(seats: readonly number[]): Uint16Array {
    const { board, inputs } = this;
    const { piecesEach } = board.topology;
    const all = new Uint16Array(seats.length * armyLength(piecesEach));
    inputs.follow(board);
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
    inputs.follow(board);
    for (const [index, move] of moves.entries()) {
      const at = index * SLOTS_PER_MOVE;
      inputs.writeEndSlots(board, moveFrom(move), 0, slots, at);
      inputs.writeEndSlots(board, moveTo(move), END_SLOT.end, slots, at + SLOTS_PER_END);
      slots[at + 2 * SLOTS_PER_END] = inputs.gainSlot(board.turn, moveFrom(move), moveTo(move));
    }
    return slots;
  }
}
