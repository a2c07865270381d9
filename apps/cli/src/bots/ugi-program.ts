import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { legalMoves, startPosition } from "@halma/core";
import { formatMove, formatPosition } from "@halma/notation";
import type { GameState } from "@halma/tournament/play";
import { splitCommand } from "@halma/tournament/settings";
import { causeOf, codeOf } from "../failure.js";
import { BotChannel } from "./channel.js";
import { type Children, HAS_GROUPS } from "./children.js";
import type { BotHost, RunningBot } from "./external-player.js";

/** The runner's side of UGI. */
export class UgiProgram implements RunningBot {
  readonly channel: BotChannel;
  private readonly child: ChildProcessWithoutNullStreams;
  /** The names of the options that it has declared, in lower case. */
  private readonly options = new Set<string>();
  private awaited = "";
  private unfinishedLine = "";

  constructor(
    private readonly host: BotHost,
    children: Children,
  ) {
    const [program, ...args] = splitCommand(host.engine.source ?? "");
    // In a group of its own, the terminal's Ctrl-C does not reach it first and pass for a crash.
    const child = spawn(program, args, { detached: HAS_GROUPS, windowsHide: true });
    const kill = (): void => void (child.pid && children.kill(child.pid));
    if (child.pid) children.add(child.pid);
    this.child = child;
    this.channel = new BotChannel(kill);
    child.on("error", (error) => {
      const isMisnamed = codeOf(error) === "ENOENT" && existsSync(program);
      const cause = isMisnamed ? "put its interpreter or ./ before it" : causeOf(error);
      this.channel.fail("crash", `could not be run (${program}: ${cause})`);
    });
    // Whatever it started must go too, or its pipes would never close.
    child.on("exit", kill);
    child.on("close", (code, signal) =>
      this.channel.died(signal ? `was ended by ${signal}` : `exited with code ${code}`),
    );
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.receive(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.channel.meter(text, true) && host.show(text));
  }

  async greet(): Promise<void> {
    const { engine, variant, timeout } = this.host;
    await this.ask(["ugi"], "ugiok", timeout);
    const unknown = engine.options.find(([name]) => !this.options.has(name.toLowerCase()));
    if (unknown) this.channel.fail("crash", `has no option ${unknown[0]}`);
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
    const start = formatPosition(game.start);
    const from = start === formatPosition(startPosition(this.host.variant)) ? "startpos" : `fen ${start}`;
    const lines = [`position ${from}${game.moves.length > 0 ? ` moves ${game.moves.join(" ")}` : ""}`];
    if (this.options.has("legalmoves")) {
      lines.push(`legalmoves ${legalMoves(game.board.toPosition()).map(formatMove).join(" ")}`);
    }
    return this.ask([...lines, `go ${this.limitsOf(game)}`], "bestmove", timeout);
  }

  dismiss(): void {
    this.child.stdin.end("quit\n");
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
    if (!this.channel.failure) this.child.stdin.write(`${lines.join("\n")}\n`);
    return answer;
  }

  private receive(text: string): void {
    if (!this.channel.meter(text, false)) return;
    const lines = text.split(/[\r\n]/);
    lines[0] = this.unfinishedLine + lines[0];
    this.unfinishedLine = lines.pop() ?? "";
    for (const line of lines) {
      const [word, argument = ""] = line.trim().split(/\s+/, 2);
      const option = this.awaited === "ugiok" && /^\s*option\s+name\s+(.{1,200}?)\s+type\s/.exec(line);
      if (word === this.awaited) this.channel.answer(argument);
      else if (option) this.options.add(option[1].toLowerCase());
      else if (word !== "") this.pass(line);
    }
  }

  private pass(line: string): void {
    this.channel.lastLine = line;
    this.host.show(`${line}\n`);
  }
}
