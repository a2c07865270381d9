// What a thread of `halma review` runs.
import type { Limits } from "@halma/ai";
import type { Excerpt, ReviewReport } from "@halma/analysis/reports";
import { reviewExcerpt } from "@halma/analysis/service";

export interface ReviewTask {
  readonly excerpt: Excerpt;
  readonly limits: Limits;
}

export default function reviewTask({ excerpt, limits }: ReviewTask): Promise<ReviewReport> {
  return reviewExcerpt(excerpt, limits);
}
