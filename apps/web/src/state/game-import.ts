import type { Position } from "@halma/core";
import { createError } from "@halma/core/errors";
import type { AppStore } from "./app-store.js";
import { adopt } from "./games/adopt.js";
import type { OpenGame } from "./games/open-game.js";
import { type GameSummary, type SavedGame, summaryOf } from "./games/saved-game.js";
import { type Reading, type Rules, readGames } from "./read-games.js";
import { trainingLog } from "./training/log.js";

const MAX_IMPORTED_GAMES = 20_000;
/** Games are stored in batches, and the page is drawn between them. */
const BATCH_MILLISECONDS = 40;
const MAX_BATCH = 100;

export interface ImportFault {
  readonly fault: unknown;
  /** Empty for pasted text. */
  readonly file: string;
  /** The game's place in its file, from 1. */
  readonly number: number;
  readonly title?: string;
}

/** Reads files into the library. It keeps every sound game, and counts and names the rest. */
export class GameImport {
  readonly games: GameSummary[] = [];
  readonly faults: ImportFault[] = [];
  readonly counts = { added: 0, updated: 0, none: 0 };
  /** How many entries of a backup's training log were new, if it had any. */
  trainingAdded: number | undefined;
  /** Games that came with other played moves than the library's copy has. */
  readonly diverged: GameSummary[] = [];
  /** The variants that were assumed for games that name none. */
  readonly guessed: Set<string> = new Set();
  /** If the input was one game and nothing else, that game. It has not been stored. */
  only: OpenGame | undefined;
  /** If the input was one position that fits several presets, its readings. */
  choices: readonly Position[] = [];
  isRunning = true;
  isStopped = false;
  private readonly addedIds: string[] = [];
  private waiting: OpenGame[] = [];

  constructor(
    private readonly store: AppStore,
    private readonly onProgress: () => void = () => {},
  ) {}

  async run(files: readonly Blob[], rules: Rules): Promise<void> {
    try {
      await this.readAll(files, rules);
    } finally {
      this.isRunning = false;
      this.addUndoStep();
      this.onProgress();
    }
  }

  private async readAll(files: readonly Blob[], rules: Rules): Promise<void> {
    let batchStart = performance.now();
    let total = 0;
    for (const file of files) {
      const name = file instanceof File ? file.name : "";
      let number = 0;
      for await (const reading of readGames(file, rules)) {
        if (this.isStopped) break;
        const place = { file: name, number: ++number };
        if (++total > MAX_IMPORTED_GAMES) {
          const reason = `an import takes at most ${MAX_IMPORTED_GAMES} games; this one and the rest were not read`;
          this.faults.push({ ...place, fault: createError("too-large", reason) });
          break;
        }
        this.take(reading, place, files.length === 1);
        const isDue = this.waiting.length >= MAX_BATCH || performance.now() - batchStart > BATCH_MILLISECONDS;
        if (total > 1 && isDue) {
          await this.storeWaiting();
          batchStart = performance.now();
        }
      }
    }
    // A game from a backup has a date, and gets a report however small the backup is.
    if (total === 1 && !this.waiting[0]?.edited) this.only = this.waiting.pop();
    await this.storeWaiting();
  }

  private take(reading: Reading, place: Omit<ImportFault, "fault">, canAsk: boolean): void {
    if (reading.kind === "game") {
      this.waiting.push(reading.open);
      if (reading.isGuessed) this.guessed.add(reading.open.variant.name);
    } else if (reading.kind === "training") {
      this.trainingAdded = (this.trainingAdded ?? 0) + trainingLog.add(...reading.entries);
    } else if (reading.kind === "fault") {
      this.faults.push({ ...place, fault: reading.fault, title: reading.title });
    } else if (canAsk) {
      this.choices = reading.positions;
    } else {
      const names = reading.positions.map(({ variant }) => variant.name).join(" and ");
      this.faults.push({ ...place, fault: createError("bad-position", `it fits ${names}; choose the rules`) });
    }
  }

  private async storeWaiting(): Promise<void> {
    const { waiting } = this;
    this.waiting = [];
    await this.store.library.transact(async (batch) => {
      for (const incoming of waiting) {
        const { open, effect, relation } = await adopt(batch, incoming, "copy");
        if (relation === "diverged" && effect === "updated" && open.isPlayed) this.diverged.push(summaryOf(open));
        this.counts[effect]++;
        this.games.push(summaryOf(open));
        if (effect === "added") this.addedIds.push(open.id);
      }
    });
    this.onProgress();
  }

  private addUndoStep(): void {
    const { library, history } = this.store;
    let removed: SavedGame[] = [];
    const undo = async (): Promise<void> => {
      removed = await library.delete(this.addedIds);
    };
    if (this.addedIds.length > 0) history.add({ subject: "library", undo, redo: () => library.restore(removed) });
  }
}
