import { lstatSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { legalMoves } from "@halma/core";
import { quote } from "@halma/core/errors";
import { causeOf, codeOf } from "@halma/node/failure";
import { decodeText } from "@halma/notation";
import { formatCourseFile } from "@halma/notation/reading";
import { Forfeit, type GameState } from "@halma/tournament/play";
import { exitedWith, startProcess } from "./bot-process.js";
import type { BuiltBot } from "./build.js";
import { BotChannel } from "./channel.js";
import type { BotHost, RunningBot } from "./external-player.js";
import { diskFault, PrivateCopy } from "./private-copy.js";

const MAX_OUTPUT_BYTES = 4096;
const OUTPUT_FORMS = "a step is a line E X,Y X,Y, and each jump a line J X,Y X,Y";

/** Whether a text has coordinates, so that it was meant for the course, but not in lines of the course's form. */
const isMalformed = (text: string): boolean =>
  /\d\s*,/.test(text) && !/^(?:[EJ]\s+\d+\s*,\s*\d+\s+\d+\s*,\s*\d+\s*)+$/i.test(text);

/** The course takes nothing but these lines, just so. */
const COURSE_OUTPUT = /^(?:E \d+,\d+ \d+,\d+|J \d+,\d+ \d+,\d+(?: *\r?\nJ \d+,\d+ \d+,\d+)*)$/;
/** In a check a bot is told only this share of its time, so that one which uses all that it has is quick. */
const CHECK_SHARE = 0.1;
const DISK_ERRORS = ["ENOSPC", "EDQUOT", "EIO", "EROFS", "EMFILE", "ENFILE"];

/** A bot of the CSCI 561 kind: a program that is started for each move, reads `input.txt` and writes `output.txt`. */
export class CourseBot implements RunningBot {
  readonly channel: BotChannel;
  /** This game's. */
  private copy: PrivateCopy | undefined;

  constructor(
    private readonly host: BotHost,
    private readonly build: BuiltBot,
    private readonly isCheck: boolean,
  ) {
    this.channel = new BotChannel(host.supervision);
  }

  async greet(): Promise<void> {
    const { players, board, files, ranks, blocked, name } = this.host.variant;
    if (players !== 2 || board === "star" || files !== ranks || blocked.length > 0)
      throw new Forfeit("crash", `is a course bot, for two players on an open, square board, and cannot play ${name}`);
  }

  async newGame(): Promise<void> {
    this.dismiss();
    const { folder, scratch, warning } = this.build;
    this.copy = await PrivateCopy.of(folder, scratch);
    if (warning) this.host.show(`halma: ${warning}\n`, true);
  }

  async choose({ board, clocks }: GameState, timeout: number): Promise<string> {
    const position = board.toPosition();
    // The course has no way to write a pass.
    if (legalMoves(position)[0].kind === "pass") return "pass";
    const { movetime = Number.POSITIVE_INFINITY } = this.host.engine.limits;
    const onClock = (clocks[board.turn]?.time ?? movetime) * (this.isCheck ? CHECK_SHARE : 1);
    // The course never tells a bot that it has no time left.
    return this.answer(formatCourseFile(position, Math.max(1, Math.min(movetime, onClock)) / 1000), timeout);
  }

  /** Runs the bot on one `input.txt`. */
  answer(input: string, timeout: number): Promise<string> {
    const { host, channel, copy, build } = this;
    const cwd = copy?.folder ?? "";
    this.inFolder(() => {
      for (const name of ["input.txt", "output.txt"]) rmSync(join(cwd, name), { force: true, recursive: true });
      writeFileSync(join(cwd, "input.txt"), input);
    });
    const answer = channel.expect("move", timeout);
    const onExit = (code: number): void => this.inFolder(() => this.collect(join(cwd, "output.txt"), code));
    if (!channel.failure) startProcess(build.command, host, channel, { cwd, copy, sandbox: build.sandbox, onExit });
    return answer;
  }

  dismiss(): void {
    this.copy?.remove();
    this.copy = undefined;
  }

  /** As in the course, a move that was written counts whatever the exit code. */
  private collect(path: string, code: number): void {
    const { channel } = this;
    // A link could lead to any file of the organiser's.
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats && (!stats.isFile() || stats.size > MAX_OUTPUT_BYTES)) {
      channel.fail("illegal-move", "left an output.txt that is not a file of at most 4 kB");
      return;
    }
    const text = stats ? decodeText(readFileSync(path)).trim() : "";
    if (text === "") channel.died(code === 0 ? `left ${stats ? "an empty" : "no"} output.txt` : exitedWith(code));
    else if (this.isCheck ? !COURSE_OUTPUT.test(text) : isMalformed(text))
      channel.fail("illegal-move", `wrote no move: ${OUTPUT_FORMS}`, `wrote ${quote(text)}: ${OUTPUT_FORMS}`);
    else channel.answer(text);
  }

  /** A bot that wrecks its folder loses the game, not the run. A full disk is not its fault. */
  private inFolder(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (DISK_ERRORS.includes(codeOf(error) ?? "")) this.channel.stop(diskFault(causeOf(error)));
      else this.channel.fail("crash", "left its folder unusable", `left its folder unusable (${causeOf(error)})`);
    }
  }
}
