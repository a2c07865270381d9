/** Runs one piece of background work at a time. Work that is no longer wanted is told to stop by its signal. */
export class Task {
  #key: readonly unknown[] | undefined;
  #controller: AbortController | undefined;

  /** Starts `work` after a delay, unless it is for the same `key` as the last. Returns whether it is new. */
  follow(key: readonly unknown[], work: (signal: AbortSignal) => unknown, delay = 0): boolean {
    if (key.length === this.#key?.length && key.every((part, index) => part === this.#key?.[index])) return false;
    this.stop();
    this.#key = key;
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const timer = setTimeout(() => work(signal), delay);
    signal.onabort = () => clearTimeout(timer);
    return true;
  }

  stop(): void {
    this.#controller?.abort();
    this.#key = undefined;
  }
}
