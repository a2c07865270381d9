// Tabs of the app without a browser: their stores, over one IndexedDB in memory.
import "fake-indexeddb/auto";
import { parseVariant } from "@halma/core";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { AppStore } from "../src/state/app-store.js";
import { GameImport } from "../src/state/game-import.js";
import { formatBackup } from "../src/state/games/backup.js";

/** Messages wait for `deliver`, so that a test decides how far behind a tab is. */
class HeldChannel {
  static open = new Set<HeldChannel>();
  onmessage: ((event: { data: unknown }) => void) | undefined;
  private readonly inbox: unknown[] = [];

  constructor() {
    HeldChannel.open.add(this);
  }

  postMessage(data: unknown): void {
    for (const other of HeldChannel.open) if (other !== this) other.inbox.push(data);
  }

  deliver(): void {
    for (const data of this.inbox.splice(0)) this.onmessage?.({ data });
  }

  close(): void {
    HeldChannel.open.delete(this);
  }
}

/** Starts a browser with nothing stored. Any tabs that stay open in the last one must have used its storage. */
export function newBrowser(staying: readonly AppStore[] = []): void {
  if (staying.length === 0) HeldChannel.open = new Set();
  vi.stubGlobal("BroadcastChannel", HeldChannel);
  vi.stubGlobal("indexedDB", new IDBFactory());
}

export const newTab = (): AppStore => new AppStore();

/** Waits until the tabs have stored their changes and heard of each other's. */
export async function settle(tabs: readonly AppStore[]): Promise<void> {
  for (const tab of tabs) await tab.library.summaries();
  for (const channel of HeldChannel.open) channel.deliver();
  for (const tab of tabs) await tab.library.summaries();
}

export const exportAll = async (tab: AppStore): Promise<string> => (await tab.library.all()).map(formatBackup).join("");

export async function importFiles(tab: AppStore, ...files: (string | Uint8Array<ArrayBuffer>)[]): Promise<GameImport> {
  const job = new GameImport(tab);
  await job.run(
    files.map((content) => new Blob([content])),
    { fallback: parseVariant() },
  );
  if (job.only) tab.go("analyse", (await tab.adopt(job.only)).open);
  else if (job.games.length === 1) tab.go("analyse", await tab.library.open(job.games[0].id));
  return job;
}
