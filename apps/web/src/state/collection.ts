import { reportFault } from "../ui/faults.js";
import { redraw } from "../ui/view.js";
import { appStore } from "./app-store.js";
import { StoredValue } from "./stored-value.js";

interface Collection {
  /** Of its file, if it had one. */
  readonly name: string;
  /** In the file's order. */
  readonly ids: readonly string[];
}

/** The games of the last import. It lasts as long as the tab, through reloads. */
export const collection: StoredValue<Collection> = new StoredValue<Collection>(
  "collection",
  { name: "", ids: [] },
  "sessionStorage",
);

/** Opens the game at an index from its start. If that has been deleted, the next in the same direction takes its place. */
export async function openInCollection(index: number, direction: 1 | -1 = 1): Promise<void> {
  const { ids } = collection.value;
  if (!(index in ids)) return;
  try {
    const open = await appStore.library.open(ids[index]);
    open?.show([]);
    if (open) return appStore.go("analyse", open);
    collection.set({ ids: ids.toSpliced(index, 1) });
    await openInCollection(direction > 0 ? index : index - 1, direction);
  } catch (error) {
    reportFault(error);
  } finally {
    redraw();
  }
}
