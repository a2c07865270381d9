import { type ReviewOptions, review } from "@halma/ai";
import { Game } from "@halma/core";
import type { Excerpt } from "./protocol.js";
import { type ReviewReport, toReviewReport } from "./report.js";

export async function reviewExcerpt(
  { start, ply, moves }: Excerpt,
  options: Omit<ReviewOptions, "onMove">,
): Promise<ReviewReport> {
  const game = new Game(start);
  for (const move of moves) game.play(move);
  const line = game.mainLine().map((node) => ({ ...node, ply: ply + node.ply }));
  return toReviewReport(await review(line, options));
}
