import type { ChildProcess } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Turn } from "@halma/tournament";
import { type GameState, limitsOfMove } from "@halma/tournament/play";
import { BotChannel, oneLine, startProcess } from "./channel.js";
import type { BotHost, RunningBot } from "./external-player.js";

export type ModuleRequest = { readonly seed: number } | { readonly turn: Omit<Turn, "legalMoves" | "goal"> };

export interface ModuleAnswer {
  readonly text?: string;
  readonly fault?: "threw" | "missing" | "foreign" | "no-default";
  readonly detail?: string;
}

/** The bot could send a message in its runner's name, so the public words are chosen on this side. */
const FAULT_TEXTS = new Map<ModuleAnswer["fault"], string>([
  ["threw", "threw an error"],
  ["missing", "has no file"],
  ["foreign", "is not JavaScript; give a program in another language as ugi,cmd=…"],
  ["no-default", "must export, as its default, a function that returns a move"],
]);

const MEMORY_MEGABYTES = 1024;

/** A JavaScript bot in a process of its own. In a thread it could take the whole run down, or hold up its end. */
export class ModuleBot implements RunningBot {
  readonly channel: BotChannel = new BotChannel();
  private readonly child: ChildProcess;

  constructor(private readonly host: BotHost) {
    const { channel } = this;
    const { source = "", dir } = host.engine;
    const runner = fileURLToPath(new URL("module-process.js", import.meta.url));
    const command = [process.execPath, `--max-old-space-size=${MEMORY_MEGABYTES}`, runner, resolve(dir ?? "", source)];
    this.child = startProcess(command, host, channel, {
      cwd: dir,
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      serialization: "advanced",
    });
    this.child.on("message", (answer: ModuleAnswer | null) => {
      const publicText = FAULT_TEXTS.get(answer?.fault) ?? "posted a message of its own";
      if (typeof answer?.text === "string") channel.answer(answer.text);
      else channel.fail("crash", publicText, oneLine(String(answer?.detail ?? publicText)));
    });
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
    // If it cannot be sent, the process has ended, and the channel will say how.
    this.child.send(request, () => {});
    return this.channel.expect(what, timeout);
  }
}
