// What a thread of `halma review` runs.
import type { Limits } from "@halma/ai";
import type { Knowledge } from "@halma/ai/analysis";
import type { Excerpt, ReviewReport } from "@halma/analysis/reports";
import { reviewExcerpt } from "@halma/analysis/service";
import { type EngineFiles, readKnowledge } from "@halma/runner/engine-files";

export interface ReviewTask {
  readonly excerpt: Excerpt;
  readonly limits: Limits;
  readonly files: EngineFiles;
}

let knowledge: Knowledge | undefined;

/** All tasks of a thread have the same files. */
export default function reviewTask({ excerpt, limits, files }: ReviewTask): Promise<ReviewReport> {
  knowledge ??= readKnowledge(files);
  return reviewExcerpt(excerpt, { ...limits, ...knowledge });
}
