// Export all: ordinary records, each with one more tag that holds the rest of what the library knows.
import { createError } from "@halma/core/errors";
import { SEAT_LETTERS } from "@halma/core/rules";
import type { GameRecord } from "@halma/notation";
import { formatTag } from "@halma/notation/reading";
import * as v from "valibot";
import { MAX_TIME } from "./ids.js";
import type { OpenGame } from "./open-game.js";
import { REMOVALS_PATTERN } from "./removals.js";
import { checkFormat, openWith, type SavedGame } from "./saved-game.js";

const DETAILS_TAG = "HalmaLibrary";

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const seatLetter = v.picklist([...SEAT_LETTERS]);

const reviewedMove = v.looseObject({
  ply: whole,
  seat: seatLetter,
  move: v.string(),
  loss: v.number(),
  mark: v.nullable(v.picklist(["inaccuracy", "mistake", "blunder"])),
  winChances: v.array(v.number()),
  best: v.looseObject({
    moves: v.pipe(v.array(v.string()), v.nonEmpty()),
    score: v.number(),
    winChances: v.array(v.number()),
    finish: v.nullable(v.object({ seat: seatLetter, moves: whole })),
  }),
});

const removals = v.pipe(v.string(), v.regex(REMOVALS_PATTERN));

function detailsSchema(players: number) {
  const seat = v.pipe(whole, v.maxValue(players - 1));
  const control = v.object({ time: whole, increment: whole, isPerMove: v.boolean() });
  return v.object({
    format: whole,
    id,
    alias: v.optional(id),
    versions: v.array(id),
    edited: v.pipe(whole, v.maxValue(MAX_TIME)),
    removals: v.optional(v.tuple([removals, removals])),
    shown: v.array(v.union([whole, v.string()])),
    orientation: seat,
    playedPlies: v.nullable(whole),
    ownSeat: v.nullable(seat),
    clock: v.nullable(v.object({ control, times: v.pipe(v.array(v.number()), v.length(players)) })),
    reviewed: v.array(reviewedMove),
  });
}

export function formatBackup({ record, summary: _summary, revision: _revision, ...details }: SavedGame): string {
  const tagsEnd = record.indexOf("\n\n");
  const sorted = Object.fromEntries(Object.entries(details).sort(([a], [b]) => a.localeCompare(b, "en")));
  return `${record.slice(0, tagsEnd)}\n${formatTag([DETAILS_TAG, JSON.stringify(sorted)])}${record.slice(tagsEnd)}\n`;
}

export const isBackup = ({ tags }: GameRecord): boolean => tags.has(DETAILS_TAG);

export function readBackup({ game, tags }: GameRecord): OpenGame {
  const text = tags.get(DETAILS_TAG);
  tags.delete(DETAILS_TAG);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ format: whole })), text);
  if (json.success) checkFormat(json.output.format);
  const { success, output } = v.safeParse(detailsSchema(game.root.position.variant.players), json.output);
  if (!success) throw createError("bad-tag", `the tag ${DETAILS_TAG} is damaged; without it the game can be read`);
  // The moves may have been edited by hand since.
  const playedPlies = output.playedPlies ? game.mainLine().length - 1 : output.playedPlies;
  return openWith({ game, tags }, { ...output, playedPlies });
}
