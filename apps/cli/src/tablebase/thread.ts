// What a thread of `halma tablebase` runs.
import { type Counts, Retrograde } from "@halma/ai/tablebase";
import { parseVariant } from "@halma/core";

/** The arrays are shared by all the threads. */
export interface RowsTask {
  readonly variant: string;
  readonly entries: Uint16Array;
  readonly deepest: Int32Array;
  /** One word: the first row that no thread has taken. */
  readonly nextRow: Int32Array;
  /** The results to find, or null to count them all. */
  readonly plies: number | null;
  readonly milliseconds: number;
}

export interface RowsResult extends Counts {
  hasFound: boolean;
}

let retrograde: Retrograde | undefined;

/** Takes rows until there are none left or the time is up. All tasks of a thread are for one table. */
export default function solveRows({ variant, entries, deepest, nextRow, plies, milliseconds }: RowsTask): RowsResult {
  retrograde ??= new Retrograde(parseVariant(variant), entries, deepest);
  const result = { hasFound: false, open: 0, wins: 0, losses: 0 };
  for (const deadline = performance.now() + milliseconds; performance.now() < deadline; ) {
    const row = Atomics.add(nextRow, 0, 1);
    if (row >= retrograde.placements.rows) break;
    if (plies === null) retrograde.countRow(row, result);
    else result.hasFound = retrograde.solveRow(row, plies) || result.hasFound;
  }
  return result;
}
