import { percent } from "@halma/report";
import { scoreOf, type Tally } from "@halma/tournament/internal";
import { MultiBar, type SingleBar } from "cli-progress";
import { count, tell } from "../output.js";

const TERMINAL_MILLISECONDS = 150;
const PLAIN_MILLISECONDS = 5000;
const MOST_STANDINGS = 8;
const BAR_WIDTH = 20;

export function duration(seconds: number): string {
  if (seconds < 90) return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A bar with live standings on a terminal, and a plain line now and then anywhere else. */
export class Progress {
  private readonly started = performance.now();
  private readonly gamesAtStart: number;
  private readonly timer: NodeJS.Timeout;
  private readonly screen: MultiBar | undefined;
  private readonly rows: SingleBar[] = [];

  constructor(
    private readonly tally: Tally,
    mayRedraw: boolean,
  ) {
    this.gamesAtStart = tally.games;
    if (mayRedraw && process.stderr.isTTY && process.env.TERM !== "dumb") {
      const format = (_: unknown, __: unknown, { text }: { text: string }): string => text;
      // Lines are cut to fit here, so that the terminal's own modes stay as they are if the process is killed.
      this.screen = new MultiBar({ format, clearOnComplete: true, linewrap: null, forceRedraw: true });
    }
    this.timer = setInterval(() => this.show(), this.screen ? TERMINAL_MILLISECONDS : PLAIN_MILLISECONDS);
  }

  /** A message that stays above the bar. */
  note(message: string): void {
    if (this.screen && this.rows.length > 0) this.screen.log(`${message}\n`);
    else tell(message);
  }

  stop(): void {
    clearInterval(this.timer);
    this.screen?.update();
    this.screen?.stop();
    const played = this.tally.games - this.gamesAtStart;
    if (played > 0) tell(`Played ${count(played, "game")} in ${duration(this.seconds())}, ${this.rate()}.`);
  }

  private seconds(): number {
    return (performance.now() - this.started) / 1000;
  }

  private rate(): string {
    const rate = (this.tally.games - this.gamesAtStart) / this.seconds();
    return `${rate.toLocaleString("en", { maximumSignificantDigits: 3 })} games/s`;
  }

  private status(): string {
    const { games, settings } = this.tally;
    const sprt = this.tally.sprt();
    if (sprt) {
      const bounds = `${sprt.lower.toFixed(2)}, ${sprt.upper.toFixed(2)}`;
      return `${count(games, "game")}, ${this.rate()}, LLR ${sprt.llr.toFixed(2)} (${bounds})`;
    }
    const left = ((settings.games - games) * this.seconds()) / (games - this.gamesAtStart);
    const done = `${games.toLocaleString("en")} of ${count(settings.games, "game")}`;
    return games > this.gamesAtStart ? `${done}, ${this.rate()}, ${duration(left)} left` : done;
  }

  private show(): void {
    const { engines, crosstable, games, settings } = this.tally;
    const standings = engines
      .map(({ name }, engine) => ({ name, score: scoreOf(crosstable.of(engine)) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_STANDINGS);
    const { screen } = this;
    if (!screen) {
      const scores = standings.map(({ name, score }) => `${name} ${percent(score)}`);
      tell(games > 0 ? `${this.status()}: ${scores.join(", ")}` : this.status());
      return;
    }
    const sprt = this.tally.sprt();
    const share = sprt ? Math.max(sprt.llr / sprt.upper, sprt.llr / sprt.lower) : games / settings.games;
    const bar = "█".repeat(Math.round(Math.min(1, share) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const lines = [
      `${bar} ${this.status()}`,
      ...standings.map(({ name, score }) => `${percent(score).padStart(8)}  ${name}`),
    ];
    for (const [index, line] of lines.entries()) {
      const text = line.slice(0, (process.stderr.columns || 80) - 1);
      this.rows[index] ??= screen.create(1, 0, { text });
      this.rows[index].update(0, { text });
    }
  }
}
