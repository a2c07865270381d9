import { type Analysis, analyse, type ReviewedMove, review, solve } from "@halma/ai";
import { LevelBot, TOP_LEVEL } from "@halma/ai/internal";
import { Game, HalmaError } from "@halma/core";
import { Board, checkMove, messageOf, unpackMove } from "@halma/core/internal";
import { formatMove } from "@halma/notation";
import { releaseProxy } from "comlink";
import type { Outcome, Service } from "./protocol.js";
import { toReport, toReportedMove, toReviewReport, toSolutionReport } from "./report.js";

/** On a slow or crowded device, the top level gives up some strength sooner than keep a person waiting. */
const LONGEST_THOUGHT = 3000;
const MOST_IDLE_BOTS = 4;

/** A listener from another thread holds a channel open until it is released. */
const release = (listener: object | undefined): void => listener && Reflect.get(listener, releaseProxy)?.();

export function createService(): Service {
  const running = new Map<number, AbortController>();
  /** A bot that is used again remembers its way home. */
  const idleBots = new Map<string, LevelBot>();

  async function run<Value>(job: number, work: (signal: AbortSignal) => Promise<Value>): Promise<Outcome<Value>> {
    const controller = new AbortController();
    running.set(job, controller);
    try {
      return { value: await work(controller.signal) };
    } catch (error) {
      return { error: { code: error instanceof HalmaError ? error.code : "engine-failed", message: messageOf(error) } };
    } finally {
      running.delete(job);
    }
  }

  return {
    ping: () => true,
    stop: (job) => running.get(job)?.abort(),

    analyse: (job, position, settings, listener) =>
      run(job, async (signal) => {
        const onUpdate = listener && ((analysis: Analysis) => listener(toReport(analysis)));
        return toReport(await analyse(position, { ...settings, signal, onUpdate }).finally(() => release(listener)));
      }),

    review: (job, { start, ply, moves }, limits, listener) =>
      run(job, async (signal) => {
        const game = new Game(start);
        for (const move of moves) game.play(move);
        const line = game.mainLine().map((node) => ({ ...node, ply: ply + node.ply }));
        const onMove = listener && ((move: ReviewedMove) => listener(toReportedMove(move)));
        return toReviewReport(await review(line, { ...limits, signal, onMove }).finally(() => release(listener)));
      }),

    solve: (job, position, settings) =>
      run(job, async (signal) => toSolutionReport(await solve(position, { ...settings, signal }))),

    chooseMove: (job, position, level) =>
      run(job, async (signal) => {
        if (!Number.isInteger(level) || level < 1 || level > TOP_LEVEL) {
          throw new HalmaError("bad-level", `the level must be from 1 to ${TOP_LEVEL}, not ${level}`);
        }
        if (position.places) throw new HalmaError("game-over", "the game is over");
        const key = `${position.variant.name} ${level}`;
        const known = idleBots.get(key);
        const bot = known ?? new LevelBot(position.variant, level);
        if (!known) bot.newGame(Math.random() * 2 ** 32);
        idleBots.delete(key);
        const board = new Board(position);
        const move = await bot.chooseInSlices(board, { movetime: LONGEST_THOUGHT }, signal);
        if (idleBots.set(key, bot).size > MOST_IDLE_BOTS) idleBots.delete([...idleBots.keys()][0]);
        return formatMove(checkMove(board, unpackMove(move)));
      }),
  };
}
