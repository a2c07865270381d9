// A browser may clear a site's storage, as Safari does after a week without a visit. So it is asked not to, and the visitor to make a copy.
import { msg } from "@lit/localize";
import { download } from "../ui/controls.js";
import { notify } from "../ui/notices.js";
import { redraw } from "../ui/view.js";
import { appStore } from "./app-store.js";
import { formatBackup } from "./games/backup.js";
import { StoredValue } from "./stored-value.js";
import { DAY } from "./time-control.js";
import { formatTraining } from "./training/backup.js";
import { trainingLog } from "./training/log.js";

const REMINDER_MILLISECONDS = 3 * DAY;

/** `remindedAt` is the time of the last reminder or backup, or else of the first thing worth keeping. */
const stored = new StoredValue("backup", { remindedAt: 0, isAtRisk: false });

/** Whether the browser has refused to promise that it keeps the storage. */
export const isStorageAtRisk = (): boolean => stored.value.isAtRisk;

export const riskText = (): string =>
  msg(
    "This browser may delete your games and ratings if you stay away for a week. Export a copy, or add the app to your home screen.",
  );

export async function exportAll(): Promise<void> {
  const games = await appStore.library.all();
  download("halma-library.hgn", new Blob([...games.map(formatBackup), ...formatTraining(trainingLog.entries)]));
  stored.set({ remindedAt: Date.now() });
}

async function protectStorage(): Promise<void> {
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  const { remindedAt } = stored.value;
  const isDue = remindedAt > 0 && Date.now() - remindedAt > REMINDER_MILLISECONDS;
  stored.set({ isAtRisk: !isKept, remindedAt: isDue || remindedAt === 0 ? Date.now() : remindedAt });
  if (isDue && !isKept) notify({ text: riskText, action: { label: () => msg("Export all"), run: exportAll } });
  redraw();
}

/** Some browsers ask the visitor, so this waits for something to keep. */
export function protectStorageOnceUsed(): void {
  const waiting = new AbortController();
  const check = (): void => {
    if (appStore.open.isBlank && appStore.address.page !== "room" && trainingLog.entries.length === 0) return;
    waiting.abort();
    protectStorage();
  };
  for (const type of ["change", "enter"]) appStore.addEventListener(type, check, { signal: waiting.signal });
  trainingLog.addEventListener("change", check, { signal: waiting.signal });
  check();
}
