import type { Schedule, Seating } from "../schedule.js";
import type { Cluster, Result } from "./ratings.js";

const PLAYED = 1 << 8;

/** Every game's ranks, in two bytes at its id. Whatever is read from it is the same in whichever order games came. */
export class Ledger {
  /** One more than the highest id. */
  private length = 0;
  private codes = new Uint16Array(1024);
  private readonly shared = new Map<Seating, Result[]>();

  constructor(private readonly schedule: Schedule) {}

  get openings(): number {
    return Math.ceil(this.length / this.schedule.gamesPerOpening);
  }

  has(id: number): boolean {
    return id < this.length && this.codes[id] !== 0;
  }

  set(id: number, ranks: readonly number[]): void {
    if (id >= this.codes.length) {
      const old = this.codes;
      this.codes = new Uint16Array(2 * id);
      this.codes.set(old);
    }
    this.codes[id] = ranks.reduce((code, rank, side) => code | (rank << (2 * side)), PLAYED);
    this.length = Math.max(this.length, id + 1);
  }

  /** The games of an opening that have been played. */
  resultsOf(opening: number): Result[] {
    const { gamesPerOpening } = this.schedule;
    const results: Result[] = [];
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

  private resultOf(id: number): Result {
    const engines = this.schedule.seatingOf(id);
    const code = this.codes[id] - PLAYED;
    const known = this.shared.get(engines) ?? [];
    this.shared.set(engines, known);
    known[code] ??= { engines, ranks: engines.map((_, side) => (code >> (2 * side)) & 3) };
    return known[code];
  }
}
