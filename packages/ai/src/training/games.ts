// The games that a network learns from. Nobody stops at a win: every seat plays until it is home, which gives the margin.
import { parseVariant, type Seat, startPosition, type Variant } from "@halma/core";
import {
  Board,
  createMoveBuffer,
  generateMoves,
  moveFrom,
  moveTo,
  PACKED_PASS,
  type PackedMove,
} from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { seatsOf, sideOf, variantWith } from "@halma/core/rules";
import { distancesOf, tableIndex, topologyOf } from "@halma/core/topology";
import { leadOf, MOVE } from "../eval/evaluator.js";
import { NetworkEvaluator } from "../network/evaluator.js";
import { END_SLOT, type NetworkWeights, SLOTS_PER_END, SLOTS_PER_MOVE, TEMPERATURE } from "../network/layout.js";
import { hasPassed } from "../race/contact.js";
import { OPENING_ROUNDS } from "../self-play.js";
import type { Choice } from "./learner.js";
import { type Samples, SampleWriter } from "./samples.js";

/** How many of the policy's best moves are judged; how many of those get an answer; and among how many. */
const MOVES = 14;
const ANSWERED_MOVES = 3;
const ANSWERS = 8;
/** A move that looks this much worse than the best so far gets no answer. */
const HOPELESS = 0.3 * MOVE;
/** After the opening, these shares of the moves are drawn by chance: in one game of four, the larger. */
const EXPLORATION = [0.06, 0.06, 0.06, 0.25];
/** Most are drawn from the best few, since those are what a network must tell apart. */
const NEAR_BEST_SHARE = 0.7;
const NEAR_BEST_MOVES = 8;
/**
 * How much of a position's target comes from the positions after it, rather than from its own search. More adds noise,
 * but with more seats a round has more positions.
 */
const lambdaOf = ({ players }: Variant): number => (players > 2 ? 0.6 : 0.3);

export interface GamesTask {
  readonly variant: string;
  readonly network: NetworkWeights;
  readonly seed: number;
  /** Whole games are played until there are this many. */
  readonly positions: number;
  /** The share of positions in which every move is judged, for the policy to learn from. */
  readonly choiceShare: number;
}

export interface TrainingData {
  readonly samples: Samples;
  readonly choices: readonly Choice[];
}

/** A move, and what comes of it. Times are by seat, in units of MOVE, and count from the position before the move. */
interface Option {
  readonly move: PackedMove;
  readonly times: readonly number[];
  /** The mover's lead. */
  readonly value: number;
}

interface Step {
  readonly turn: Seat;
  readonly cells: Uint8Array;
  /** By seat: the rounds until it finishes, as the search saw it. */
  readonly times: readonly number[];
  /** The rounds until the next step. */
  readonly duration: number;
  readonly isBest: boolean;
}

/** Far more than a fair game takes. */
export function maxRoundsOf(variant: Variant): number {
  const { piecesEach } = topologyOf(variant);
  const span = distancesOf(variant).longest;
  return Math.max(2 * span, (span * piecesEach) / (variant.directions === 4 ? 1.5 : 2.5));
}

const byValue = (a: Option, b: Option): number => b.value - a.value;

class TrainingGames {
  private readonly board: Board;
  private readonly evaluator: NetworkEvaluator;
  private readonly seats: readonly Seat[];
  private readonly distances: Uint8Array;
  private readonly moves: Uint16Array;
  private readonly ranks: Int32Array;
  private readonly choices: Choice[] = [];
  /** In units of MOVE. */
  private readonly turnTime: number;
  private readonly maxRounds: number;

  constructor(
    private readonly variant: Variant,
    private readonly task: GamesTask,
    private readonly random: Random,
  ) {
    this.board = new Board(startPosition(variant));
    this.evaluator = new NetworkEvaluator(variant, task.network);
    this.seats = seatsOf(variant);
    this.distances = distancesOf(variant).toCorner;
    this.moves = createMoveBuffer(variant);
    this.ranks = new Int32Array(this.moves.length);
    this.turnTime = MOVE / variant.players;
    this.maxRounds = maxRoundsOf(variant);
  }

  play(): TrainingData {
    const writer = new SampleWriter(this.variant, false);
    while (writer.count < this.task.positions) this.addTargets(this.playGame(), writer);
    return { samples: writer.finish(), choices: this.choices };
  }

  private playGame(): Step[] {
    const { board, random, variant } = this;
    const exploration = EXPLORATION[random.below(EXPLORATION.length)];
    const steps: Step[] = [];
    board.load(startPosition(variant));
    for (let round = 0; round < this.maxRounds && this.seats.some((seat) => !this.isHome(seat)); ) {
      const { turn } = board;
      const cells = board.pieces.slice();
      const isRace = round > OPENING_ROUNDS && hasPassed(board);
      const options = this.judgeMoves();
      const best = this.bestAfterAnswers(options, isRace);
      const isExplored = round < OPENING_ROUNDS || random.fraction() < exploration;
      const move = isExplored ? this.explore(options) : best.move;
      const duration = this.make(move) / variant.players;
      steps.push({ turn, cells, times: best.times.map((time) => time / MOVE), duration, isBest: move === best.move });
      round += duration;
    }
    return steps;
  }

  /**
   * TD(λ): a position's target is what its search said, corrected by the surprises that followed. A move drawn by
   * chance is no surprise and is passed over, so that later ones still count.
   */
  private addTargets(steps: readonly Step[], writer: SampleWriter): void {
    const corrections = this.seats.map(() => 0);
    for (let index = steps.length - 1; index >= 0; index--) {
      const { turn, cells, times, duration, isBest } = steps[index];
      const next = steps[index + 1]?.times;
      for (const seat of this.seats) {
        const surprise = isBest && next?.[seat] ? next[seat] + duration - times[seat] : 0;
        corrections[seat] = lambdaOf(this.variant) * (corrections[seat] + surprise);
      }
      const targets = times.map((time, seat) => time && Math.max(duration, time + corrections[seat]));
      writer.add(turn, cells, targets);
    }
  }

  private explore(options: readonly Option[]): PackedMove {
    const { random } = this;
    if (random.fraction() < NEAR_BEST_SHARE)
      return options[random.below(Math.min(NEAR_BEST_MOVES, options.length))].move;
    return this.moves[random.below(this.generate())];
  }

  /** Best first. */
  private judgeMoves(): Option[] {
    const isChoice = this.random.fraction() < this.task.choiceShare;
    const moves = this.likeliestMoves(isChoice ? Number.POSITIVE_INFINITY : MOVES);
    const options = moves.map((move) => this.judge(move)).sort(byValue);
    if (isChoice && options.length > 1) this.choices.push(this.choiceOf(options));
    return options;
  }

  private judge(move: PackedMove): Option {
    const { board, evaluator, turnTime } = this;
    const { turn } = board;
    const wasHome = this.seats.map((seat) => this.isHome(seat));
    const elapsed = this.make(move) * turnTime;
    evaluator.inputs.follow(board);
    const times = this.seats.map((seat) => {
      if (this.isHome(seat)) return wasHome[seat] ? 0 : turnTime;
      const soonest = (((seat - board.turn + this.seats.length) % this.seats.length) + 1) * turnTime;
      return elapsed + Math.max(soonest, evaluator.timeOf(board, seat));
    });
    this.unmake(move, turn);
    return { move, times, value: this.leadOf(times, turn) };
  }

  /** Looks one move further: at the next seat's, or in a race, where that hardly matters, at the mover's own next. */
  private bestAfterAnswers(options: readonly Option[], isRace: boolean): Option {
    const { board, turnTime } = this;
    const { turn } = board;
    let best: Option | undefined;
    for (const option of options.slice(0, ANSWERED_MOVES)) {
      if (best && option.value < best.value - HOPELESS) break;
      const elapsed = this.make(option.move) * turnTime;
      let { times } = option;
      if (isRace && !this.isHome(turn)) {
        board.turn = turn;
        times = times.with(turn, MOVE + this.soonestAlone());
      } else if (!this.isHome(turn)) {
        const enough = best && this.seats.length === 2 ? -best.value : Number.POSITIVE_INFINITY;
        times = this.bestAnswer(enough).times.map((time, seat) => (time ? time + elapsed : option.times[seat]));
      }
      this.unmake(option.move, turn);
      const value = this.leadOf(times, turn);
      if (!best || value > best.value) best = { move: option.move, times, value };
    }
    return best ?? options[0];
  }

  /** It stops at an answer that is worth `enough`. */
  private bestAnswer(enough: number): Option {
    const [first, ...rest] = this.likeliestMoves(ANSWERS);
    let best = this.judge(first);
    for (const move of rest) {
      if (best.value >= enough) break;
      const option = this.judge(move);
      if (option.value > best.value) best = option;
    }
    return best;
  }

  /** The mover's time after its best move, with the others standing still. */
  private soonestAlone(): number {
    const { board, evaluator, turnTime } = this;
    const { turn } = board;
    let soonest = Number.POSITIVE_INFINITY;
    for (const move of this.likeliestMoves(ANSWERS)) {
      this.make(move);
      board.turn = turn;
      const time = this.isHome(turn) ? turnTime : MOVE + Math.max(turnTime, evaluator.timeOfMover(board));
      soonest = Math.min(soonest, time);
      this.unmake(move, turn);
    }
    return soonest;
  }

  private leadOf(times: readonly number[], seat: Seat): number {
    return leadOf(this.board, times, sideOf(this.variant, seat));
  }

  /** Fills `moves` with those that lose no ground, or if there are none with all. */
  private generate(): number {
    const { board, moves, distances } = this;
    const legal = generateMoves(board, moves);
    const distanceOf = (cell: number): number => distances[tableIndex(board.turn, cell)];
    let count = 0;
    for (let index = 0; index < legal; index++) {
      const move = moves[index];
      const staysInGoal = board.topology.goalOwner[moveTo(move)] === board.turn;
      if (distanceOf(moveTo(move)) <= distanceOf(moveFrom(move)) || staysInGoal) moves[count++] = move;
    }
    return count || legal;
  }

  private likeliestMoves(most: number): PackedMove[] {
    const { moves, ranks } = this;
    let count = this.generate();
    this.evaluator.rankMoves(this.board, moves, count, ranks);
    const likeliest: PackedMove[] = [];
    while (count > 0 && likeliest.length < most) {
      let best = --count;
      for (let index = 0; index < count; index++) if (ranks[index] > ranks[best]) best = index;
      likeliest.push(moves[best]);
      moves[best] = moves[count];
      ranks[best] = ranks[count];
    }
    return likeliest;
  }

  private choiceOf(options: readonly Option[]): Choice {
    const { board } = this;
    const { inputs } = this.evaluator;
    const slots = new Uint16Array(options.length * SLOTS_PER_MOVE);
    inputs.follow(board);
    for (const [index, { move }] of options.entries()) {
      const at = index * SLOTS_PER_MOVE;
      inputs.writeEndSlots(board, moveFrom(move), 0, slots, at);
      inputs.writeEndSlots(board, moveTo(move), END_SLOT.end, slots, at + SLOTS_PER_END);
      slots[at + 2 * SLOTS_PER_END] = inputs.gainSlot(board.turn, moveFrom(move), moveTo(move));
    }
    const odds = options.map(({ value }) => Math.exp((value - options[0].value) / TEMPERATURE));
    const total = odds.reduce((sum, odd) => sum + odd);
    return { slots, shares: Float32Array.from(odds, (odd) => odd / total) };
  }

  private isHome(seat: Seat): boolean {
    return this.board.isGoalComplete(seat);
  }

  /** Gives the turn to the next seat that is not home, and returns how many turns that takes. */
  private make(move: PackedMove): number {
    const { board } = this;
    const { players } = this.variant;
    if (move !== PACKED_PASS) board.slide(moveFrom(move), moveTo(move));
    let turns = 1;
    while (turns < players && this.isHome((board.turn + turns) % players)) turns++;
    board.turn = (board.turn + turns) % players;
    return turns;
  }

  private unmake(move: PackedMove, turn: Seat): void {
    if (move !== PACKED_PASS) this.board.slide(moveTo(move), moveFrom(move));
    this.board.turn = turn;
  }
}

export function playTrainingGames(task: GamesTask): TrainingData {
  return new TrainingGames(parseVariant(task.variant), task, new Random(task.seed)).play();
}

/** The rules that a variant is learnt under: a pure race, which nobody can spoil by staying at home. */
export function trainingVariantOf(variant: Variant): Variant {
  const off = { "home-limit": "off", "move-limit": "off", "equal-turns": "off", "play-on": "off", handicap: "off" };
  return variantWith(variant, { ...off, win: "full" });
}
