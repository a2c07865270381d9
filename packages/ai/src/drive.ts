import type { Budget, Work } from "./budget.js";

/** Does the work without a pause. */
export function runToEnd<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const MILLISECONDS_BETWEEN_PAUSES = 6;

/** Lets other tasks run. Timers are too slow for this, and a reused channel would starve Node's input. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}

/** Does the work in slices, so that its thread stays responsive and a signal can end it early. */
export async function runInSlices<Result>(work: Work<Result>, budget: Budget, signal?: AbortSignal): Promise<Result> {
  for (let nextPause = performance.now() + MILLISECONDS_BETWEEN_PAUSES; ; ) {
    if (signal?.aborted) budget.stop();
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() >= nextPause && !budget.isSpent) {
      await pause();
      nextPause = performance.now() + MILLISECONDS_BETWEEN_PAUSES;
    }
  }
}
