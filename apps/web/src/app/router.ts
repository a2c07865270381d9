import { formatLink, parseLink } from "@halma/notation/link";
import { type Address, hashOf, type Page, parseHash } from "../state/address.js";
import { adopt } from "../state/adopt.js";
import { appStore, freshGame } from "../state/app-store.js";
import { library } from "../state/library.js";
import { BY_LINK, OpenGame } from "../state/open-game.js";
import { type Bookmark, bookmarkOf, fromSaved, isReadable, reopen } from "../state/saved-game.js";
import { reportFault } from "../ui/faults.js";
import { Throttle } from "./throttle.js";

/** A longer link stays out of the address bar, and a reload finds the game in the library. */
const MAX_LINK_IN_ADDRESS = 60_000;

const showsGame = (page: Page): boolean => page === "play" || page === "analyse";

function linkedGame(link: string, page: Page): OpenGame {
  const open = new OpenGame(parseLink(link));
  const orientation = open.tags.has(BY_LINK) ? open.end.position.turn : Math.max(0, open.levels.indexOf(0));
  return Object.assign(open, { isPlayed: page === "play", orientation });
}

/** The library's copy, unless the address is ahead of it, as after a reload that cut off a save. */
async function findGame({ page, rest }: Address, bookmark: Bookmark | undefined): Promise<OpenGame> {
  const link = showsGame(page) ? rest : "";
  const current = appStore.open;
  if (!bookmark) return link ? adopt(linkedGame(link, page)) : current;
  const isOwnPast = ({ id, revision }: OpenGame["forkedFrom"][number]): boolean =>
    id === bookmark.id && revision >= bookmark.revision;
  const isOpen = bookmark.id === current.id || current.forkedFrom.some(isOwnPast);
  const saved = isOpen ? undefined : await library.get(bookmark.id);
  const known = isOpen ? current : saved && fromSaved(saved);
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

/** Keeps the browser's address and history in step with the store, both ways. */
export class Router {
  private readonly throttle = new Throttle(() => this.writeAddress("replaceState"));
  /** Counts changes of page, so that a slow read cannot undo a later one. */
  private visits = 0;
  private isArriving = false;

  start(): Promise<void> {
    appStore.addEventListener("change", () => this.throttle.request());
    appStore.addEventListener("leave", () => this.throttle.now());
    appStore.addEventListener("enter", () => {
      this.visits++;
      this.isArriving = false;
      this.writeAddress("pushState");
      scrollTo(0, 0);
    });
    addEventListener("popstate", () => this.arrive());
    return this.arrive();
  }

  private writeAddress(how: "pushState" | "replaceState"): void {
    if (this.isArriving) return;
    const { open, address } = appStore;
    const isBlank = open.edited === 0 && open.game.root.children.length === 0 && !address.rest;
    const link = showsGame(address.page) && !isBlank ? formatLink(open) : address.rest;
    const hash = hashOf({ ...address, rest: link.length > MAX_LINK_IN_ADDRESS ? "" : link });
    history[how](bookmarkOf(open), "", hash);
  }

  /** Follows the address, after a load, Back, Forward or a pasted link. */
  private async arrive(): Promise<void> {
    const visit = ++this.visits;
    const address = parseHash(location.hash);
    this.throttle.cancel();
    this.isArriving = true;
    const found = await findGame(address, isReadable(history.state) ? history.state : undefined).catch(reportFault);
    if (visit !== this.visits) return;
    this.isArriving = false;
    const open = found ?? appStore.open;
    const { game, end } = open;
    if (address.page === "play" && !game.lineTo(end).includes(game.current)) game.goTo(end);
    appStore.restore(found ? address : { ...address, rest: "" }, open);
    this.throttle.now();
  }
}
