import { msg, str } from "@lit/localize";
import { appStore } from "../../state/app-store.js";
import { charge, forfeitOnTime, runningSeat, seatOutOfTime } from "../../state/games/game-clock.js";
import type { OpenGame } from "../../state/games/open-game.js";
import { notify } from "../../ui/notices.js";
import { colourOf } from "../../ui/words.js";

const TICK_MILLISECONDS = 100;
const SAVE_MILLISECONDS = 1000;
/** A longer gap between two ticks means that the device was asleep. */
const MAX_GAP_MILLISECONDS = 5000;

/** Runs the clock of a game while that game is on screen. */
export class Timekeeper {
  private lastTick = performance.now();
  private lastSave = this.lastTick;

  constructor(private readonly open: OpenGame) {}

  start(signal: AbortSignal): void {
    if (!this.open.clock) return;
    const timer = setInterval(() => this.tick(), TICK_MILLISECONDS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Charges the time since the last tick. Returns false if that has put a player out. */
  tick(): boolean {
    const { open } = this;
    const now = performance.now();
    const elapsed = now - this.lastTick;
    this.lastTick = now;
    const running = runningSeat(open);
    if (document.hidden || elapsed > MAX_GAP_MILLISECONDS || running === undefined) return true;
    // An engine waits while the visitor looks back.
    if (open.levels[running] > 0 && open.view.current !== open.end) return true;
    charge(open, elapsed);
    const seat = seatOutOfTime(open);
    if (seat !== undefined) {
      appStore.edit(() => forfeitOnTime(open, seat), open);
      if (!open.places) notify({ text: () => msg(str`${colourOf(seat)} ran out of time.`) });
    } else if (now - this.lastSave > SAVE_MILLISECONDS) {
      this.lastSave = now;
      appStore.library.keepPlace(open);
    }
    return seat === undefined;
  }
}
