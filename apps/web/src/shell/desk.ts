import { type GameNode, parseVariant, startPosition } from "@halma/core";
import { formatLink, parseLink } from "@halma/notation/internal";
import { OpenGame } from "../game/open-game.js";
import { BY_LINK } from "../play/by-link.js";
import { library } from "../storage/library.js";
import { type Bookmark, bookmarkOf, fromSaved, isReadable, reopen } from "../storage/saved-game.js";
import { reportFault } from "../ui/faults.js";
import { redraw } from "../ui/view.js";
import { type Address, hashOf, Pacer, type Page, parseHash } from "./address.js";
import { adopt } from "./adopt.js";

/** A longer link stays out of the address bar, and a reload finds the game in the library. */
const LONGEST_IN_ADDRESS = 60_000;
const PLACE_MILLISECONDS = 500;

const freshGame = (): OpenGame => OpenGame.from(startPosition(parseVariant()));

const showsGame = (page: Page): boolean => page === "play" || page === "analyse";

function linkedGame(link: string, page: Page): OpenGame {
  const open = new OpenGame(parseLink(link));
  const orientation = open.tags.has(BY_LINK) ? open.end.position.turn : Math.max(0, open.levels.indexOf(0));
  return Object.assign(open, { isPlayed: page === "play", orientation });
}

/** The page and the game in front of the visitor. Every change goes through here, to the address and the library. */
class Desk {
  address: Address = { page: "play", rest: "" };
  open: OpenGame = freshGame();
  private readonly pacer = new Pacer(() => this.writeAddress("replaceState"));
  private placeTimer: ReturnType<typeof setTimeout> | undefined;
  /** Counts changes of page, so that a slow read cannot undo a later one. */
  private visits = 0;
  private isArriving = false;

  start(): Promise<void> {
    addEventListener("popstate", () => this.arrive());
    return this.arrive();
  }

  /** Goes to a page, with another game if one is given. Back returns. */
  go(page: Page, open: OpenGame = this.open, rest = ""): void {
    this.pacer.now();
    this.visits++;
    this.isArriving = false;
    if (page === "play" && (this.address.page !== page || open !== this.open)) open.game.goTo(open.end);
    this.address = { page, rest };
    this.open = open;
    this.writeAddress("pushState");
    scrollTo(0, 0);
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
    library.save(open).then(() => open.id === id || this.pacer.ask());
    this.pacer.ask();
    redraw();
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
    this.pacer.ask();
    redraw();
  }

  private writeAddress(how: "pushState" | "replaceState"): void {
    if (this.isArriving) return;
    const { open, address } = this;
    const isBlank = open.edited === 0 && open.game.root.children.length === 0 && !address.rest;
    const link = showsGame(address.page) && !isBlank ? formatLink(open) : address.rest;
    const hash = hashOf({ ...address, rest: link.length > LONGEST_IN_ADDRESS ? "" : link });
    history[how](bookmarkOf(open), "", hash);
  }

  /** Follows the address, after a load, Back, Forward or a pasted link. */
  private async arrive(): Promise<void> {
    const visit = ++this.visits;
    const address = parseHash(location.hash);
    const bookmark = isReadable(history.state) ? history.state : undefined;
    this.pacer.cancel();
    this.isArriving = true;
    const open = await this.find(showsGame(address.page) ? address.rest : "", bookmark).catch(reportFault);
    if (visit !== this.visits) return;
    this.isArriving = false;
    this.open = open ?? this.open;
    this.address = open ? address : { ...address, rest: "" };
    const { game, end } = this.open;
    if (address.page === "play" && !game.lineTo(end).includes(game.current)) game.goTo(end);
    this.pacer.now();
    redraw();
  }

  /** The library's copy, unless the address is ahead of it, as after a reload that cut off a save. */
  private async find(link: string, bookmark: Bookmark | undefined): Promise<OpenGame> {
    if (!bookmark) return link ? adopt(linkedGame(link, parseHash(location.hash).page)) : this.open;
    const isOwnPast = ({ id, revision }: OpenGame["forkedFrom"][number]): boolean =>
      id === bookmark.id && revision >= bookmark.revision;
    const isOpen = bookmark.id === this.open.id || this.open.forkedFrom.some(isOwnPast);
    const saved = isOpen ? undefined : await library.get(bookmark.id);
    const known = isOpen ? this.open : saved && fromSaved(saved);
    if (known && (known.edited >= bookmark.edited || !link)) {
      if (known.edited === bookmark.edited) {
        known.game.goTo(known.game.nodeAt(bookmark.shown) ?? known.game.current);
        known.orientation = bookmark.orientation;
      }
      return known;
    }
    if (!link) return freshGame();
    const open = reopen(parseLink(link), bookmark);
    if (known) {
      Object.assign(open, { revision: known.revision, reviewed: known.reviewed });
      library.save(open);
    }
    return open;
  }
}

export const desk: Desk = new Desk();
