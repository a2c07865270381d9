import type { Position } from "@halma/core";
import { checkArgument } from "@halma/core/errors";
import { LRUCache } from "lru-cache";
import type { Network } from "../network/network.js";
import { networkFor } from "../network/shipped.js";
import { describeLines, type Line } from "./describe.js";
import { LeadEstimator } from "./lead-estimate.js";

export type Evaluation = Pick<Line, "score" | "lead" | "winChances">;

/** By variant. */
const estimators = /* @__PURE__ */ new LRUCache<string, LeadEstimator>({ max: 8 });

/** How a position stands at a glance, without any search. The fields mean what they do in a line of `analyse`. */
export function evaluate(position: Position, options: { readonly network?: Network } = {}): Evaluation {
  checkArgument("position", position);
  const { variant } = position;
  const network = networkFor(variant, options);
  const known = estimators.get(variant.name);
  const estimator = known && known.network === network ? known : new LeadEstimator(variant, network);
  estimators.set(variant.name, estimator);
  const [{ score, lead, winChances }] = describeLines(position, [estimator.standingOf(position)], estimator);
  return { score, lead, winChances };
}
