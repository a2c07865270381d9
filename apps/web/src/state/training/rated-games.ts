// Which games count: those of one person against one level, from the start of a rated preset, played without help.
import { ratedPresetOf } from "@halma/ai/bots";
import { lossesByPhase } from "@halma/ai/coach";
import { parseVariant, type Seat, seatName, startPosition } from "@halma/core";
import { hasFinished, isStartPosition, variantWith } from "@halma/core/rules";
import { reportFault } from "../../ui/faults.js";
import { appStore } from "../app-store.js";
import { workers } from "../engine/pool.js";
import { OpenGame } from "../games/open-game.js";
import { trainingLog } from "./log.js";
import { evenLevel } from "./ratings.js";

/** In moves. The count for a game under way is rough. */
const CLEARLY_BEHIND = 3;

/** The visitor's seat, if it is plain which that is. */
export function visitorSeatOf({ ownSeat, levels }: OpenGame): Seat | undefined {
  const people = levels.flatMap((level, seat) => (level === 0 ? seat : []));
  return ownSeat ?? (people.length === 1 ? people[0] : undefined);
}

/** Call it for a game that begins in this browser. */
export function noteStart(open: OpenGame): void {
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

function scoreIn(open: OpenGame): number | undefined {
  const { places } = open;
  const seat = visitorSeatOf(open);
  return places && seat !== undefined ? (1 + Math.sign(places[1 - seat] - places[seat])) / 2 : undefined;
}

/** Rates the game, once, if it is over. */
export function noteEnd(open: OpenGame): void {
  const { id } = open;
  const start = trainingLog.find("start", id);
  const score = scoreIn(open);
  if (!start || score === undefined || ratingStateOf(open) !== "pending") return;
  const { preset, level } = start;
  trainingLog.add({ kind: "result", id, time: Date.now(), preset, level, score });
  noteMargin(open);
}

/** The moves by which the visitor is ahead, or was before anyone gave up. */
async function leadIn(open: OpenGame): Promise<number | undefined> {
  const seat = visitorSeatOf(open);
  const positions = open.line.flatMap(({ move, position }) => (move && "seat" in move ? [] : position));
  if (seat === undefined) return undefined;
  const lead = await workers
    .run(undefined, (service, job) => service.raceLeadOf(job, positions, seat))
    .catch(reportFault);
  return lead ?? undefined;
}

async function noteMargin(open: OpenGame): Promise<void> {
  const isRaced = open.end.position.done.some(hasFinished);
  const lead = await leadIn(open);
  if (lead !== undefined) trainingLog.add({ kind: "margin", id: open.id, time: Date.now(), lead, isRaced });
}

/** For results that have none, as in the log's first format: their games are in the library, unless they were deleted or changed. */
export async function noteMissingMargins(): Promise<void> {
  for (const { id, score } of trainingLog.all("result")) {
    const open = trainingLog.find("margin", id) ? undefined : await appStore.library.open(id).catch(() => undefined);
    if (open && scoreIn(open) === score) await noteMargin(open);
  }
}

/** Walking away from a lost game counts as giving it up, until it is finished after all. */
async function noteLeft(open: OpenGame): Promise<void> {
  const lead = ratingStateOf(open) === "pending" && !open.places ? await leadIn(open) : undefined;
  if (lead !== undefined && lead <= -CLEARLY_BEHIND)
    trainingLog.add({ kind: "left", id: open.id, time: Date.now(), lead });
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
  noteLeft(appStore.open);
  noteStart(open);
  appStore.keep("play", open);
}

/** The first move is drawn by lot. */
export function beginEvenGame(preset: string): void {
  const variant = variantWith(parseVariant(preset), { first: seatName(Math.floor(2 * Math.random())) });
  beginGame(OpenGame.from(startPosition(variant), [0, evenLevel(preset)]));
}
