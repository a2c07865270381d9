import { type GameNode, parseVariant, startPosition } from "@halma/core";
import { redraw } from "../ui/view.js";
import type { Address, Page } from "./address.js";
import { library } from "./library.js";
import { OpenGame } from "./open-game.js";

const PLACE_MILLISECONDS = 500;

export const freshGame = (): OpenGame => OpenGame.from(startPosition(parseVariant()));

/**
 * The page and the game in front of the visitor. Every change goes through here, and on to the library. For the
 * router it fires `change`, and around a change of page `leave` and `enter`.
 */
class AppStore extends EventTarget {
  address: Address = { page: "play", rest: "" };
  open: OpenGame = freshGame();
  private placeTimer: ReturnType<typeof setTimeout> | undefined;

  /** Goes to a page, with another game if one is given. Back returns. */
  go(page: Page, open: OpenGame = this.open, rest = ""): void {
    this.dispatchEvent(new Event("leave"));
    if (page === "play" && (this.address.page !== page || open !== this.open)) open.game.goTo(open.end);
    this.restore({ page, rest }, open);
    this.dispatchEvent(new Event("enter"));
  }

  /** Shows what the browser's address already stands for. */
  restore(address: Address, open: OpenGame): void {
    this.address = address;
    this.open = open;
    redraw();
  }

  /** Goes to a game that is to be kept even if nothing more is done to it. */
  keep(page: Page, open: OpenGame): void {
    this.go(page, open);
    this.edit(() => {});
  }

  edit(change: (open: OpenGame) => unknown, open: OpenGame = this.open): void {
    open.change(change);
    const { id } = open;
    library.save(open).then(() => open.id === id || this.changed());
    this.changed();
  }

  show(node: GameNode): void {
    this.open.game.goTo(node);
    this.moved();
  }

  rotate(): void {
    this.open.orientation = (this.open.orientation + 1) % this.open.variant.players;
    this.moved();
  }

  private moved(): void {
    const { open } = this;
    clearTimeout(this.placeTimer);
    this.placeTimer = setTimeout(() => library.keepPlace(open), PLACE_MILLISECONDS);
    this.changed();
  }

  private changed(): void {
    this.dispatchEvent(new Event("change"));
    redraw();
  }
}

export const appStore: AppStore = new AppStore();
