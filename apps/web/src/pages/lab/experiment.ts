import type { LoggedGame, StudySummary } from "@halma/tournament";
import type { Pairing } from "@halma/tournament/play";
import type { PlayedStudy } from "@halma/tournament/settings";
import { type GameMeasures, missingGames, Study } from "@halma/tournament/study";
import type { DBSchema } from "idb";
import { cacheDatabase } from "../../state/cache-database.js";
import { workers } from "../../state/engine/pool.js";
import { reportFault } from "../../ui/faults.js";
import { redraw } from "../../ui/view.js";

type PlayedGame = readonly [LoggedGame, GameMeasures];

/** The latest experiment, kept for after a reload. */
interface Schema extends DBSchema {
  /** `first` is what it was begun with, if more or fewer games have been asked for since. */
  settings: { key: "latest" | "first"; value: PlayedStudy };
  /** By the first settings as text, the variant and the game's number. */
  games: { key: [string, string, number]; value: PlayedGame };
}

const withDatabase = cacheDatabase<Schema>("halma-lab", ["settings", "games"]);

export function keptExperiment(): Promise<Experiment | undefined> {
  return withDatabase(async (database) => {
    const settings = await database.get("settings", "latest");
    if (!settings) return undefined;
    const first = (await database.get("settings", "first")) ?? settings;
    // Another tab may still be adding the games of an earlier experiment.
    const key = JSON.stringify(first);
    return new Experiment(settings, await database.getAll("games", IDBKeyRange.bound([key], [key, []])), first);
  });
}

/** The experiment with these settings. If they differ from the last one's only in the number of games, it keeps those played. */
export function nextExperiment(last: Experiment | undefined, settings: PlayedStudy): Experiment {
  const next = last?.leadsTo(settings) ? new Experiment(settings, last.played, last.first) : new Experiment(settings);
  withDatabase((database) =>
    Promise.all([
      next.played.length === 0 && database.clear("games"),
      database.put("settings", settings, "latest"),
      database.put("settings", next.first, "first"),
    ]),
  );
  return next;
}

/** Drawing the plots takes a frame or two. */
const MILLISECONDS_BETWEEN_SUMMARIES = 800;

/** A study that is played in web workers. It can be stopped, and started again from where it was. */
export class Experiment {
  summary: StudySummary;
  readonly planned: number;
  private readonly study: Study;
  private controller: AbortController | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    readonly settings: PlayedStudy,
    /** Also those beyond the games that are wanted now. */
    readonly played: PlayedGame[] = [],
    readonly first: PlayedStudy = settings,
  ) {
    this.study = new Study(settings);
    this.planned = missingGames(this.study.series).count;
    const { series } = this.study;
    for (const [game, measures] of played)
      if (game.opening < series[game.id % series.length].maxGames) this.study.add(game, measures);
    this.summary = this.study.summary();
  }

  get isRunning(): boolean {
    return this.controller !== undefined;
  }

  leadsTo(settings: PlayedStudy): boolean {
    return JSON.stringify({ ...settings, games: 0 }) === JSON.stringify({ ...this.settings, games: 0 });
  }

  async start(): Promise<void> {
    const { pairings } = missingGames(this.study.series);
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.timer = setInterval(() => this.summarise(), MILLISECONDS_BETWEEN_SUMMARIES);
    redraw();
    const loops = Array.from({ length: workers.capacity }, () => this.playGames(pairings, signal));
    await Promise.all(loops).catch((error) => signal.aborted || reportFault(error));
    if (!signal.aborted) this.stop();
  }

  stop(): void {
    this.controller?.abort();
    this.controller = undefined;
    clearInterval(this.timer);
    this.summarise();
    redraw();
  }

  private async playGames(pairings: Iterator<Pairing>, signal: AbortSignal): Promise<void> {
    const key = JSON.stringify(this.first);
    for (let next = pairings.next(); !next.done; next = pairings.next()) {
      const pairing = next.value;
      const [game, measures] = await workers.run(signal, (service, job) =>
        service.playGame(job, pairing, this.settings),
      );
      if (signal.aborted) return;
      this.study.add(game, measures);
      this.played.push([game, measures]);
      withDatabase((database) => database.put("games", [game, measures], [key, game.variant, game.id]));
    }
  }

  private summarise(): void {
    if (this.summary.games === this.study.games) return;
    this.summary = this.study.summary();
    redraw();
  }
}
