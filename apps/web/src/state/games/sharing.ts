// How a game keeps its identity in a link or a record, and gets it back.
import { Game, type Position, type Seat, seatName, startPosition } from "@halma/core";
import { firstInRematch, hasFinished, isStartPosition, seatsOf, variantWith } from "@halma/core/rules";
import { formatRecord, type GameRecord, parseRecord } from "@halma/notation";
import { placesOfRecord } from "@halma/notation/reading";
import { giveClock } from "./game-clock.js";
import { derivedId, fingerprintOf, newId } from "./ids.js";
import { BY_LINK, OpenGame } from "./open-game.js";
import { Removals } from "./removals.js";
import { placeOf, showPlace } from "./saved-game.js";

const ID_TAG = "GameId";
/** Whether the main line was played: `yes`, `no`, or `not yet` for analysis of a game that is still to begin. */
const PLAYED_TAG = "Played";
const REMOVED_TAG = "Removed";
const ID_PATTERN = /^[a-z\d]{1,64}$/;

export const idByLink = (tag: string): string => derivedId(`${BY_LINK} ${tag}`);

export function beginByLink(open: OpenGame, ownSeat: Seat, tag: string = newId().slice(0, 12)): OpenGame {
  open.tags.set(BY_LINK, tag);
  open.view.orientation = ownSeat;
  return Object.assign(open, { id: idByLink(tag), ownSeat });
}

/** The played moves alone, with no notes or variations. */
function withoutAnalysis(open: OpenGame): GameRecord {
  const game = new Game(open.game.root.position);
  for (const move of open.moves) game.play(move);
  return { game, tags: open.tags };
}

function identityTags({ id, playedPlies, mainLine, removals: { shared } }: OpenGame): [string, string][] {
  const played = playedPlies === mainLine.length - 1 ? "yes" : "not yet";
  const tags = { [ID_TAG]: id, [PLAYED_TAG]: playedPlies === null ? "no" : played, [REMOVED_TAG]: shared };
  return Object.entries(tags).filter(([, value]) => value !== "");
}

/** A game with all its notes, for a link or a record. One that is still as it was imported needs no id. */
export function sharedWhole(open: OpenGame): GameRecord {
  const { record, tags, id, alias, removals } = open;
  const isKnownByContent = removals.shared === "" && [id, alias].includes(fingerprintOf(formatRecord(record)));
  if (isKnownByContent) return record;
  // Only a copy that was read from storage is sure to have a Result. It must stand in the same place in every copy.
  const result: [string, string] = ["Result", tags.get("Result") ?? "*"];
  return { game: record.game, tags: new Map([...tags, result, ...identityTags(open)]) };
}

/** What may reach an opponent. The tag of a game by link identifies it. */
export const sharedInPlay = (open: OpenGame): GameRecord => (open.isByLink ? withoutAnalysis(open) : sharedWhole(open));

function playedPliesOf(record: GameRecord, stated: string | undefined, isMeantForPlay: boolean): number | null {
  const { game, tags } = record;
  const line = game.mainLine();
  const hasResult = placesOfRecord(record) !== null;
  const isClaimed = hasResult && !line.at(-1)?.position.places;
  if (stated === "not yet" && !isClaimed) return 0;
  const showsPlay = isMeantForPlay || tags.has(BY_LINK) || hasResult || tags.has("Termination");
  const isPlayed = stated === "no" ? isClaimed : stated === "yes" || showsPlay;
  return isPlayed ? line.length - 1 : null;
}

/** Whoever is sent a game by link is the next person to move. */
function seatOfReceiver({ end, levels, variant }: OpenGame): Seat {
  const inTurnOrder = seatsOf(variant).map((offset) => (end.position.turn + offset) % variant.players);
  return inTurnOrder.find((seat) => levels[seat] === 0) ?? 0;
}

/** A game from a link or a record. Without an id, it is known by its content. */
export function received({ game, tags, title }: GameRecord, isMeantForPlay = false): OpenGame {
  const statedId = ID_PATTERN.exec(tags.get(ID_TAG) ?? "")?.[0];
  const statedPlay = statedId && tags.get(PLAYED_TAG);
  const removals = new Removals(statedId && tags.get(REMOVED_TAG));
  if (statedId) for (const name of [ID_TAG, PLAYED_TAG, REMOVED_TAG]) tags.delete(name);
  if (title && !tags.has("Event")) tags.set("Event", title);
  const fingerprint = fingerprintOf(formatRecord({ game, tags }));
  const open = new OpenGame({ game, tags }, playedPliesOf({ game, tags }, statedPlay, isMeantForPlay));
  const linkTag = tags.get(BY_LINK);
  open.id = linkTag === undefined ? (statedId ?? fingerprint) : idByLink(linkTag);
  open.removals = removals;
  open.ownSeat = open.isByLink ? seatOfReceiver(open) : null;
  open.view.orientation = open.ownSeat ?? Math.max(0, open.levels.indexOf(0));
  return open;
}

function rematchStart({ variant, game }: OpenGame): Position {
  const { position } = game.root;
  const first = seatName(firstInRematch(variant));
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
