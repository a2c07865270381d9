import { parseVariant, type Seat, startPosition, type Variant } from "@halma/core";
import { Board } from "@halma/core/movegen";
import { mixSeed, Random } from "@halma/core/random";
import { seatsOf, sideOf } from "@halma/core/rules";
import { MOVE } from "../eval/evaluator.js";
import { Inputs } from "../network/inputs.js";
import type { NetworkWeights } from "../network/layout.js";
import type { GamesTask, TrainingData } from "./games.js";
import {
  backward,
  forward,
  initialParameters,
  learnPolicy,
  paceOf,
  parametersOf,
  quantise,
  weights,
} from "./learner.js";
import { initialMoments, Optimiser } from "./optimiser.js";
import { countOf, loadSample, type Samples } from "./samples.js";

const BATCH = 256;
/** How often a position of self-play is learnt, on average. */
const REPLAYS = 6;
/** The replay buffer holds this share of what has been played, within bounds. */
const REPLAY_SHARE = 0.25;
const MIN_REPLAY = 10_000;
const MAX_REPLAY = 1_000_000;
const RATE = 0.005;
/** The rate falls with the square root of the experience, counted in these. */
const RATE_POSITIONS = 100_000;
/** What plays and is kept is a running average of the weights, over about this share of the experience. */
const AVERAGED_SHARE = 0.06;
const MAX_AVERAGED_POSITIONS = 200_000;
/** A larger error, in moves, pulls no harder. */
const HUBER_LIMIT = 0.6;
/**
 * Who wins depends on the differences between the seats, so what they share counts only this much. With two it counts only
 * in the last rounds: earlier it would make a lead worth its full length, whereas whoever is behind gains by jumping the
 * leader's pieces. With more, the differences alone are too noisy to keep the seats hurrying.
 */
const SHARED_WEIGHT = 0.1;
const LAST_ROUNDS = 10;
/** A generation is played in this many parts, however many threads there are, so that it follows from the seed alone. */
const TASKS = 12;
const MIN_GENERATION = 1000;
const MAX_GENERATION = 12_000;
/** Every move is judged in this share of the positions, and at first in all, until the policy can be trusted to choose. */
const CHOICE_SHARE = 0.12;
const YOUNG_POLICY = 60_000;
/** Scored positions are each learnt about this often, though a few are learnt more often, for at least so many batches. */
const SCORED_PASSES = 2;
const MIN_SCORED_BATCHES = 200;
/** An army with no more distance to go takes about so many rounds. */
const NEARLY_HOME = 10;
const roughTimeOf = (distance: number): number => 0.5 + distance / 2;
/** A head start counts as this much experience at most, so that the rate still lets a network outgrow it. */
export const MAX_HEAD_START = 400_000;

/** All that a training needs to go on. */
export interface TrainerState {
  readonly variants: readonly string[];
  readonly seed: number;
  readonly pace: number;
  /** What the network knew at the start, counted as positions. With `positions` it makes up the experience. */
  headStart: number;
  /** The positions of self-play that have been learnt. */
  positions: number;
  scoredBatches: number;
  generation: number;
  readonly weights: Float32Array;
  readonly average: Float32Array;
  readonly moments: Float32Array;
  /** Oldest first. */
  readonly replay: Samples[];
}

/** A new training, from the weights of `start` or from noise. */
export function initialState(variants: readonly Variant[], seed: number, start?: NetworkWeights): TrainerState {
  const first = start ? parametersOf(start) : initialParameters(variants[0], new Random(seed));
  return {
    variants: variants.map(({ name }) => name),
    seed,
    pace: start?.pace ?? paceOf(variants[0]),
    headStart: 0,
    positions: 0,
    scoredBatches: 0,
    generation: 0,
    weights: first,
    average: first.slice(),
    moments: initialMoments(variants[0]),
    replay: [],
  };
}

export const scoredBatchesFor = (data: readonly Samples[]): number =>
  Math.max(MIN_SCORED_BATCHES, Math.ceil((SCORED_PASSES * countOf(data)) / BATCH));

const clamped = (error: number): number => Math.max(-HUBER_LIMIT, Math.min(HUBER_LIMIT, error));

/** Says what games a network needs next, and learns from them. A thread can have one learning at a time. */
export class Trainer {
  private readonly optimiser: Optimiser;
  private readonly boards = new Map<string, { readonly board: Board; readonly inputs: Inputs }>();

  constructor(readonly state: TrainerState) {
    this.optimiser = new Optimiser(parseVariant(state.variants[0]), state.moments);
  }

  get weights(): NetworkWeights {
    return quantise(this.state.average, this.state.pace);
  }

  private get experience(): number {
    return this.state.headStart + this.state.positions;
  }

  /** The games of a generation, to be played by the network as it is now. */
  tasksOf(generation: number): GamesTask[] {
    const { variants, seed, positions } = this.state;
    const network = this.weights;
    return Array.from({ length: TASKS }, (_, task) => ({
      variant: variants[(generation * TASKS + task) % variants.length],
      network,
      seed: mixSeed(seed, positions, generation, task),
      positions: Math.min(MAX_GENERATION, MIN_GENERATION + positions / 40) / TASKS,
      choiceShare: Math.max(CHOICE_SHARE, 1 - positions / YOUNG_POLICY),
    }));
  }

  /** Takes up to so many more of the batches that scored positions are due. Returns the typical error, in moves. */
  learnScored(data: readonly Samples[], most: number): number {
    const { state } = this;
    const all = scoredBatchesFor(data);
    const batches = Math.min(most, all - state.scoredBatches);
    const random = new Random(mixSeed(state.seed, -1, state.scoredBatches));
    let loss = 0;
    weights.set(state.weights);
    for (let batch = 0; batch < batches; batch++) {
      loss += this.learnBatch(data, random, RATE * (1 - state.scoredBatches++ / all));
    }
    state.weights.set(weights);
    state.average.set(weights);
    state.headStart = Math.max(state.headStart, Math.min(MAX_HEAD_START, countOf(data) / 5));
    return Math.sqrt(loss / batches);
  }

  /** Learns from one generation's games, and from older ones again. Returns the typical error, in moves. */
  learn(parts: readonly TrainingData[]): number {
    const { state } = this;
    const random = new Random(mixSeed(state.seed, state.positions, state.generation++));
    const fresh = parts.map(({ samples }) => samples);
    const choices = random.shuffled(parts.flatMap((part) => part.choices));
    state.positions += countOf(fresh);
    state.replay.push(...fresh);
    const capacity = Math.min(MAX_REPLAY, Math.max(MIN_REPLAY, REPLAY_SHARE * this.experience));
    while (countOf(state.replay) > capacity && state.replay.length > TASKS) state.replay.shift();

    // A buffer that is still filling is learnt less often, or the network would learn it by heart.
    const replays = Math.max(1, REPLAYS * Math.min(1, (3 * countOf(state.replay)) / capacity));
    const batches = Math.ceil((replays * countOf(fresh)) / BATCH);
    const rate = RATE / Math.sqrt(1 + this.experience / RATE_POSITIONS);
    const averaged = Math.min(MAX_AVERAGED_POSITIONS, AVERAGED_SHARE * this.experience);
    let loss = 0;
    weights.set(state.weights);
    for (let batch = 0; batch < batches; batch++) {
      for (let at = batch; at < choices.length; at += batches) learnPolicy(choices[at]);
      loss += this.learnBatch(state.replay, random, rate);
      this.updateAverage(Math.min(1, countOf(fresh) / batches / averaged));
    }
    state.weights.set(weights);
    return Math.sqrt(loss / batches);
  }

  private updateAverage(share: number): void {
    const { average } = this.state;
    for (let at = 0; at < weights.length; at++) average[at] += share * (weights[at] - average[at]);
  }

  /** Returns the mean squared error. */
  private learnBatch(pool: readonly Samples[], random: Random, rate: number): number {
    let loss = 0;
    const largest = Math.max(...pool.map(({ turns }) => turns.length));
    for (let drawn = 0; drawn < BATCH; ) {
      const samples = pool[random.below(pool.length)];
      const index = random.below(largest);
      if (index >= samples.turns.length) continue;
      loss += this.learnSample(samples, index);
      drawn++;
    }
    this.optimiser.step(BATCH, rate);
    return loss / BATCH;
  }

  private learnSample(samples: Samples, index: number): number {
    const { board, inputs } = this.boardFor(samples.variant);
    const { players } = board.variant;
    loadSample(board, samples, index);
    inputs.follow(board);
    const predict = (seat: Seat): number => forward(inputs, board, seat) + (this.state.pace * inputs.distance) / MOVE;
    if (samples.isScored) return learnScore(board, inputs, predict, samples.targets[index]);
    return learnTimes(board, predict, (seat) => samples.targets[index * players + seat]);
  }

  private boardFor(name: string): { readonly board: Board; readonly inputs: Inputs } {
    const known = this.boards.get(name);
    if (known) return known;
    const variant = parseVariant(name);
    const made = { board: new Board(startPosition(variant)), inputs: new Inputs(variant) };
    this.boards.set(name, made);
    return made;
  }
}

type BySeat = (seat: Seat) => number;

/** Adds the gradients for a position of which only the mover's lead is known, and returns the squared error. */
function learnScore(board: Board, inputs: Inputs, predict: BySeat, score: number): number {
  const { variant, turn } = board;
  const seats = seatsOf(variant);
  const own = seats.filter((seat) => sideOf(variant, seat) === sideOf(variant, turn));
  const shares = seats.map((seat) => (own.includes(seat) ? -1 / own.length : 1 / (seats.length - own.length)));
  const times: number[] = [];
  let drift = 0;
  for (const seat of seats) {
    times.push(predict(seat));
    if (inputs.distance <= NEARLY_HOME) drift = times[seat] - roughTimeOf(inputs.distance);
  }
  const error = seats.reduce((lead, seat) => lead + shares[seat] * times[seat], 0) - score;
  // Scores leave it open where the times begin. Self-play needs them to end at 0, so all are pulled there together.
  for (const seat of seats) backward(board, seat, shares[seat] * clamped(error / 2) + SHARED_WEIGHT * clamped(drift));
  return error * error;
}

/** The same for a position of self-play, where each seat that is not yet home has a target. */
function learnTimes(board: Board, predict: BySeat, targetOf: BySeat): number {
  const seats = seatsOf(board.variant).filter((seat) => targetOf(seat) > 0);
  const errors = seats.map((seat) => predict(seat) - targetOf(seat));
  const shared = errors.reduce((sum, error) => sum + error) / errors.length;
  const isShared = board.variant.players > 2 || seats.some((seat) => targetOf(seat) <= LAST_ROUNDS);
  const sharedWeight = seats.length === 1 ? 0.5 : isShared ? SHARED_WEIGHT : 0;
  for (const [at, seat] of seats.entries()) backward(board, seat, clamped(errors[at] - shared + sharedWeight * shared));
  return (errors[0] - (errors[1] ?? 0)) ** 2;
}
