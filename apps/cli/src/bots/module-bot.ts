import { resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { messageOf } from "@halma/core/errors";
import type { Turn } from "@halma/tournament";
import { type GameState, limitsOfMove } from "@halma/tournament/play";
import { BotChannel, oneLine } from "./channel.js";
import type { BotHost, RunningBot } from "./external-player.js";

export type ModuleRequest = { readonly seed: number } | { readonly turn: Omit<Turn, "legalMoves" | "goal"> };

export interface ModuleAnswer {
  readonly text?: string;
  /** What went wrong, to follow the word "it". */
  readonly fault?: string;
}

const MEMORY_MEGABYTES = 1024;

/** A JavaScript bot in a thread of its own, which can be ended whatever the bot is doing. */
export class ModuleBot implements RunningBot {
  readonly channel: BotChannel;
  private readonly thread: Worker;

  constructor(private readonly host: BotHost) {
    const thread = new Worker(new URL("module-thread.js", import.meta.url), {
      workerData: resolve(host.engine.source ?? ""),
      stdout: true,
      stderr: true,
      resourceLimits: { maxOldGenerationSizeMb: MEMORY_MEGABYTES },
    });
    const channel = new BotChannel(() => void thread.terminate());
    this.thread = thread;
    this.channel = channel;
    thread.on("message", (answer: ModuleAnswer | null) => {
      if (typeof answer?.text === "string") channel.answer(answer.text);
      else channel.fail("crash", oneLine(String(answer?.fault ?? "posted a message of its own")));
    });
    thread.on("error", (error) => channel.fail("crash", oneLine(`threw ${messageOf(error)}`)));
    thread.on("exit", (code) => channel.died(`exited with code ${code}`));
    for (const stream of [thread.stdout, thread.stderr]) {
      stream
        .setEncoding("utf8")
        .on("data", (text: string) => channel.meter(text, stream === thread.stderr) && host.show(text));
    }
  }

  async greet(): Promise<void> {
    await this.channel.expect("sign of having loaded", this.host.timeout);
  }

  async newGame(seed: number): Promise<void> {
    await this.ask({ seed }, "answer to newGame", this.host.timeout);
  }

  choose(game: GameState, timeout: number): Promise<string> {
    const { board, moves: history, clocks } = game;
    const limits = limitsOfMove(this.host.engine.limits, game);
    return this.ask(
      { turn: { position: board.toPosition(), history, limits, clock: clocks[board.turn] } },
      "move",
      timeout,
    );
  }

  dismiss(): void {
    this.channel.fail("crash", "was stopped");
  }

  private ask(request: ModuleRequest, what: string, timeout: number): Promise<string> {
    this.thread.postMessage(request);
    return this.channel.expect(what, timeout);
  }
}
