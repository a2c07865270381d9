import type { Variant } from "@halma/core";
import type { Evaluator } from "../eval/evaluator.js";
import { HandMadeEvaluator } from "../eval/hand-made.js";
import type { HomeLimitCosts } from "../eval/home-limit.js";
import { type Weights, weightsFor } from "../eval/weights.js";
import { NetworkEvaluator } from "./evaluator.js";
import { checkNetworkPlays, decodeNetwork, learntAs, type Network, type StoredNetwork } from "./network.js";
import SMALL from "./shipped/8x8.json" with { type: "json" };
import MEDIUM from "./shipped/10x10.json" with { type: "json" };
import CLASSIC from "./shipped/classic.json" with { type: "json" };
import CROWD from "./shipped/crowd.json" with { type: "json" };
import STAR from "./shipped/star.json" with { type: "json" };

const SHIPPED: readonly StoredNetwork[] = [CLASSIC, MEDIUM, SMALL, CROWD, STAR];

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
  if (network) return new NetworkEvaluator(variant, network, homeLimit);
  return new HandMadeEvaluator(variant, weights, homeLimit?.costs);
}
