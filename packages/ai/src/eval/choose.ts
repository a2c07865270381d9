import type { Variant } from "@halma/core";
import { NetworkEvaluator } from "../network/evaluator.js";
import { checkNetworkPlays, type Network } from "../network/network.js";
import { shippedNetworkFor } from "../network/shipped.js";
import type { Evaluator } from "./evaluator.js";
import { HandMadeEvaluator } from "./hand-made.js";
import type { HomeLimitCosts } from "./home-limit.js";
import { type Weights, weightsFor } from "./weights.js";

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
