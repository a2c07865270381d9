import type { Theme } from "@halma/ai/puzzles";
import type { Variant } from "@halma/core";
import { mixSeed } from "@halma/core/random";
import { attributeTo } from "@halma/node/failure";
import { nameOfFile, recordsIn } from "@halma/node/text-file";
import type { Pool } from "@halma/node/threads";
import type { GameRecord } from "@halma/notation";
import { pMapIterable } from "p-map";
import type { FoundPuzzle, MiningTask } from "./thread.js";

/** No theme takes more than this many times an even share, while the others can still be found. */
const MAX_SHARE = 1.4;

/** The puzzles found so far, each position once. */
export class Collection {
  /** Whether the themes are held to their shares. */
  isBalanced = true;
  private readonly byPosition = new Map<string, FoundPuzzle>();

  constructor(
    private readonly themes: readonly Theme[],
    readonly capacity: number,
  ) {}

  get puzzles(): FoundPuzzle[] {
    return [...this.byPosition.values()];
  }

  get size(): number {
    return this.byPosition.size;
  }

  get wantedThemes(): Theme[] {
    if (this.size >= this.capacity) return [];
    const most = Math.ceil((MAX_SHARE * this.capacity) / this.themes.length);
    return this.themes.filter((theme) => !this.isBalanced || this.countOf(theme) < most);
  }

  countOf(theme: Theme): number {
    return this.puzzles.filter((puzzle) => puzzle.theme === theme).length;
  }

  add(found: readonly FoundPuzzle[]): void {
    for (const puzzle of found) {
      if (this.wantedThemes.includes(puzzle.theme) && !this.byPosition.has(puzzle.position))
        this.byPosition.set(puzzle.position, puzzle);
    }
  }
}

export type MiningPool = Pool<MiningTask, FoundPuzzle[]>;

export interface Mining {
  readonly pool: MiningPool;
  readonly collection: Collection;
  readonly seed: number;
  readonly onProgress: () => void;
}

/** The themes still wanted are settled after this many games, so that the number of threads changes nothing. */
const GAMES_PER_BATCH = 8;
/** After so many batches with nothing new, any theme will do. After as many again, it gives up. */
const MAX_EMPTY_BATCHES = 4;

export async function mineSelfPlay({ pool, collection, seed, onProgress }: Mining, variant: Variant): Promise<void> {
  for (
    let game = 0, emptyBatches = 0;
    collection.size < collection.capacity && emptyBatches < 2 * MAX_EMPTY_BATCHES;
  ) {
    const { size, wantedThemes: themes } = collection;
    const tasks = Array.from({ length: GAMES_PER_BATCH }, () => ({ variant, themes, seed: mixSeed(seed, game++) }));
    for await (const found of pMapIterable(tasks, (task) => pool.run(task), { concurrency: pool.maxThreads })) {
      collection.add(found);
      onProgress();
      if (collection.size === collection.capacity) return;
    }
    emptyBatches = collection.size > size ? 0 : emptyBatches + 1;
    if (emptyBatches === MAX_EMPTY_BATCHES) collection.isBalanced = false;
  }
}

export async function mineFile(
  { pool, collection, seed, onProgress }: Mining,
  file: string,
  variant?: Variant,
): Promise<void> {
  collection.isBalanced = false;
  const themes = collection.wantedThemes;
  const mine = ({ game }: GameRecord): Promise<FoundPuzzle[]> => {
    const positions = game.mainLine().map(({ position }) => position);
    return pool.run({ variant: game.position.variant, themes, seed, positions });
  };
  await attributeTo(nameOfFile(file), async () => {
    for await (const found of pMapIterable(recordsIn(file, variant), mine, { concurrency: pool.maxThreads })) {
      collection.add(found);
      onProgress();
      if (collection.size === collection.capacity) return;
    }
  });
}
