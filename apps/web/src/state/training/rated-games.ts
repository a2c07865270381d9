// Which games count: those of one person against one level, from the start of a rated preset, played without help.
import { ratedPresetOf, ratingOfLevel } from "@halma/ai/bots";
import { lossesByPhase } from "@halma/ai/coach";
import { parseVariant, type Seat, seatName, startPosition } from "@halma/core";
import { isStartPosition, variantWith } from "@halma/core/rules";
import { appStore } from "../app-store.js";
import { OpenGame } from "../games/open-game.js";
import { trainingLog } from "./log.js";
import { evenLevel } from "./ratings.js";

/** The visitor's seat, if it is plain which that is. */
export function visitorSeatOf({ ownSeat, levels }: OpenGame): Seat | undefined {
  const people = levels.flatMap((level, seat) => (level === 0 ? seat : []));
  return ownSeat ?? (people.length === 1 ? people[0] : undefined);
}

/** Call it for a game that begins in this browser. */
function noteStart(open: OpenGame): void {
  const { id, variant, levels, game } = open;
  const preset = ratedPresetOf(variant);
  const isFromStart = isStartPosition(game.root.position);
  const level = Math.max(...levels);
  if (preset && isFromStart && level > 0 && visitorSeatOf(open) !== undefined)
    trainingLog.add({ kind: "start", id, time: Date.now(), preset, level });
}

export function ratingStateOf({ id }: OpenGame): "casual" | "pending" | "helped" | "rated" {
  if (trainingLog.find("result", id)) return "rated";
  if (trainingLog.find("help", id)) return "helped";
  return trainingLog.find("start", id) ? "pending" : "casual";
}

/** A hint, a take-back or the analysis board. */
export function noteHelp(open: OpenGame): void {
  noteEnd(open);
  if (ratingStateOf(open) === "pending") trainingLog.add({ kind: "help", id: open.id, time: Date.now() });
}

/** Rates the game, once, if it is over. */
export function noteEnd(open: OpenGame): void {
  const { id, places } = open;
  const start = trainingLog.find("start", id);
  const seat = visitorSeatOf(open);
  if (!start || !places || seat === undefined || ratingStateOf(open) !== "pending") return;
  const { preset, level } = start;
  const score = (1 + Math.sign(places[1 - seat] - places[seat])) / 2;
  trainingLog.add({ kind: "result", id, time: Date.now(), preset, level, rating: ratingOfLevel(preset, level), score });
}

/** Keeps what the visitor lost in a game that has ended and has been reviewed to its end. */
export function noteReview(open: OpenGame): void {
  const seat = visitorSeatOf(open);
  if (seat === undefined || !open.isPlayed || !open.places) return;
  const losses = lossesByPhase(open.mainLine, [...open.review().values()]);
  trainingLog.add({ kind: "review", id: open.id, time: Date.now(), ...losses[seat] });
}

/** Goes to a new game, which is rated if it can be. */
export function beginGame(open: OpenGame): void {
  noteStart(open);
  appStore.keep("play", open);
}

/** The first move is drawn by lot. */
export function beginEvenGame(preset: string): void {
  const variant = variantWith(parseVariant(preset), { first: seatName(Math.floor(2 * Math.random())) });
  beginGame(OpenGame.from(startPosition(variant), [0, evenLevel(preset)]));
}
