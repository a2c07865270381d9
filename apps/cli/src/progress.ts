import { plural, withoutControls } from "@halma/core/errors";
import type { ProgressSource } from "@halma/runner/runs";
import { MultiBar, type SingleBar } from "cli-progress";
import { printNotice } from "./output.js";

const TERMINAL_MILLISECONDS = 150;
const PLAIN_MILLISECONDS = 5000;
const MAX_ROWS = 8;
const BAR_WIDTH = 20;

function duration(seconds: number): string {
  if (seconds < 90) return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** For work that is not the playing of games. */
interface Words {
  readonly verb: string;
  readonly unit: string;
}

/** A bar with live standings on a terminal, and a plain line now and then anywhere else. */
export class Progress {
  private readonly started = performance.now();
  private readonly playedAtStart: number;
  private readonly timer: NodeJS.Timeout;
  private readonly screen: MultiBar | undefined;
  private readonly rows: SingleBar[] = [];

  constructor(
    private readonly source: ProgressSource,
    mayRedraw: boolean,
    private readonly words: Words = { verb: "Played", unit: "game" },
  ) {
    this.playedAtStart = source.played();
    if (mayRedraw && process.stderr.isTTY && process.env.TERM !== "dumb") {
      const format = (_: unknown, __: unknown, { text }: { text: string }): string => text;
      // Lines are cut to fit here, so that the terminal's own modes stay as they are if the process is killed.
      this.screen = new MultiBar({ format, clearOnComplete: true, linewrap: null, forceRedraw: true });
    }
    this.timer = setInterval(() => this.show(), this.screen ? TERMINAL_MILLISECONDS : PLAIN_MILLISECONDS);
  }

  /** A message that stays above the bar. */
  note(message: string): void {
    if (this.screen && this.rows.length > 0) this.screen.log(`${withoutControls(message)}\n`);
    else printNotice(message);
  }

  stop(): void {
    clearInterval(this.timer);
    this.screen?.update();
    this.screen?.stop();
    const played = this.source.played() - this.playedAtStart;
    if (played > 0)
      printNotice(
        `${this.words.verb} ${plural(played, this.words.unit)} in ${duration(this.seconds())}, ${this.rate()}.`,
      );
  }

  private seconds(): number {
    return (performance.now() - this.started) / 1000;
  }

  private rate(): string {
    const rate = (this.source.played() - this.playedAtStart) / this.seconds();
    return `${rate.toLocaleString("en", { maximumSignificantDigits: 3 })} ${this.words.unit}s/s`;
  }

  private status(): string {
    const [games, planned, test] = [this.source.played(), this.source.planned(), this.source.test?.()];
    if (test) return `${plural(games, "game")}, ${this.rate()}, ${test.text}`;
    const left = (Math.max(0, planned - games) * this.seconds()) / (games - this.playedAtStart);
    const done = `${games.toLocaleString("en")} of ${plural(planned, this.words.unit)}`;
    return games > this.playedAtStart ? `${done}, ${this.rate()}, ${duration(left)} left` : done;
  }

  private show(): void {
    const { source, screen } = this;
    const rows = source.rows().slice(0, MAX_ROWS);
    if (!screen) {
      const figures = rows.map(({ name, figure }) => `${name} ${figure}`);
      printNotice(source.played() > 0 && rows.length > 0 ? `${this.status()}: ${figures.join(", ")}` : this.status());
      return;
    }
    const share = source.test?.()?.share ?? source.played() / source.planned();
    const bar = "█".repeat(Math.round(Math.min(1, share) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const lines = [`${bar} ${this.status()}`, ...rows.map(({ name, figure }) => `${figure.padStart(8)}  ${name}`)];
    for (const [index, line] of lines.entries()) {
      const text = withoutControls(line).slice(0, (process.stderr.columns || 80) - 1);
      this.rows[index] ??= screen.create(1, 0, { text });
      this.rows[index].update(0, { text });
    }
  }
}
