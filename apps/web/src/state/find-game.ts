import type { GameNode } from "@halma/core";
import { formatLink, parseLink } from "@halma/notation/link";
import { msg, str } from "@lit/localize";
import { notify } from "../ui/notices.js";
import { colourOf } from "../ui/words.js";
import { type Address, showsGame } from "./address.js";
import { type AppStore, freshGame } from "./app-store.js";
import { resignerOf } from "./games/adopt.js";
import type { OpenGame } from "./games/open-game.js";
import { placeOf, showPlace } from "./games/saved-game.js";
import { received, sharedInPlay } from "./games/sharing.js";

/** What a history entry remembers of its game. Its address holds the rest. */
export interface Bookmark {
  readonly id: string;
  readonly edited: number;
  /** The moves that lead to the one shown. */
  readonly shown: readonly string[];
  readonly orientation: number;
  readonly ownSeat?: number | null;
  readonly clock?: OpenGame["clock"];
}

export const isBookmark = (state: unknown): state is Bookmark => typeof (state as Bookmark | null)?.id === "string";

export function bookmarkOf(open: OpenGame): Bookmark {
  const { id, edited, ownSeat, clock } = open;
  return { id, edited, ...placeOf(open), ownSeat, clock };
}

/** People send what the address bar shows, so it never holds the analysis of a game by link. */
export const addressLinkOf = (open: OpenGame): string => formatLink(sharedInPlay(open));

/** The games by link that have just come in, whose receiver has not yet said which colour they play. */
export const guessedSeats: Set<string> = new Set();

/** Opens a game that has come from elsewhere, and says so where the library knows better. */
export async function takeIn(store: AppStore, incoming: OpenGame, isForPlay: boolean): Promise<OpenGame> {
  const { moves } = incoming;
  const { open, relation, effect, knownPlies } = await store.adopt(incoming);
  const isOwnMove = ({ move, parent }: GameNode): boolean =>
    move?.kind === "move"
      ? parent?.position.turn === open.ownSeat
      : move?.kind === "resigns" && move.seat === open.ownSeat;
  if (isForPlay) open.view.current = open.end;
  if (effect === "added" && open.isByLink && !open.places) guessedSeats.add(open.id);
  const resigner =
    incoming.isByLink && relation === "diverged" ? (resignerOf(incoming) ?? resignerOf(open)) : undefined;
  if (resigner !== undefined) {
    const text = (): string => msg(str`${colourOf(resigner)} resigned while a move was on its way.`);
    notify({ isProblem: true, text });
  } else if (relation === "same" && open.line.slice(knownPlies + 1).some(isOwnMove)) {
    notify({
      isProblem: true,
      text: () => msg("That link has a move for your colour that was not made in this browser."),
    });
  } else if ((relation === "behind" || relation === "ahead") && open.isPlayed) {
    notify({ text: () => msg("That is an earlier state of this game. You have it here as it stands now.") });
  } else if (relation === "diverged" && incoming.isPlayed && (effect === "updated" || open.isByLink)) {
    const follow = (): void => {
      if (store.open.id === open.id) store.editUndoably((game) => game.setPlayedMoves(moves));
    };
    notify({
      isProblem: true,
      text: () => msg("That has other moves than your copy of this game. They are kept as a variation."),
      action: { label: () => msg("Play on from them"), run: follow },
    });
  }
  return open;
}

/** The library's copy, unless the address is ahead of it, as after a reload that cut off a save. */
async function findBookmarked(store: AppStore, bookmark: Bookmark, linked?: () => OpenGame): Promise<OpenGame> {
  const { id, edited, orientation, ownSeat, clock = null } = bookmark;
  const known = id === store.open.id ? store.open : await store.library.open(id);
  if (known && (known.edited >= edited || !linked)) {
    if (known.edited === edited) showPlace(known, bookmark);
    return known;
  }
  if (!linked) return freshGame("analyse");
  const open = linked();
  open.view.orientation = orientation;
  Object.assign(open, { id, ownSeat: ownSeat ?? open.ownSeat, clock });
  return known ? (await store.adopt(open, "authority")).open : Object.assign(open, { edited });
}

/** The game that an address stands for. One that names none keeps the open game, or returns to the one under way. */
export async function findGame(store: AppStore, { page, rest }: Address, bookmark?: Bookmark): Promise<OpenGame> {
  const linked = showsGame(page) && rest ? (): OpenGame => received(parseLink(rest), page === "play") : undefined;
  if (bookmark) return findBookmarked(store, bookmark, linked);
  if (linked) {
    const incoming = linked();
    return takeIn(store, incoming, page === "play" && incoming.view.current === incoming.end);
  }
  if (!store.open.isBlank) return store.open;
  const underWay = await store.library.latestUnderWay();
  underWay?.show(underWay.moves);
  return underWay ?? store.open;
}
