import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";

export const MAX_CONCURRENCY = 256;
export const ALL_CORES: number = Math.min(MAX_CONCURRENCY, availableParallelism());

type PoolOptions = ConstructorParameters<typeof Piscina>[0];

/** A pool of threads of one of our bundles, which start as they are needed. */
export async function createPool<Task, Result>(bundle: string, options: PoolOptions): Promise<Piscina<Task, Result>> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina<Task, Result>({
    filename: new URL(bundle, import.meta.url).href,
    minThreads: 0,
    idleTimeout: 5 * 60_000,
    // A thread between two tasks may still have a search under way, or a program to hear from.
    atomics: "disabled",
    recordTiming: false,
    // A program that uses the library may have flags that no thread can start with, such as --input-type.
    execArgv: [],
    ...options,
  });
  // A task's failure reaches that task. What comes here belongs to none, such as an answer that arrives while the pool
  // is being destroyed, and without a listener it would crash the process.
  return pool.on("error", () => {});
}

/** Runs work with such a pool. The signal fails its tasks. */
export async function withThreads<Task, Result>(
  bundle: string,
  maxThreads: number,
  work: (pool: Piscina<Task, Result>) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const pool = await createPool<Task, Result>(bundle, { maxThreads });
  const stop = (): void => void pool.destroy();
  signal?.addEventListener("abort", stop);
  try {
    await work(pool);
  } finally {
    signal?.removeEventListener("abort", stop);
    await pool.destroy();
  }
}

export type { Piscina as Pool };
