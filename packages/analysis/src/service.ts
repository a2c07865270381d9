import { type Analysis, analyse, type ReviewedMove, review, solve } from "@halma/ai";
import { LevelBotCache, MAX_LEVEL } from "@halma/ai/bots";
import { Game } from "@halma/core";
import { createError } from "@halma/core/errors";
import { formatMove } from "@halma/notation";
import { releaseProxy } from "comlink";
import type { Service } from "./protocol.js";
import { toReport, toReportedMove, toReviewReport, toSolutionReport } from "./report.js";
import { Jobs } from "./workers/jobs.js";

/** On a slow or crowded device, the top level gives up some strength sooner than keep a person waiting. */
const MAX_MOVETIME = 3000;
const MAX_IDLE_BOTS = 4;

/** A listener from another thread holds a channel open until it is released. */
const release = (listener: object | undefined): void => listener && Reflect.get(listener, releaseProxy)?.();

export function createService(jobs: Jobs = new Jobs()): Service {
  const bots = new LevelBotCache(MAX_IDLE_BOTS);
  return {
    ping: () => true,
    stop: (job) => jobs.stop(job),

    analyse: (job, position, settings, listener) =>
      jobs.run(job, async (signal) => {
        const onUpdate = listener && ((analysis: Analysis) => listener(toReport(analysis)));
        return toReport(await analyse(position, { ...settings, signal, onUpdate }).finally(() => release(listener)));
      }),

    review: (job, { start, ply, moves }, limits, listener) =>
      jobs.run(job, async (signal) => {
        const game = new Game(start);
        for (const move of moves) game.play(move);
        const line = game.mainLine().map((node) => ({ ...node, ply: ply + node.ply }));
        const onMove = listener && ((move: ReviewedMove) => listener(toReportedMove(move)));
        return toReviewReport(await review(line, { ...limits, signal, onMove }).finally(() => release(listener)));
      }),

    solve: (job, position, settings) =>
      jobs.run(job, async (signal) => toSolutionReport(await solve(position, { ...settings, signal }))),

    chooseMove: (job, position, level, movetime = MAX_MOVETIME) =>
      jobs.run(job, async (signal) => {
        if (!Number.isInteger(level) || level < 1 || level > MAX_LEVEL) {
          throw createError("bad-level", `the level must be from 1 to ${MAX_LEVEL}, not ${level}`);
        }
        if (position.places) throw createError("game-over", "the game is over");
        const limits = { movetime: Math.min(movetime, MAX_MOVETIME) };
        return formatMove(await bots.chooseMove(position, { level, limits, signal }));
      }),
  };
}
