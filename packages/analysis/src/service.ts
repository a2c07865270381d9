import { type Analysis, type ReviewOptions, review, solve } from "@halma/ai";
import { Analyser, type Helper, type HelperTask, help, MAX_THREADS } from "@halma/ai/analysis";
import { LevelBotCache } from "@halma/ai/bots";
import { Game } from "@halma/core";
import { checkArgument, createError } from "@halma/core/errors";
import { packedOf } from "@halma/core/movegen";
import { formatMove, parseMove } from "@halma/notation";
import { type Endpoint, releaseProxy, wrap } from "comlink";
import type { Excerpt, Service } from "./protocol.js";
import { type ReviewReport, toReport, toReviewReport, toSolutionReport } from "./report.js";
import { Jobs } from "./workers/jobs.js";

export async function reviewExcerpt(
  { start, ply, moves }: Excerpt,
  options: Omit<ReviewOptions, "onMove">,
): Promise<ReviewReport> {
  const game = new Game(start);
  for (const move of moves) game.play(move);
  const line = game.mainLine().map((node) => ({ ...node, ply: ply + node.ply }));
  return toReviewReport(await review(line, options));
}

function helperOf(worker: Endpoint): Helper {
  const service = wrap<{ help(task: HelperTask): void }>(worker);
  return { postMessage: (task) => service.help(task) };
}

/** Threads for one search. Only a page that is cross-origin isolated may share memory with them. */
class HelperWorkers {
  private readonly idle: Helper[] = [];

  /** `startWorker` starts another worker that offers the same service. Without it a search has one thread. */
  constructor(private readonly startWorker?: () => Endpoint) {}

  async during<Result>(threads: number, search: (helpers: readonly Helper[]) => Promise<Result>): Promise<Result> {
    if (!Number.isInteger(threads) || threads < 1 || threads > MAX_THREADS)
      throw createError("bad-limit", `threads must be a whole number from 1 to ${MAX_THREADS}, not ${threads}`);
    const { startWorker, idle } = this;
    // WebKitGTK has no shared memory even on an isolated page.
    const canShare = Reflect.get(globalThis, "crossOriginIsolated") && "SharedArrayBuffer" in globalThis;
    if (!startWorker || !canShare) return search([]);
    const helpers = Array.from({ length: threads - 1 }, () => idle.pop() ?? helperOf(startWorker()));
    return search(helpers).finally(() => idle.push(...helpers));
  }
}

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
        const { seed = 1, threads = 1, network, moves, ...limits } = settings;
        checkArgument("position", position);
        const wanted = moves?.length ? moves.map((text) => packedOf(parseMove(text, position))) : undefined;
        const search = (helpers: readonly Helper[]): Promise<Analysis> =>
          new Analyser(seed, { network, helpers }).analyse(position, { ...limits, signal, onUpdate }, wanted);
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
