/** Browsers refuse a page that rewrites its address too often: Safari after a hundred times in half a minute. */
const BURST = 20;
const MILLISECONDS_PER_WRITE = 400;

/** Runs a write at once while there is credit for it, and otherwise when there is again. */
export class Throttle {
  private owedUntil = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly write: () => void) {}

  request(): void {
    const wait = this.owedUntil - performance.now() - BURST * MILLISECONDS_PER_WRITE;
    if (wait <= 0) this.now();
    else this.timer ??= setTimeout(() => this.now(), wait);
  }

  now(): void {
    this.cancel();
    this.owedUntil = Math.max(this.owedUntil, performance.now()) + MILLISECONDS_PER_WRITE;
    this.write();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
