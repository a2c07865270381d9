import type { Seat } from "@halma/core";
import { type Board, packWithSeat } from "@halma/core/movegen";

/** Few enough to stay in the processor's cache. */
const ENTRIES = 1 << 13;
const WORDS = 4;
const CHECK_HIGH = 1;
const GENERATION = 2;
const LEAD = 3;

/** The latest leads. Moves of a race can be made in almost any order, so a search meets many positions again. */
export class EvalCache {
  private readonly words = new Int32Array(ENTRIES * WORDS);
  /** Entries of an earlier generation count as empty. */
  private generation = 1;

  clear(): void {
    this.generation++;
  }

  has(board: Board, seat: Seat): boolean {
    const { words } = this;
    const entry = entryOf(board);
    return (
      words[entry] === board.hashLow &&
      words[entry + CHECK_HIGH] === board.hashHigh &&
      words[entry + GENERATION] === packWithSeat(this.generation, seat)
    );
  }

  get(board: Board): number {
    return this.words[entryOf(board) + LEAD];
  }

  set(board: Board, seat: Seat, lead: number): void {
    const { words } = this;
    const entry = entryOf(board);
    words[entry] = board.hashLow;
    words[entry + CHECK_HIGH] = board.hashHigh;
    words[entry + GENERATION] = packWithSeat(this.generation, seat);
    words[entry + LEAD] = lead;
  }
}

const entryOf = (board: Board): number => (board.hashLow & (ENTRIES - 1)) * WORDS;
