import { review } from "@halma/ai";
import type { Game } from "@halma/core";
import { formatRecord, parseRecord } from "@halma/notation";
import { expect, test } from "vitest";
import { writeReviewed } from "../src/marks.js";
import { type Excerpt, type ReviewReport, reviewInParallel, toReviewReport } from "../src/reports.js";
import { reviewExcerpt } from "../src/service.js";

const LIMITS = { nodes: 300 };
const gameOf = (): Game => parseRecord('[Variant "8x8"] 1. b1-d3 g8-e6 2. d3-d2 h8-f6 3. a1-c3').game;
const judge = (excerpt: Excerpt): Promise<ReviewReport> => reviewExcerpt(excerpt, LIMITS);

test("moves that are judged at once and finish in reverse give the plain review, in order", async () => {
  const line = gameOf().mainLine();
  const held: (() => void)[] = [];
  const heard: number[] = [];
  const parallel = await reviewInParallel(line, {
    concurrency: line.length,
    onMove: ({ ply }) => heard.push(ply),
    async review(excerpt) {
      const report = await judge(excerpt);
      await new Promise<void>((release) => {
        if (held.unshift(release) === line.length - 1) for (const next of held) next();
      });
      return report;
    },
  });
  expect(heard).toEqual([1, 2, 3, 4, 5]);
  expect(parallel).toEqual(toReviewReport(await review(line, LIMITS)));
});

test("a review that is stopped gives the moves so far, and one that fails asks for no more", async () => {
  const line = gameOf().mainLine();
  const stop = new AbortController();
  const onMove = ({ ply }: { ply: number }): unknown => ply === 2 && stop.abort();
  const stopped = await reviewInParallel(line, { concurrency: 1, signal: stop.signal, onMove, review: judge });
  expect(stopped.moves).toHaveLength(2);
  let asked = 0;
  const fail = (): Promise<never> => Promise.reject(new Error(`failure ${++asked}`));
  await expect(reviewInParallel(line, { concurrency: 2, review: fail })).rejects.toThrow("failure 1");
  expect(asked).toBe(2);
});

test("a mark adds the better line once, and leaves the author's judgement alone", async () => {
  const game = gameOf();
  const retreat = game.mainLine()[3];
  const { moves } = await reviewInParallel(game.mainLine(), { concurrency: 1, review: judge });
  retreat.glyphs = [5];
  writeReviewed(game, retreat, moves[2], undefined, "");
  const once = formatRecord({ game });
  writeReviewed(game, retreat, moves[2], undefined, "");
  expect(once.replace(/ \{\[%loss .*?\}/, "")).toContain(`2. d3-d2!? (2. ${moves[2].best.moves[0]}`);
  expect(formatRecord({ game })).toBe(once);
});
