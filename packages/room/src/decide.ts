import { parseVariant, type Seat, sameMove, seatName } from "@halma/core";
import { fail } from "@halma/core/errors";
import { adjudicate, isOut, resolveMove, variantWith } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import { readLoneMove } from "@halma/notation/reading";
import type { Creation, RoomCommand } from "./messages.js";
import type { Room } from "./room.js";
import { type ForfeitCause, freshClocks, type RoomEvent, type RoomState } from "./state.js";

/** Only a blocked game gets this far. It can still be resigned. */
const MAX_MOVES = 5000;

type CommandOf<Type> = Extract<RoomCommand, { type: Type }>;

/** A new room. `draw` gives a whole number below its argument, by chance. */
export function openRoom(
  { variant: text, levels, seat, name, isByLot, timeControl }: Creation,
  draw: (count: number) => number,
): RoomState {
  const asked = parseVariant(text);
  if (levels.length !== asked.players)
    fail("bad-seats", `${asked.name} has ${asked.players} seats, not ${levels.length}`);
  if (levels[seat] !== 0) fail("bad-seats", "the creator needs a seat that no engine has");
  const variant = isByLot ? variantWith(asked, { first: seatName(draw(asked.players)) }) : asked;
  const chairs = levels.map((level, index) => ({ level, name: index === seat ? name : "", isTaken: index === seat }));
  const clocks = timeControl ? freshClocks(timeControl, asked.players) : null;
  return { variant: variant.name, chairs, game: 1, step: 0, moves: [], offer: null, clocks, forfeits: [] };
}

function decideMove({ state, position, played }: Room, seat: Seat, command: CommandOf<"move">): RoomEvent[] {
  const { move } = readLoneMove(command.move);
  if ("seat" in move) fail("bad-move", "a move is a step, a chain or a pass");
  if (command.step !== state.step) {
    const earlier = played.findLast(({ step }) => step === command.step);
    return earlier?.seat === seat && sameMove(earlier.move, move)
      ? []
      : fail("stale", "the game has moved on since that move was made");
  }
  if (!position.places && position.turn !== seat) fail("out-of-turn", `it is ${seatName(position.turn)}'s turn`);
  if (played.length >= MAX_MOVES) fail("too-many-moves", `a live game may have at most ${MAX_MOVES} moves`);
  return [{ type: "moved", move: formatMove(resolveMove(position, move)) }];
}

function decideOffer(room: Room, seat: Seat, { kind, ply }: CommandOf<"offer">): RoomEvent[] {
  const { state, position } = room;
  const standing = state.offer?.kind === kind && state.offer.ply === ply ? state.offer.agreed : undefined;
  if (standing?.includes(seat)) return [];
  if (kind === "rematch" && (!position.places || ply !== 0)) fail("bad-offer", "a rematch follows the end of a game");
  if (kind === "take-back" && !standing && ply !== room.takeBackPly(seat)) {
    fail("bad-offer", "a player may ask to take back only their own last move, while the game goes on");
  }
  const agreed = [...(standing ?? []), seat];
  if (room.votersOn(kind).some((person) => !agreed.includes(person)))
    return [{ type: "offered", offer: { kind, ply, agreed } }];
  if (kind === "take-back") return [{ type: "taken-back", ply }];
  const { variant } = position;
  const first = seatName((variant.first + 1) % variant.players);
  return [{ type: "rematched", variant: variantWith(variant, { first }).name }];
}

/** An offer can be called off by those who have agreed to it, and refused by those who still must. */
function decideDecline(room: Room, seat: Seat): RoomEvent[] {
  const { offer } = room.state;
  const hasSay = offer && (offer.agreed.includes(seat) || room.votersOn(offer.kind).includes(seat));
  return hasSay ? [{ type: "offered", offer: null }] : [];
}

function forfeit({ position }: Room, seat: Seat, cause: ForfeitCause): RoomEvent {
  return { type: "moved", move: formatMove(resolveMove(position, { kind: "forfeits", seat })), cause };
}

/** Those who are out of a game under way have no say in how it ends. */
function checkSay({ position }: Room, seat: Seat): void {
  if (!position.places && isOut(position.done, seat)) fail("bad-claim", "you are out of this game");
}

function checkAbsent(seat: Seat, absent: readonly Seat[]): void {
  if (!absent.includes(seat)) fail("bad-claim", "that player has not been away for long enough");
}

function decideHandOver(room: Room, { seat, level }: CommandOf<"hand-over">, absent: readonly Seat[]): RoomEvent[] {
  const isUnused = room.freeSeats.includes(seat) && !room.hasPlayed(seat);
  if (!isUnused) checkAbsent(seat, absent);
  return [{ type: "vacated", seat, successor: level }];
}

function decideAdjudication(room: Room): RoomEvent[] {
  if (room.position.places) return [];
  if (!room.isStalled) fail("bad-claim", "the game is still making progress");
  return adjudicate(room.positions).map(({ seat }) => forfeit(room, seat, "distance"));
}

/** The forfeit of the seat to move, if its clock has run out. */
export function forfeitOnTime(room: Room, now: number): RoomEvent | undefined {
  const seat = room.runningSeat;
  return seat !== undefined && room.timeLeft(seat, now) === 0 ? forfeit(room, seat, "time") : undefined;
}

/**
 * What a seat's command does to its room: nothing if it has been done already. Throws a `HalmaError` to refuse it.
 * `absent` are the seats whose players have been away for too long.
 */
export function decide(room: Room, seat: Seat, command: RoomCommand, absent: readonly Seat[] = []): RoomEvent[] {
  const { state, position } = room;
  if ("game" in command && command.game !== state.game) fail("stale", "that was meant for an earlier game");
  switch (command.type) {
    case "move":
      return decideMove(room, seat, command);
    case "resign":
      if (position.done.some((exit) => exit.seat === seat && exit.cause === "resigned")) return [];
      return [{ type: "moved", move: formatMove(resolveMove(position, { kind: "resigns", seat })) }];
    case "offer":
      return decideOffer(room, seat, command);
    case "decline":
      return decideDecline(room, seat);
    case "vacate":
      return [{ type: "vacated", seat }];
    case "claim":
      checkSay(room, seat);
      checkAbsent(command.seat, absent);
      return [forfeit(room, command.seat, "absence")];
    case "hand-over":
      checkSay(room, seat);
      return decideHandOver(room, command, absent);
    case "adjudicate":
      checkSay(room, seat);
      return decideAdjudication(room);
    case "rename":
      return command.name === state.chairs[seat].name ? [] : [{ type: "seated", seat, name: command.name }];
  }
}
