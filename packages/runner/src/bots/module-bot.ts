import type { ChildProcess } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Turn } from "@halma/tournament";
import { Forfeit, type GameState, limitsOfMove } from "@halma/tournament/play";
import { startProcess } from "./bot-process.js";
import { BotChannel, oneLine } from "./channel.js";
import type { BotHost, Launch, RunningBot } from "./external-player.js";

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

const HEAP_MEGABYTES = 1024;

export const MODULE_RUNNER: string = fileURLToPath(new URL("module-process.js", import.meta.url));

export const moduleCommand = (path: string, ...flags: string[]): string[] => [
  process.execPath,
  ...flags,
  MODULE_RUNNER,
  path,
];

/** A JavaScript bot in a process of its own. In a thread it could take the whole run down, or hold up its end. */
export class ModuleBot implements RunningBot {
  readonly channel: BotChannel;
  private readonly child: ChildProcess;

  constructor(
    private readonly host: BotHost,
    private readonly launch?: Launch,
  ) {
    const channel = new BotChannel(host.supervision);
    const { source = "", dir } = host.engine;
    const command =
      launch?.command ?? moduleCommand(resolve(dir ?? "", source), `--max-old-space-size=${HEAP_MEGABYTES}`);
    this.channel = channel;
    this.child = startProcess(command, host, channel, { cwd: dir, ...launch, talksBy: "ipc" });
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
    this.channel.stop(new Forfeit("crash", "was stopped"));
    this.launch?.copy?.remove();
  }

  private ask(request: ModuleRequest, what: string, timeout: number): Promise<string> {
    // If it cannot be sent, the process has ended, and the channel will say how.
    this.child.send(request, () => {});
    return this.channel.expect(what, timeout);
  }
}
