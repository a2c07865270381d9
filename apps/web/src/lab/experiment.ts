import { HalmaError } from "@halma/core";
import type { StudySummary } from "@halma/tournament";
import { missingGames, type Pairing, type PlayedStudy, Study } from "@halma/tournament/internal";
import { wrap } from "comlink";
import { reportFault } from "../ui/faults.js";
import { redraw } from "../ui/view.js";
import type { PlayAndMeasure } from "./worker.js";

const MOST_WORKERS = 8;
/** Drawing the plots takes a frame or two. */
const MILLISECONDS_BETWEEN_SUMMARIES = 800;

/** A study that is played in web workers. It can be stopped, and started again from where it was. */
export class Experiment {
  summary: StudySummary;
  readonly planned: number;
  private readonly study: Study;
  private workers: Worker[] = [];
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(readonly settings: PlayedStudy) {
    this.study = new Study(settings);
    this.planned = missingGames(this.study.series).count;
    this.summary = this.study.summary();
  }

  get isRunning(): boolean {
    return this.workers.length > 0;
  }

  async start(): Promise<void> {
    const { pairings, count } = missingGames(this.study.series);
    // One core is left for the page.
    const length = Math.min(count, MOST_WORKERS, Math.max(1, navigator.hardwareConcurrency - 1));
    const workers = Array.from(
      { length },
      () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    );
    this.workers = workers;
    this.timer = setInterval(() => this.summarise(), MILLISECONDS_BETWEEN_SUMMARIES);
    redraw();
    await Promise.all(workers.map((worker) => this.employ(worker, pairings))).catch(reportFault);
    if (this.workers === workers) this.stop();
  }

  stop(): void {
    for (const worker of this.workers) worker.terminate();
    this.workers = [];
    clearInterval(this.timer);
    this.summarise();
    redraw();
  }

  private async employ(worker: Worker, pairings: Iterator<Pairing>): Promise<void> {
    const play = wrap<PlayAndMeasure>(worker);
    const work = async (): Promise<void> => {
      for (let next = pairings.next(); !next.done; next = pairings.next())
        this.study.add(...(await play(next.value, this.settings)));
    };
    await new Promise((resolve, reject) => {
      worker.addEventListener("error", () =>
        reject(new HalmaError("engine-failed", "a worker could not be started, or has failed")),
      );
      work().then(resolve, reject);
    });
  }

  private summarise(): void {
    if (this.summary.games === this.study.games) return;
    this.summary = this.study.summary();
    redraw();
  }
}
