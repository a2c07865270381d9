import { setTimeout as sleep } from "node:timers/promises";
import { MessageChannel } from "node:worker_threads";
import { limitsForClock } from "@halma/ai/bots";
import { HalmaError } from "@halma/core";
import { passesLeft } from "@halma/core/rules";
import { ALL_CORES, createPool, type Pool } from "@halma/node/threads";
import type { Room } from "@halma/room";
import type { EngineTask } from "./engine-thread.js";

/** Up to this level a move takes a few milliseconds. */
const MAX_QUICK_LEVEL = 6;
/** The searches in one thread take turns, in slices. More would only cost memory, so they wait in order. */
const SEARCHES_PER_THREAD = 8;

const poolOf = (maxThreads: number): Promise<Pool<EngineTask, string>> =>
  createPool("engine-thread.js", { maxThreads, concurrentTasksPerWorker: SEARCHES_PER_THREAD });

/** The engines of all rooms. Quick levels have a thread of their own, and one core is left for relaying moves. */
export class Engines {
  private readonly quick = poolOf(1);
  private readonly deep = poolOf(Math.max(1, ALL_CORES - 1));

  /** After the signal it soon gives a move, which is not to be played. */
  async choose(task: Omit<EngineTask, "port">, signal: AbortSignal): Promise<string> {
    const { port1, port2: port } = new MessageChannel();
    signal.addEventListener("abort", () => port1.close());
    const pool = await (task.level <= MAX_QUICK_LEVEL ? this.quick : this.deep);
    return pool.run({ ...task, port }, { transferList: [port] }).finally(() => port1.close());
  }
}

/** Lets people see the move before. */
const PAUSE_MILLISECONDS = 400;
const RETRY_MILLISECONDS = 2000;

export interface EngineMove {
  readonly move: string;
  /** What it costs on the engine's clock. */
  readonly thinkingTime: number | undefined;
  /** Aborted once the room has moved on. */
  readonly signal: AbortSignal;
}

/** Has a room's engines think when it is their turn, and stops them when it no longer is. It also plays a handicap's passes. */
export class EngineTurns {
  private thinking: { readonly step: number; readonly controller: AbortController } | undefined;

  constructor(
    private readonly roomName: string,
    private readonly engines: Engines,
    private readonly play: (move: EngineMove) => Promise<void>,
  ) {}

  /** An engine thinks only while someone is there to see it. */
  follow(room: Room, isWatched: boolean): void {
    const { state, position } = room;
    const isAutomatic = state.chairs[position.turn].level > 0 || passesLeft(position, position.turn) > 0;
    const isDue = isWatched && !room.isOver && isAutomatic;
    if (isDue && this.thinking?.step === state.step) return;
    this.thinking?.controller.abort();
    this.thinking = isDue ? { step: state.step, controller: new AbortController() } : undefined;
    if (this.thinking) this.takeTurn(room, this.thinking.controller.signal);
  }

  private async takeTurn(room: Room, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        return await this.play(await this.think(room, signal));
      } catch (error) {
        // A refusal stands, but a full disk may get room again.
        if (error instanceof HalmaError) return;
        await sleep(RETRY_MILLISECONDS);
      }
    }
  }

  private async think({ state: { chairs, clocks }, position }: Room, signal: AbortSignal): Promise<EngineMove> {
    const { turn } = position;
    if (passesLeft(position, turn) > 0) return { move: "pass", thinkingTime: undefined, signal };
    const { movetime } = clocks ? limitsForClock(position, clocks.times[turn], clocks.control.increment) : {};
    const started = performance.now();
    const [move] = await Promise.all([
      this.engines.choose({ key: `${this.roomName} ${turn}`, position, level: chairs[turn].level, movetime }, signal),
      sleep(Math.min(PAUSE_MILLISECONDS, movetime ?? PAUSE_MILLISECONDS)),
    ]);
    // A wait for a busy server is not the engine's to pay for.
    const thinkingTime = movetime && Math.floor(Math.min(movetime, performance.now() - started));
    return { move, thinkingTime, signal };
  }
}
