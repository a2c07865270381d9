import type { Schedule, Seating } from "../play/schedule.js";
import type { Cluster, RankedGame } from "../stats/ratings.js";

/** Every game's ranks, in a byte for each side. Whatever is read from it is the same in whichever order games came. */
export class Ledger {
  /** One more than the highest id. */
  private length = 0;
  /** At `id * sides + side`: the rank plus 1, or 0 for a game that has not been played. */
  private ranks = new Uint8Array(1024);
  /** Games that were seated alike and ended alike share one result. */
  private readonly shared = new Map<Seating, RankedGame[]>();

  constructor(private readonly schedule: Schedule) {}

  get openings(): number {
    return Math.ceil(this.length / this.schedule.gamesPerOpening);
  }

  has(id: number): boolean {
    return id < this.length && this.ranks[id * this.schedule.sides] !== 0;
  }

  set(id: number, ranks: readonly number[]): void {
    const start = id * this.schedule.sides;
    if (start + ranks.length > this.ranks.length) {
      const old = this.ranks;
      this.ranks = new Uint8Array(2 * start);
      this.ranks.set(old);
    }
    for (const [side, rank] of ranks.entries()) this.ranks[start + side] = rank + 1;
    this.length = Math.max(this.length, id + 1);
  }

  /** The games of an opening that have been played. */
  resultsOf(opening: number): RankedGame[] {
    const { gamesPerOpening } = this.schedule;
    const results: RankedGame[] = [];
    for (let id = opening * gamesPerOpening; id < (opening + 1) * gamesPerOpening; id++) {
      if (this.has(id)) results.push(this.resultOf(id));
    }
    return results;
  }

  *clusters(): Generator<Cluster> {
    for (let opening = 0; opening < this.openings; opening++) {
      const results = this.resultsOf(opening);
      if (results.length > 0) yield { results, count: 1 };
    }
  }

  private resultOf(id: number): RankedGame {
    const engines = this.schedule.seatingOf(id);
    const { sides } = this.schedule;
    const ranks = engines.map((_, side) => this.ranks[id * sides + side] - 1);
    const code = ranks.reduce((digits, rank) => digits * sides + rank, 0);
    const known = this.shared.get(engines) ?? [];
    this.shared.set(engines, known);
    known[code] ??= { engines, ranks };
    return known[code];
  }
}
