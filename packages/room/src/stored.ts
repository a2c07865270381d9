import { parseVariant } from "@halma/core";
import * as v from "valibot";
import { LEVEL, SEAT, TIME_CONTROL, wholeNumber } from "./messages.js";
import { FORFEIT_CAUSES, OFFER_KINDS, type RoomEvent, type RoomState } from "./state.js";

const CAUSE = v.picklist(FORFEIT_CAUSES);
const ENDING = v.picklist(["aborted", "drawn"]);
const CHAIR = v.object({ level: LEVEL, name: v.string(), isTaken: v.boolean() });
const OFFER = v.nullable(v.object({ kind: v.picklist(OFFER_KINDS), ply: wholeNumber(), agreed: v.array(SEAT) }));
const CLOCKS = v.object({ control: TIME_CONTROL, times: v.array(wholeNumber()), since: v.nullable(wholeNumber()) });

function hasEverySeat({ variant, chairs, clocks }: RoomState): boolean {
  const { players } = parseVariant(variant);
  return chairs.length === players && (clocks === null || clocks.times.length === players);
}

/** Format 2 ends with the forfeits, and format 1 before the clocks. */
const STATE: v.GenericSchema<unknown, RoomState> = v.pipe(
  v.object({
    variant: v.string(),
    chairs: v.array(CHAIR),
    game: wholeNumber(),
    step: wholeNumber(),
    moves: v.array(v.string()),
    offer: OFFER,
    clocks: v.optional(v.nullable(CLOCKS), null),
    forfeits: v.optional(v.array(v.object({ seat: SEAT, cause: CAUSE })), []),
    ending: v.optional(v.nullable(ENDING), null),
    formerChairs: v.optional(v.array(v.nullable(CHAIR)), []),
    chat: v.optional(v.array(v.object({ seat: SEAT, name: v.string(), text: v.string() })), []),
    previous: v.optional(v.nullable(v.lazy(() => STATE)), null),
  }),
  v.check((state) => hasEverySeat(state)),
);

const at = v.optional(wholeNumber());

const EVENT: v.GenericSchema<unknown, RoomEvent> = v.variant("type", [
  v.object({ type: v.literal("seated"), at, seat: SEAT, name: v.string() }),
  v.object({ type: v.literal("vacated"), at, seat: SEAT, successor: v.optional(LEVEL) }),
  v.object({
    type: v.literal("moved"),
    at,
    move: v.string(),
    cause: v.optional(CAUSE),
    thinkingTime: v.optional(wholeNumber()),
  }),
  v.object({ type: v.literal("offered"), at, offer: OFFER, decliner: v.optional(SEAT) }),
  v.object({ type: v.literal("ended"), at, ending: ENDING }),
  v.object({ type: v.literal("said"), at, seat: SEAT, text: v.string() }),
  v.object({ type: v.literal("taken-back"), at, ply: wholeNumber() }),
  v.object({ type: v.literal("rematched"), at, variant: v.string() }),
  v.object({ type: v.literal("resumed"), at, pausedAt: wholeNumber() }),
]);

/** A room's state as it was stored, in any format. Throws if it is damaged. */
export const readState = (data: unknown): RoomState => v.parse(STATE, data);

export const readEvent = (data: unknown): RoomEvent => v.parse(EVENT, data);
