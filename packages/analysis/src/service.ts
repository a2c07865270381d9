import { type Analysis, solve } from "@halma/ai";
import { Analyser, type Helper, help } from "@halma/ai/analysis";
import { LevelBotCache } from "@halma/ai/bots";

import { checkArgument, createError } from "@halma/core/errors";
import { formatMove } from "@halma/notation";
import { type Endpoint, releaseProxy } from "comlink";
import type { Service } from "./protocol.js";
import { toReport, toSolutionReport } from "./report.js";
import { reviewExcerpt } from "./review.js";
import { HelperWorkers } from "./workers/helper-workers.js";
import { Jobs } from "./workers/jobs.js";

/** On a slow or crowded device, the top level gives up some strength sooner than keep a person waiting. */
const MAX_MOVETIME = 3000;
const MAX_IDLE_BOTS = 4;

/** A listener from another thread holds a channel open until it is released. */
const release = (listener: object | undefined): void => listener && Reflect.get(listener, releaseProxy)?.();

/** In a worker, `startWorker` starts another like it. */
export function createService(jobs: Jobs = new Jobs(), startWorker?: () => Endpoint): Service {
  const workers = new HelperWorkers(startWorker);
  const bots = new LevelBotCache(MAX_IDLE_BOTS);
  return {
    ping: () => true,
    stop: (job) => jobs.stop(job),

    analyse: (job, position, settings, listener) =>
      jobs.run(job, async (signal) => {
        const onUpdate = listener && ((analysis: Analysis) => listener(toReport(analysis)));
        const { seed = 1, threads = 1, network, ...limits } = settings;
        checkArgument("position", position);
        const search = (helpers: readonly Helper[]): Promise<Analysis> =>
          new Analyser(seed, { network, helpers }).analyse(position, { ...limits, signal, onUpdate });
        return toReport(await workers.during(threads, search).finally(() => release(listener)));
      }),

    help,

    review: (job, excerpt, limits) => jobs.run(job, (signal) => reviewExcerpt(excerpt, { ...limits, signal })),

    solve: (job, position, settings) =>
      jobs.run(job, async (signal) => toSolutionReport(await solve(position, { ...settings, signal }))),

    chooseMove: (job, position, level, movetime = MAX_MOVETIME) =>
      jobs.run(job, async (signal) => {
        if (position.places) throw createError("game-over", "the game is over");
        const limits = { movetime: Math.min(movetime, MAX_MOVETIME) };
        return formatMove(await bots.chooseMove(position, { level, limits, signal }));
      }),
  };
}

export { reviewExcerpt };
