import type { Piscina } from "piscina";

/** Runs work with a pool of threads of one of our bundles, which start as they are needed. The signal fails its tasks. */
export async function withThreads<Task, Result>(
  bundle: string,
  maxThreads: number,
  work: (pool: Piscina<Task, Result>) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const { Piscina } = await import("piscina");
  const filename = new URL(bundle, import.meta.url).href;
  // An idle thread may still have to hear from a program, which a blocking wait would prevent.
  const pool = new Piscina<Task, Result>({
    filename,
    minThreads: 0,
    maxThreads,
    idleTimeout: 60_000,
    atomics: "disabled",
  });
  // An answer that arrives while the pool is being destroyed would otherwise crash the process.
  pool.on("error", () => {});
  const stop = (): void => void pool.destroy();
  signal?.addEventListener("abort", stop);
  try {
    await work(pool);
  } finally {
    signal?.removeEventListener("abort", stop);
    await pool.destroy();
  }
}
