import { type Address, hashOf, parseHash, showsGame } from "../state/address.js";
import { appStore } from "../state/app-store.js";
import { addressLinkOf, bookmarkOf, findGame, isBookmark } from "../state/find-game.js";
import { seatedRooms } from "../state/live/visitor.js";
import { DIALOG_OPENED } from "../ui/dialog.js";
import { reportFault } from "../ui/faults.js";

/** Browsers refuse a page that rewrites its address too often: Safari after a hundred times in half a minute. */
const BURST = 20;
const MILLISECONDS_PER_WRITE = 400;

/** Runs a write at once while there is credit for it, and otherwise when there is again. */
class Throttle {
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

/** A longer link stays out of the address bar, and a reload finds the game in the library. */
const MAX_LINK_IN_ADDRESS = 60_000;

/**
 * A dialog repeats its page's history entry, so that Back closes the dialog and stays on the page. The repeat outlasts
 * the dialog, since removing it would race with what the visitor does next. The next page takes its place.
 */
type EntryKind = "plain" | "repeated" | "repeat";

/** Keeps the browser's address and history in step with the store, both ways. */
export class Router {
  private readonly throttle = new Throttle(() => this.writeAddress("replaceState"));
  /** Counts changes of page, so that a slow read cannot undo a later one. */
  private visits = 0;
  private isArriving = false;
  private entryKind: EntryKind = "plain";

  start(): Promise<void> {
    appStore.addEventListener("change", () => this.throttle.request());
    appStore.addEventListener("leave", () => this.throttle.now());
    appStore.addEventListener("enter", () => {
      const how = this.entryKind === "repeat" ? "replaceState" : "pushState";
      this.visits++;
      this.isArriving = false;
      this.entryKind = "plain";
      this.writeAddress(how);
      scrollTo(0, 0);
    });
    addEventListener(DIALOG_OPENED, () => this.repeatEntry());
    addEventListener("popstate", () => this.onPopState());
    return this.arrive(location.hash.length <= "#/".length);
  }

  private writeAddress(how: "pushState" | "replaceState"): void {
    if (this.isArriving) return;
    const { open, address } = appStore;
    const isBlank = open.isBlank && !address.rest;
    const link = showsGame(address.page) && !isBlank ? addressLinkOf(open) : address.rest;
    const hash = hashOf({ ...address, rest: link.length > MAX_LINK_IN_ADDRESS ? "" : link });
    history[how]({ ...bookmarkOf(open), entryKind: this.entryKind }, "", hash);
  }

  private repeatEntry(): void {
    if (this.entryKind === "repeat" || this.isArriving) return;
    this.entryKind = "repeated";
    this.throttle.now();
    this.entryKind = "repeat";
    this.writeAddress("pushState");
  }

  private async onPopState(): Promise<void> {
    const isBackFromRepeat = this.entryKind === "repeat" && history.state?.entryKind === "repeated";
    if (!isBackFromRepeat) return this.arrive();
    this.entryKind = "plain";
    this.throttle.now();
    if (!document.querySelector("dialog[open]")) history.back();
  }

  /** Follows the address, after a load, Back, Forward or a pasted link. */
  private async arrive(isBare = false): Promise<void> {
    const visit = ++this.visits;
    let address: Address = parseHash(location.hash);
    const { state } = history;
    this.throttle.cancel();
    this.isArriving = true;
    this.entryKind = state?.entryKind ?? "plain";
    const found = await findGame(appStore, address, isBookmark(state) ? state : undefined).catch(reportFault);
    if (visit !== this.visits) return;
    this.isArriving = false;
    const open = found ?? appStore.open;
    const room = seatedRooms().find(({ isReplaced }) => !isReplaced);
    if (!found) address = { ...address, rest: "" };
    if (isBare && room && room.visited >= open.edited) address = { page: "room", rest: room.name };
    if (address.page === "play" && !open.line.includes(open.view.current)) open.view.current = open.end;
    appStore.restore(address, open);
    this.throttle.now();
  }
}
