import { type Position, seatName, startPosition } from "@halma/core";
import { hasFinished, isStartPosition, variantWith } from "@halma/core/rules";
import { formatRecord, parseRecord } from "@halma/notation";
import { giveClock } from "./game-clock.js";
import { derivedId } from "./ids.js";
import { BY_LINK, OpenGame } from "./open-game.js";
import { placeOf, showPlace } from "./saved-game.js";
import { beginByLink } from "./sharing.js";

/** From the usual start, the next seat moves first. */
function rematchStart({ variant, game }: OpenGame): Position {
  const { position } = game.root;
  const first = seatName((variant.first + 1) % variant.players);
  return isStartPosition(position) ? startPosition(variantWith(variant, { first })) : position;
}

export function rematchOf(open: OpenGame): OpenGame {
  const { levels, names, ownSeat, clock } = open;
  const next = OpenGame.from(rematchStart(open), levels);
  for (const [seat, name] of names.entries()) if (levels[seat] === 0) next.rename(seat, name);
  if (clock) giveClock(next, clock.control);
  // Players by link who each ask for the rematch get the same one.
  return ownSeat === null ? next : beginByLink(next, ownSeat, derivedId(`${open.tags.get(BY_LINK)}`).slice(0, 12));
}

export function canPlayOn({ variant, done, places }: Position): boolean {
  return (
    places !== null && !variant.teams && !variant.playOn && done.some(hasFinished) && done.length < variant.players - 1
  );
}

/** A new game with the same tree, in which any move may be changed. */
export function copyForAnalysis(open: OpenGame): OpenGame {
  const copy = new OpenGame(parseRecord(formatRecord(open.record)));
  for (const name of ["Result", "Termination", BY_LINK]) copy.tags.delete(name);
  showPlace(copy, placeOf(open));
  return Object.assign(copy, { reviewed: open.reviewed });
}
