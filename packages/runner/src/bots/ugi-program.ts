import type { ChildProcess } from "node:child_process";
import { legalMoves, startPosition } from "@halma/core";
import { formatMove, formatPosition } from "@halma/notation";
import { Forfeit, type GameState } from "@halma/tournament/play";
import { splitCommand } from "@halma/tournament/settings";
import { startProcess } from "./bot-process.js";
import { BotChannel } from "./channel.js";
import type { BotHost, Launch, RunningBot } from "./external-player.js";

/** How long a program has to obey `quit`. */
export const QUIT_MILLISECONDS = 300;
const MAX_INFO = 2000;

/** The runner's side of UGI. */
export class UgiProgram implements RunningBot {
  readonly channel: BotChannel;
  /** The last that it gave for its best line since it was asked to move: in moves, or infinite for a forced end. */
  score: number | undefined;
  private readonly child: ChildProcess;
  /** The names of the options that it has declared, in lower case. */
  private readonly options = new Set<string>();
  private awaited = "";
  private unfinishedLine = "";

  constructor(
    private readonly host: BotHost,
    private readonly launch?: Launch,
  ) {
    const { source = "", dir } = host.engine;
    const onOutput = (text: string): void => this.receive(text);
    const command = launch?.command ?? splitCommand(source);
    this.channel = new BotChannel(host.supervision);
    this.child = startProcess(command, host, this.channel, { cwd: dir, ...launch, talksBy: "stdin", onOutput });
  }

  async greet(): Promise<void> {
    const { engine, variant, timeout } = this.host;
    await this.ask(["ugi"], "ugiok", timeout);
    const unknown = engine.options.find(([name]) => !this.options.has(name.toLowerCase()));
    if (unknown) this.channel.fail("crash", "lacks an option that it was given", `has no option ${unknown[0]}`);
    const legalMovesOption = this.options.has("legalmoves") ? [["LegalMoves", "true"]] : [];
    const settings = [["Variant", variant.name], ...legalMovesOption, ...engine.options];
    await this.ask(
      [...settings.map(([name, value]) => `setoption name ${name} value ${value}`), "isready"],
      "readyok",
      timeout,
    );
  }

  async newGame(seed: number): Promise<void> {
    const takesSeed = this.options.has("seed") && !this.host.engine.options.some(([name]) => /^seed$/i.test(name));
    const seeding = takesSeed ? [`setoption name Seed value ${seed >>> 1}`] : [];
    await this.ask([...seeding, "uginewgame", "isready"], "readyok", this.host.timeout);
  }

  choose(game: GameState, timeout: number): Promise<string> {
    this.score = undefined;
    const start = formatPosition(game.start);
    const from = start === formatPosition(startPosition(this.host.variant)) ? "startpos" : `fen ${start}`;
    const lines = [`position ${from}${game.moves.length > 0 ? ` moves ${game.moves.join(" ")}` : ""}`];
    if (this.options.has("legalmoves")) {
      lines.push(`legalmoves ${legalMoves(game.board.toPosition()).map(formatMove).join(" ")}`);
    }
    return this.ask([...lines, `go ${this.limitsOf(game)}`], "bestmove", timeout);
  }

  dismiss(): void {
    if (this.launch) this.channel.stop(new Forfeit("crash", "was stopped"));
    this.launch?.copy?.remove();
    this.child.stdin?.end("quit\n");
    const timer = setTimeout(this.channel.kill, QUIT_MILLISECONDS).unref();
    this.child.on("exit", () => clearTimeout(timer));
  }

  private limitsOf({ clocks, board }: GameState): string {
    const { nodes, depth, movetime } = this.host.engine.limits;
    const own = clocks[board.turn];
    // A rival without a clock is reported as having the same time.
    const all = own ? clocks.map((clock) => clock ?? own) : [];
    return [
      ...all.map(({ time }, seat) => `p${seat + 1}time ${Math.max(1, Math.floor(time))}`),
      ...all.map(({ increment }, seat) => `p${seat + 1}inc ${increment}`),
      ...Object.entries({ movetime, depth, nodes }).flatMap(([name, value]) => (value ? [`${name} ${value}`] : [])),
    ].join(" ");
  }

  private ask(lines: readonly string[], awaited: string, timeout: number): Promise<string> {
    this.awaited = awaited;
    const answer = this.channel.expect(awaited === "ugiok" ? "ugiok (does it flush its output?)" : awaited, timeout);
    if (!this.channel.failure) this.child.stdin?.write(`${lines.join("\n")}\n`);
    return answer;
  }

  private receive(text: string): void {
    const lines = text.split(/[\r\n]/);
    lines[0] = this.unfinishedLine + lines[0];
    this.unfinishedLine = lines.pop() ?? "";
    for (const line of lines) {
      const [word, argument = ""] = line.trim().split(/\s+/, 2);
      const option = this.awaited === "ugiok" && /^\s*option\s+name\s+(.{1,200}?)\s+type\s/.exec(line);
      // A move is one word, unless it is written as the course does.
      if (word === this.awaited)
        this.channel.answer(/^[EJ]$/i.test(argument) ? line.trim().slice(word.length) : argument);
      else if (option) this.options.add(option[1].toLowerCase());
      else if (word !== "") this.pass(line);
    }
  }

  private pass(line: string): void {
    const [, unit, value] =
      /^\s*info(?!\s+string).*\sscore\s+(cp|mate)\s+([+-]?[\d.]+)/.exec(line.slice(0, MAX_INFO)) ?? [];
    const isBest = !/\smultipv\s+(?!1\b)/.test(line);
    if (unit && isBest)
      this.score = unit === "cp" ? Number(value) / 100 : (Number(value) || -1) * Number.POSITIVE_INFINITY;
    this.channel.lastLine = line;
    this.host.show(`${line}\n`, false);
  }
}
