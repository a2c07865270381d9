import type { LoggedGame, StudySummary } from "@halma/tournament";
import type { Pairing } from "@halma/tournament/play";
import type { PlayedStudy } from "@halma/tournament/settings";
import { type GameMeasures, missingGames, Study } from "@halma/tournament/study";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { workers } from "../../state/engine/pool.js";
import { reportFault } from "../../ui/faults.js";
import { redraw } from "../../ui/view.js";

type PlayedGame = readonly [LoggedGame, GameMeasures];

/** The latest experiment, kept for after a reload. */
interface Schema extends DBSchema {
  settings: { key: "latest"; value: PlayedStudy };
  /** By the settings as text, the variant and the game's number. */
  games: { key: [string, string, number]; value: PlayedGame };
}

type Database = IDBPDatabase<Schema>;

let connection: Promise<Database> | undefined;

/** If the storage fails, the Lab only forgets. */
async function withDatabase<Value>(work: (database: Database) => Promise<Value>): Promise<Value | undefined> {
  try {
    connection ??= openDB<Schema>("halma-lab", 1, {
      upgrade(database) {
        database.createObjectStore("settings");
        database.createObjectStore("games");
      },
    });
    return await work(await connection);
  } catch {
    return undefined;
  }
}

export function keepSettings(settings: PlayedStudy): void {
  withDatabase((database) => Promise.all([database.clear("games"), database.put("settings", settings, "latest")]));
}

export function readKept(): Promise<{ settings: PlayedStudy; games: PlayedGame[] } | undefined> {
  return withDatabase(async (database) => {
    const settings = await database.get("settings", "latest");
    if (!settings) return undefined;
    // Another tab may still be adding the games of an earlier experiment.
    const key = JSON.stringify(settings);
    return { settings, games: await database.getAll("games", IDBKeyRange.bound([key], [key, []])) };
  });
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
    played: readonly PlayedGame[] = [],
  ) {
    this.study = new Study(settings);
    this.planned = missingGames(this.study.series).count;
    for (const [game, measures] of played) this.study.add(game, measures);
    this.summary = this.study.summary();
  }

  get isRunning(): boolean {
    return this.controller !== undefined;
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
    const key = JSON.stringify(this.settings);
    for (let next = pairings.next(); !next.done; next = pairings.next()) {
      const pairing = next.value;
      const [game, measures] = await workers.run(signal, (service, job) =>
        service.playGame(job, pairing, this.settings),
      );
      if (signal.aborted) return;
      this.study.add(game, measures);
      withDatabase((database) => database.put("games", [game, measures], [key, game.variant, game.id]));
    }
  }

  private summarise(): void {
    if (this.summary.games === this.study.games) return;
    this.summary = this.study.summary();
    redraw();
  }
}
