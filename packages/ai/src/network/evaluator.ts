import type { Position, Seat, Variant } from "@halma/core";
import { type Board, moveFrom, moveTo } from "@halma/core/movegen";
import { topologyOf } from "@halma/core/topology";
import { type Evaluator, MOVE, withHandicap } from "../eval/evaluator.js";
import { HandMadeEvaluator } from "../eval/hand-made.js";
import type { HomeLimitCosts } from "../eval/home-limit.js";
import { type Weights, weightsFor } from "../eval/weights.js";
import { Inputs, roleOf } from "./inputs.js";
import { Layers } from "./layers.js";
import { BYTE_WEIGHT, END_SLOT, type NetworkWeights, POLICY_SCALE, SLOTS_PER_END, TEMPERATURE } from "./layout.js";
import { checkNetworkPlays, decodeNetwork, learntAs, type Network, type StoredNetwork } from "./network.js";
import SMALL from "./shipped/8x8.json" with { type: "json" };
import MEDIUM from "./shipped/10x10.json" with { type: "json" };
import CLASSIC from "./shipped/classic.json" with { type: "json" };
import CROWD from "./shipped/crowd.json" with { type: "json" };
import STAR from "./shipped/star.json" with { type: "json" };
import STAR_CROWD from "./shipped/star-crowd.json" with { type: "json" };
import TEAMS from "./shipped/teams.json" with { type: "json" };

const RANK_PER_POLICY = Math.round(TEMPERATURE / POLICY_SCALE);
const POLICY = BYTE_WEIGHT.policy;

const slots = new Uint16Array(SLOTS_PER_END);

/** Judges positions and orders moves by a network. */
export class NetworkEvaluator implements Evaluator {
  readonly uncertainty: number = 0.15 * MOVE;
  readonly inputs: Inputs;
  private readonly layers: Layers;

  constructor(
    private readonly variant: Variant,
    private readonly network: NetworkWeights,
    /** The network has never played under a home limit, so it is told what urgency costs. */
    private readonly homeLimit?: HomeLimitCosts,
  ) {
    this.inputs = new Inputs(variant);
    this.layers = new Layers(network, this.inputs, topologyOf(variant).piecesEach);
  }

  prepare(_root: Position): void {}

  rankMoves(board: Board, moves: Uint16Array, count: number, ranks: Int32Array): void {
    const { inputs } = this;
    const { bytes } = this.network;
    inputs.follow(board);
    const urgent = this.homeLimit?.isUrgent(board.turn) ? this.homeLimit : undefined;
    let lastFrom = -1;
    let fromValue = 0;
    for (let index = 0; index < count; index++) {
      const from = moveFrom(moves[index]);
      const to = moveTo(moves[index]);
      if (from !== lastFrom) fromValue = this.valueOfEnd(board, from, 0);
      lastFrom = from;
      const gainValue = bytes[POLICY + inputs.gainSlot(board.turn, from, to)];
      ranks[index] = RANK_PER_POLICY * (fromValue + this.valueOfEnd(board, to, END_SLOT.end) + gainValue);
      if (urgent) ranks[index] += urgent.extraCost(board.turn, from) - urgent.extraCost(board.turn, to);
    }
  }

  timesToFinish(board: Board, bySeat: Int32Array): void {
    this.inputs.follow(board);
    for (let seat = 0; seat < this.variant.players; seat++)
      bySeat[seat] = board.isActive(seat) ? this.timeOf(board, seat) : 0;
  }

  /** The same for the seat to move alone. */
  timeOfMover(board: Board): number {
    this.inputs.follow(board);
    return this.timeOf(board, board.turn);
  }

  /** `inputs` must have followed the board. */
  timeOf(board: Board, seat: Seat): number {
    const { homeLimit } = this;
    this.inputs.extract(board, seat);
    const time = this.layers.run(seat, roleOf(board, seat));
    if (!homeLimit?.isUrgent(seat)) return time;
    return board.squaresOf(seat).reduce((sum, square) => sum + homeLimit.extraCost(seat, square), time);
  }

  private valueOfEnd(board: Board, cell: number, first: number): number {
    const { bytes } = this.network;
    this.inputs.writeEndSlots(board, cell, first, slots, 0);
    return bytes[POLICY + slots[0]] + bytes[POLICY + slots[1]] + bytes[POLICY + slots[2]] + bytes[POLICY + slots[3]];
  }
}

const SHIPPED: readonly StoredNetwork[] = [CLASSIC, MEDIUM, SMALL, CROWD, TEAMS, STAR, STAR_CROWD];

const decoded = new Map<StoredNetwork, Network>();

/** The network that comes with Halma for a variant. Most odd variants have none. */
export function shippedNetworkFor(variant: Variant): Network | undefined {
  const stored = SHIPPED.find((network) => learntAs(network, variant));
  if (stored && !decoded.has(stored)) decoded.set(stored, decodeNetwork(stored));
  return stored && decoded.get(stored);
}

export interface EvaluationOptions {
  /** By default the one that comes with Halma, if there is one. Null asks for the hand-made evaluation. */
  readonly network?: Network | null;
}

/** The network that plays a variant, if any does. One for another game is refused. */
export function networkFor(variant: Variant, { network }: EvaluationOptions = {}): Network | undefined {
  if (network) checkNetworkPlays(network, variant);
  return network === undefined ? shippedNetworkFor(variant) : (network ?? undefined);
}

export function evaluatorFor(
  variant: Variant,
  network: Network | undefined,
  homeLimit?: HomeLimitCosts,
  weights: Weights = weightsFor(variant),
): Evaluator {
  const evaluator = network
    ? new NetworkEvaluator(variant, network, homeLimit)
    : new HandMadeEvaluator(variant, weights, homeLimit?.costs);
  return variant.handicap.length > 0 ? withHandicap(evaluator) : evaluator;
}
