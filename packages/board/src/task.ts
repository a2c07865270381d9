/** Runs one piece of background work at a time. Work that is no longer wanted is told to stop by its signal. */
export class Task {
  #key: readonly unknown[] = [];
  #controller: AbortController | undefined;

  /** Starts `work` after a delay, unless it is for the same `key` as the last. Without work, just stops. */
  follow(key: readonly unknown[] = [], work?: (signal: AbortSignal) => unknown, delay = 0): void {
    if (key.length === this.#key.length && key.every((part, index) => part === this.#key[index])) return;
    this.#key = key;
    this.#controller?.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    if (!work) return;
    const timer = setTimeout(() => work(signal), delay);
    signal.onabort = () => clearTimeout(timer);
  }
}
