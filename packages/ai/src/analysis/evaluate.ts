import type { Position } from "@halma/core";
import { checkArgument } from "@halma/core/errors";
import { LRUCache } from "lru-cache";
import { describeLines, type Line } from "./describe.js";
import { LeadEstimator } from "./lead-estimate.js";

export type Evaluation = Pick<Line, "score" | "lead" | "winChances">;

/** By variant. */
const estimators = /* @__PURE__ */ new LRUCache<string, LeadEstimator>({ max: 8 });

/** How a position stands at a glance, without any search. The fields mean what they do in a line of `analyse`. */
export function evaluate(position: Position): Evaluation {
  checkArgument("position", position);
  const { variant } = position;
  const estimator = estimators.get(variant.name) ?? new LeadEstimator(variant);
  estimators.set(variant.name, estimator);
  const [{ score, lead, winChances }] = describeLines(position, [estimator.standingOf(position)], estimator);
  return { score, lead, winChances };
}
