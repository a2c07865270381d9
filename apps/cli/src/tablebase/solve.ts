import { closeSync, existsSync, rmSync } from "node:fs";
import { totalmem } from "node:os";
import { type Counts, checkSolvable, checkTablebasePlays, estimatePlacements, Tablebase } from "@halma/ai/tablebase";
import { parseVariant, seatName, startPosition, type Variant } from "@halma/core";
import { attributeTo, attributeToSync, refuse } from "@halma/node/failure";
import { withFileLock } from "@halma/node/lock";
import { type Pool, withThreads } from "@halma/node/threads";
import {
  checkEntries,
  openTable,
  readEntries,
  type Stage,
  type TableFile,
  tablebaseOf,
  writeTable,
} from "@halma/runner/table-file";
import { SingleBar } from "cli-progress";
import { catchInterrupt } from "../command.js";
import { printNotice } from "../output.js";
import type { RowsResult, RowsTask } from "./thread.js";

/** The longest typed array of Node 20, less room for the placements that are their own mirror images. */
const MAX_ENTRIES = 0.99 * 2 ** 32;
const MEMORY_SHARE = 0.75;
const BATCH_MILLISECONDS = 1000;
const REPORT_MILLISECONDS = 5000;
/** A checkpoint is written after this long, or after twenty times as long as the last one took. */
const SAVE_MILLISECONDS = 5000;
const SAVE_RATIO = 20;

export interface Solved extends Counts {
  /** From the start, with perfect play. Both are null for a draw. */
  readonly winner: string | null;
  readonly plies: number | null;
  readonly draws: number;
}

export interface TablebaseJob {
  readonly variant: Variant;
  readonly out: string | undefined;
  readonly concurrency: number;
}

const gigabytes = (bytes: number): string =>
  `${(bytes / 1e9).toLocaleString("en", { maximumSignificantDigits: 2, notation: bytes < 1e18 ? "standard" : "scientific" })} GB`;

function checkFits(variant: Variant): void {
  const bytes = 2 * estimatePlacements(variant);
  const memory = MEMORY_SHARE * Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const most = Math.min(memory, 2 * MAX_ENTRIES);
  if (bytes > most)
    refuse(
      `${variant.name} would need ${gigabytes(bytes)} of memory, and a table here can have ${gigabytes(most)}; try a smaller size or camp`,
    );
}

function solvedOf(tablebase: Tablebase, variant: Variant, { open, wins, losses }: Counts): Solved {
  const { winner, plies } = tablebase.resultOf(startPosition(variant));
  const start = winner === null ? { winner, plies: null } : { winner: seatName(winner), plies };
  return { ...start, open, wins, losses, draws: open - wins - losses };
}

/** Reads a file that an earlier run for the same variant has left. */
function withTable<Result>(path: string, variant: Variant, read: (file: TableFile) => Result): Result {
  return attributeToSync(path, () => {
    const file = openTable(path);
    try {
      checkTablebasePlays({ variant: parseVariant(file.variant) }, variant);
      return read(file);
    } finally {
      closeSync(file.descriptor);
    }
  });
}

class Solver {
  private readonly tablebase: Tablebase;
  private readonly entries: Uint16Array;
  private readonly deepest: Int32Array;
  private readonly nextRow = new Int32Array(new SharedArrayBuffer(4));
  private readonly checkpoint: string | undefined;
  private stage: Stage = { plies: 0, row: 0, hasFound: false };
  private nextSave = performance.now() + SAVE_MILLISECONDS;

  constructor(
    private readonly job: TablebaseJob,
    private readonly pool: Pool<RowsTask, RowsResult>,
    private readonly signal: AbortSignal,
  ) {
    this.tablebase = new Tablebase(job.variant.name, (index) => this.entries[index]);
    const { rows, columns } = this.tablebase.placements;
    this.entries = new Uint16Array(new SharedArrayBuffer(2 * rows * columns));
    this.deepest = new Int32Array(new SharedArrayBuffer(4 * rows));
    this.checkpoint = job.out && `${job.out}.checkpoint`;
  }

  /** Returns nothing if it is interrupted. */
  async solve(): Promise<Solved | undefined> {
    const { job, checkpoint, entries } = this;
    if (checkpoint && existsSync(checkpoint)) this.resume(checkpoint);
    if (!(await this.findResults())) return undefined;
    const counts = { open: 0, wins: 0, losses: 0 };
    for (const part of await this.runRows(0, null, Number.POSITIVE_INFINITY))
      for (const key of ["open", "wins", "losses"] as const) counts[key] += part[key];
    const { out } = job;
    if (out)
      await attributeTo(out, () =>
        writeTable(out, { variant: job.variant.name, entries: entries.length, counts }, entries),
      );
    if (checkpoint) rmSync(checkpoint, { force: true });
    return solvedOf(this.tablebase, job.variant, counts);
  }

  private resume(path: string): void {
    withTable(path, this.job.variant, (file) => {
      this.stage = file.stage ?? refuse("it is a whole table, not a checkpoint");
      readEntries(file, this.entries);
    });
    this.deepest.fill(this.stage.plies);
    printNotice(`Going on from ${path}, with the games of ${this.stage.plies} plies.`);
  }

  private async findResults(): Promise<boolean> {
    const { stage } = this;
    const { rows } = this.tablebase.placements;
    const { signal } = this;
    const format = "Games of {plies} plies {bar} {percentage}%, after {duration_formatted}";
    const bar = new SingleBar({ format, clearOnComplete: true, linewrap: null });
    bar.start(rows, stage.row, stage);
    try {
      for (let nextReport = performance.now() + REPORT_MILLISECONDS; stage.row < rows || stage.hasFound; ) {
        if (stage.row >= rows) Object.assign(stage, { plies: stage.plies + 1, row: 0, hasFound: false });
        const parts = await this.runRows(stage.row, stage.plies, BATCH_MILLISECONDS);
        stage.row = Math.min(rows, this.nextRow[0]);
        stage.hasFound ||= parts.some(({ hasFound }) => hasFound);
        bar.update(stage.row, stage);
        if (!process.stderr.isTTY && performance.now() > nextReport) {
          printNotice(`Games of ${stage.plies} plies: ${Math.floor((100 * stage.row) / rows)}%`);
          nextReport = performance.now() + REPORT_MILLISECONDS;
        }
        if (signal.aborted || performance.now() > this.nextSave) await this.save();
        if (signal.aborted) return false;
      }
      return true;
    } finally {
      bar.stop();
    }
  }

  private runRows(first: number, plies: number | null, milliseconds: number): Promise<RowsResult[]> {
    const { entries, deepest, nextRow, job } = this;
    nextRow[0] = first;
    const task = { variant: job.variant.name, entries, deepest, nextRow, plies, milliseconds };
    return Promise.all(Array.from({ length: job.concurrency }, () => this.pool.run(task)));
  }

  /** No thread may be at work. */
  private async save(): Promise<void> {
    const { checkpoint, entries, stage, job } = this;
    const started = performance.now();
    const header = { variant: job.variant.name, entries: entries.length, stage };
    if (checkpoint) await attributeTo(checkpoint, () => writeTable(checkpoint, header, entries));
    this.nextSave = performance.now() + Math.max(SAVE_MILLISECONDS, SAVE_RATIO * (performance.now() - started));
  }
}

async function solveOrRead(job: TablebaseJob, signal: AbortSignal): Promise<Solved | undefined> {
  const { variant, out, concurrency } = job;
  if (out && existsSync(out)) {
    const solved = withTable(out, variant, (file) => {
      checkEntries(file);
      return solvedOf(tablebaseOf(file), variant, file.counts as Counts);
    });
    printNotice(`${out} holds this table already.`);
    return solved;
  }
  let solved: Solved | undefined;
  await withThreads<RowsTask, RowsResult>("tablebase-thread.js", concurrency, async (pool) => {
    solved = await new Solver(job, pool, signal).solve();
  });
  if (!solved)
    printNotice(
      out ? "Interrupted. To go on, run the same command." : "Interrupted. Only a solve with --out can go on.",
    );
  return solved;
}

/** Returns nothing if it is interrupted. */
export async function solveVariant(job: TablebaseJob): Promise<Solved | undefined> {
  checkSolvable(job.variant);
  checkFits(job.variant);
  const signal = catchInterrupt();
  return job.out ? withFileLock(job.out, () => solveOrRead(job, signal)) : solveOrRead(job, signal);
}
