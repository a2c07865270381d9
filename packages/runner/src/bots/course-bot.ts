import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { legalMoves } from "@halma/core";
import { quote } from "@halma/core/errors";
import { causeOf, codeOf } from "@halma/node/failure";
import { decodeText } from "@halma/notation";
import { formatCourseFile } from "@halma/notation/reading";
import { Forfeit, type GameState } from "@halma/tournament/play";
import { BotChannel, exitedWith, startProcess } from "./channel.js";
import type { BuiltBot, CourseBuild } from "./course-build.js";
import type { BotHost, RunningBot } from "./external-player.js";

const MAX_OUTPUT_BYTES = 4096;
const OUTPUT_FORMS = "a step is a line E X,Y X,Y, and each jump a line J X,Y X,Y";

/** Whether a text has coordinates, so that it was meant for the course, but not in lines of the course's form. */
const isMalformed = (text: string): boolean =>
  /\d\s*,/.test(text) && !/^(?:[EJ]\s+\d+\s*,\s*\d+\s+\d+\s*,\s*\d+\s*)+$/i.test(text);

/** A bot of the CSCI 561 kind: a program that is started for each move, reads `input.txt` and writes `output.txt`. */
export class CourseBot implements RunningBot {
  readonly channel: BotChannel = new BotChannel();
  private readonly build: BuiltBot;
  /** This game's private copy. */
  private folder = "";

  constructor(
    private readonly host: BotHost,
    build: CourseBuild,
  ) {
    if ("fault" in build) throw new Forfeit("crash", build.fault.publicText, build.fault.detail);
    this.build = build;
  }

  async greet(): Promise<void> {
    const { players, board, name } = this.host.variant;
    if (players !== 2 || board === "star")
      throw new Forfeit("crash", `is a course bot, for two players on a square board, and cannot play ${name}`);
  }

  async newGame(): Promise<void> {
    this.dismiss();
    this.folder = mkdtempSync(join(this.build.root, "game-"));
    cpSync(this.build.folder, this.folder, { recursive: true });
  }

  async choose({ board, clocks }: GameState, timeout: number): Promise<string> {
    const { host, channel, folder } = this;
    const position = board.toPosition();
    // The course has no way to write a pass.
    if (legalMoves(position)[0].kind === "pass") return "pass";
    const { movetime = Number.POSITIVE_INFINITY } = host.engine.limits;
    const left = Math.min(movetime, Math.max(0, clocks[board.turn]?.time ?? movetime));
    this.inFolder(() => {
      for (const name of ["input.txt", "output.txt"]) rmSync(join(folder, name), { force: true, recursive: true });
      writeFileSync(join(folder, "input.txt"), formatCourseFile(position, left / 1000));
    });
    const answer = channel.expect("move", timeout);
    const onExit = (code: number): void => this.inFolder(() => this.collect(code));
    if (!channel.failure)
      startProcess(this.build.command, host, channel, { cwd: folder, stdio: ["ignore", "pipe", "pipe"], onExit });
    return answer;
  }

  dismiss(): void {
    if (this.folder) this.inFolder(() => rmSync(this.folder, { recursive: true, force: true }));
    this.folder = "";
  }

  /** As in the course, a move that was written counts whatever the exit code. */
  private collect(code: number): void {
    const path = join(this.folder, "output.txt");
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && (!stats.isFile() || stats.size > MAX_OUTPUT_BYTES)) {
      this.channel.fail("illegal-move", "left an output.txt that is not a file of at most 4 kB");
      return;
    }
    const text = stats ? decodeText(readFileSync(path)).trim() : "";
    if (isMalformed(text))
      this.channel.fail("illegal-move", `wrote no move: ${OUTPUT_FORMS}`, `wrote ${quote(text)}: ${OUTPUT_FORMS}`);
    else if (text !== "") this.channel.answer(text);
    else this.channel.died(code === 0 ? `left ${stats ? "an empty" : "no"} output.txt` : exitedWith(code));
  }

  /** A bot that wrecks its folder loses the game, not the run. A full disk is not its fault. */
  private inFolder(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (codeOf(error) === "ENOSPC") throw error;
      this.channel.fail("crash", "left its folder unusable", `left its folder unusable (${causeOf(error)})`);
    }
  }
}
