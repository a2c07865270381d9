import { parseVariant, type Variant } from "@halma/core";
import { normalVariantOf, sameRules } from "@halma/core/rules";
import type { Trail } from "@halma/tournament/book";
import type { DBSchema } from "idb";
import { reportFault } from "../../ui/faults.js";
import { redraw } from "../../ui/view.js";
import { cacheDatabase } from "../cache-database.js";
import { workers } from "../engine/pool.js";
import type { Library } from "../games/library.js";
import type { GameSummary } from "../games/saved-game.js";

export interface IndexedGame extends Trail {
  readonly summary: GameSummary;
}

interface Schema extends DBSchema {
  /** By id. `edited` tells whether the game is still the same. */
  trails: { key: string; value: Trail & { readonly id: string; readonly edited: number } };
}

const withDatabase = cacheDatabase<Schema>("halma-explorer", ["trails"]);

const GAMES_AT_ONCE = 200;

const wasPlayed = ({ places, underWaySince }: GameSummary): boolean => places !== null || underWaySince !== undefined;

/** The positions of the Library's played games. Each is replayed once, in a worker, and then kept in a database. */
export class LibraryIndex {
  /** Changes whenever the games do. */
  revision = 0;
  private readonly games = new Map<string, IndexedGame>();
  /** The ids of games that have to be looked at again. */
  private readonly stale = new Set<string>();
  private state: "new" | "loading" | "working" | "idle" = "new";

  constructor(private readonly library: Library) {}

  /** How many games it has still to read, or nothing if that is not known yet. */
  get waiting(): number | undefined {
    return this.state === "new" || this.state === "loading" ? undefined : this.stale.size;
  }

  /** Those that are in so far, the latest first. */
  gamesOf(variant: Variant): IndexedGame[] {
    const games = [...this.games.values()];
    const names = new Set(games.map(({ summary }) => summary.variant));
    for (const name of names)
      if (!sameRules(normalVariantOf(parseVariant(name)), normalVariantOf(variant))) names.delete(name);
    return games
      .filter(({ summary }) => names.has(summary.variant))
      .sort((a, b) => b.summary.edited - a.summary.edited);
  }

  /** For a view: starts whatever work is due, and has the app drawn again as that goes on. */
  async catchUp(): Promise<void> {
    if (this.state === "new") await this.load();
    if (this.state !== "idle") return;
    this.state = "working";
    while (this.stale.size > 0) await this.read([...this.stale].slice(0, GAMES_AT_ONCE)).catch(reportFault);
    this.state = "idle";
  }

  private async load(): Promise<void> {
    this.state = "loading";
    this.library.onChange(({ written, deleted }) => {
      for (const id of [...written, ...deleted]) this.stale.add(id);
      redraw();
    });
    const [summaries, kept = []] = await Promise.all([
      this.library.summaries(),
      withDatabase((database) => database.getAll("trails")),
    ]);
    const trails = new Map(kept.map((trail) => [trail.id, trail]));
    for (const summary of summaries.filter(wasPlayed)) {
      const trail = trails.get(summary.id);
      if (trail?.edited === summary.edited) this.games.set(summary.id, { ...trail, summary });
      else this.stale.add(summary.id);
    }
    for (const id of trails.keys()) if (!this.games.has(id)) this.stale.add(id);
    this.state = "idle";
    this.changed();
  }

  private async read(ids: readonly string[]): Promise<void> {
    for (const id of ids) this.stale.delete(id);
    const saved = await this.library.transact((batch) => Promise.all(ids.map((id) => batch.get(id))));
    const played = saved.flatMap((game) => (game && wasPlayed(game.summary) ? game : []));
    if (played.length === 0 && !ids.some((id) => this.games.has(id))) return this.store(ids, []);
    const records = played.map(({ record, summary }) => ({ record, plies: summary.moves }));
    const trails = await workers.run(undefined, (service, job) => service.trailsOf(job, records));
    const indexed = played.map(({ summary }, index) => ({ ...trails[index], summary }));
    for (const id of ids) this.games.delete(id);
    for (const game of indexed) this.games.set(game.summary.id, game);
    this.changed();
    await this.store(ids, indexed);
  }

  private async store(dropped: readonly string[], added: readonly IndexedGame[]): Promise<void> {
    await withDatabase((database) => {
      const { store, done } = database.transaction("trails", "readwrite");
      const deletions = dropped.map((id) => store.delete(id));
      const puts = added.map(({ summary: { id, edited }, ...trail }) => store.put({ ...trail, id, edited }, id));
      return Promise.all([...deletions, ...puts, done]);
    });
    redraw();
  }

  private changed(): void {
    this.revision++;
    redraw();
  }
}
