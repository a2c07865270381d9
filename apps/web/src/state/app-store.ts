import { type GameNode, parseVariant, startPosition } from "@halma/core";
import { msg, str } from "@lit/localize";
import { reportFault } from "../ui/faults.js";
import { type Notice, notify } from "../ui/notices.js";
import { redraw } from "../ui/view.js";
import { titleOf } from "../ui/words.js";
import type { Address, Page } from "./address.js";
import { showsGame } from "./address.js";
import { type Adoption, adopt, type Source } from "./games/adopt.js";
import { Library, type LibraryChange } from "./games/library.js";
import { haveSameFacts, replayChange, type Snapshot, snapshotOf } from "./games/merge.js";
import { OpenGame } from "./games/open-game.js";
import type { GameSummary, SavedGame } from "./games/saved-game.js";
import { proposedGame } from "./setup.js";
import { UndoHistory, type UndoStep } from "./undo-history.js";

const PLACE_MILLISECONDS = 500;

/** The games that stand in while the visitor has opened none. */
const placeholders = new WeakSet<OpenGame>();

/** Play has an opponent ready, and the other pages an empty board. */
export function freshGame(page: Page): OpenGame {
  const open = page === "play" ? proposedGame() : OpenGame.from(startPosition(parseVariant()));
  placeholders.add(open);
  return open;
}

export interface UndoOptions {
  /** For a notice that offers to undo the edit. */
  readonly text?: Notice["text"];
  /** Edits in a row with the same field, such as the letters of a comment, are undone together. */
  readonly field?: unknown;
}

/**
 * The page and the game in front of the visitor. Every change goes through here, and on to the library. For the
 * router it fires `change`, and around a change of page `leave` and `enter`.
 */
export class AppStore extends EventTarget {
  address: Address = { page: "play", rest: "" };
  open: OpenGame = freshGame("analyse");
  readonly library: Library = new Library();
  readonly history: UndoHistory = new UndoHistory();
  private placeTimer: ReturnType<typeof setTimeout> | undefined;
  private lastEdit: { readonly step: UndoStep; readonly field: unknown; after: Snapshot } | undefined;

  constructor() {
    super();
    this.library.onChange((change) => this.follow(change));
  }

  /** The game or the page in view, whose edits the undo keys apply to. */
  get undoSubject(): string {
    return showsGame(this.address.page) ? this.open.id : this.address.page;
  }

  /** Goes to a page, with another game if one is given. Back returns. */
  go(page: Page, open: OpenGame = this.open, rest = ""): void {
    this.dispatchEvent(new Event("leave"));
    if (page === "play" && (this.address.page !== page || open !== this.open)) open.view.current = open.end;
    this.restore({ page, rest }, open);
    this.dispatchEvent(new Event("enter"));
  }

  /** Shows what the browser's address already stands for. */
  restore(address: Address, open: OpenGame): void {
    const isMisplaced = placeholders.has(open) && open.isBlank && open.isPlayed !== (address.page === "play");
    const subject = this.undoSubject;
    this.address = address;
    this.open = isMisplaced ? freshGame(address.page) : open;
    if (this.undoSubject !== subject) this.history.dismissNotices(subject);
    this.refresh();
    redraw();
  }

  /** Changes what the address says of the page, without a step for Back. */
  describe(rest: string): void {
    this.address = { ...this.address, rest };
    this.changed();
  }

  /** Goes to the game under way: the open one, or else the latest. */
  async resumePlay(): Promise<void> {
    this.go("play");
    const { open, address } = this;
    if (open.isPlayed && !open.places) return;
    const latest = await this.library.latestUnderWay().catch(reportFault);
    if (!latest || this.address !== address || this.open !== open) return;
    latest.view.current = latest.end;
    this.restore(address, latest);
    this.changed();
  }

  /** Goes to a game that is to be kept even if nothing more is done to it. */
  keep(page: Page, open: OpenGame): void {
    this.go(page, open);
    this.edit(() => {});
  }

  adopt(incoming: OpenGame, source: Source = "copy"): Promise<Adoption> {
    return this.library.transact((batch) => adopt(batch, incoming, source));
  }

  /** For a change that is not to be undone, such as a move in play. */
  edit(change: (open: OpenGame) => unknown, open: OpenGame = this.open, isTyping = false): void {
    open.change(change, isTyping);
    this.library.save(open, () => this.changed()).catch(reportFault);
    this.changed();
  }

  editUndoably(change: (open: OpenGame) => unknown, { text, field }: UndoOptions = {}): void {
    const { open, lastEdit } = this;
    const before = snapshotOf(open);
    const goesOn = field !== undefined && field === lastEdit?.field && lastEdit.step === this.history.lastDone(open.id);
    this.edit(change, open, goesOn);
    const after = snapshotOf(open);
    if (haveSameFacts(before.facts, after.facts)) return;
    if (goesOn && haveSameFacts(lastEdit.after.facts, before.facts)) {
      lastEdit.after = after;
      return;
    }
    const { id } = open;
    const step: UndoStep = {
      subject: id,
      undo: () => this.editGame(id, (game) => replayChange(game, edit.after, before)),
      redo: () => this.editGame(id, (game) => replayChange(game, before, edit.after)),
    };
    const edit = { step, field, after };
    this.lastEdit = edit;
    this.history.add(step, text);
  }

  /** What has been typed is final, since the visitor may now share it. */
  endTyping(): void {
    this.lastEdit = undefined;
  }

  async deleteGame(summary: GameSummary): Promise<void> {
    const { library } = this;
    let deleted: SavedGame[] = [];
    const redo = async (): Promise<void> => {
      deleted = await library.delete([summary.id]);
    };
    await redo();
    const text = (): string => msg(str`Deleted: ${titleOf(summary)}`);
    if (deleted.length > 0) this.history.add({ subject: "library", undo: () => library.restore(deleted), redo }, text);
  }

  show(node: GameNode): void {
    this.open.view.current = node;
    this.moved();
  }

  rotate(): void {
    const { view, variant } = this.open;
    view.orientation = (view.orientation + 1) % variant.players;
    this.moved();
  }

  /** Catches up with the library, which another tab or an import may have changed. */
  async refresh(): Promise<void> {
    if (await this.library.refresh(this.open).catch(reportFault)) this.changed();
  }

  private async editGame(id: string, change: (open: OpenGame) => void): Promise<void> {
    const open = id === this.open.id ? this.open : await this.library.open(id);
    if (open) this.edit(change, open);
  }

  private async follow({ written, deleted }: LibraryChange): Promise<void> {
    const { id } = this.open;
    if (written.includes(id)) this.refresh();
    // A tab that was asleep may hear of a deletion that has been undone since.
    if (!deleted.includes(id) || (await this.library.has(id)) || this.open.id !== id) return;
    if (showsGame(this.address.page)) notify({ text: () => msg("The game that was open here has been deleted.") });
    this.open = freshGame(this.address.page);
    if (showsGame(this.address.page)) this.address = { page: this.address.page, rest: "" };
    this.changed();
  }

  private moved(): void {
    const { open } = this;
    clearTimeout(this.placeTimer);
    this.placeTimer = setTimeout(() => this.library.keepPlace(open), PLACE_MILLISECONDS);
    this.changed();
  }

  private changed(): void {
    this.dispatchEvent(new Event("change"));
    redraw();
  }
}

export const appStore: AppStore = new AppStore();
