import { parseVariant, type Seat, sameMove, seatName } from "@halma/core";
import { fail } from "@halma/core/errors";
import { adjudicate, firstInRematch, resolveMove, variantWith } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import { readLoneMove } from "@halma/notation/reading";
import type { Creation, RoomCommand } from "./messages.js";
import type { Room } from "./room.js";
import { type ForfeitCause, freshClocks, NEW_GAME, type Offer, type RoomEvent, type RoomState } from "./state.js";

/** Only a blocked game gets this far. It can still be resigned. */
const MAX_MOVES = 5000;

type CommandOf<Type> = RoomCommand & { type: Type };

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
  return { ...NEW_GAME, variant: variant.name, chairs, game: 1, step: 0, clocks, chat: [], previous: null };
}

function checkOpen(room: Room): void {
  if (room.isOver) fail("game-over", "the game is over");
}

function decideMove(room: Room, seat: Seat, command: CommandOf<"move">): RoomEvent[] {
  const { state, position, played } = room;
  const { move } = readLoneMove(command.move);
  if ("seat" in move) fail("bad-move", "a move is a step, a chain or a pass");
  if (command.step !== state.step) {
    const earlier = played.findLast(({ step }) => step === command.step);
    return earlier?.seat === seat && sameMove(earlier.move, move)
      ? []
      : fail("stale", "the game has moved on since that move was made");
  }
  checkOpen(room);
  if (position.turn !== seat) fail("out-of-turn", `it is ${seatName(position.turn)}'s turn`);
  if (played.length >= MAX_MOVES) fail("too-many-moves", `a live game may have at most ${MAX_MOVES} moves`);
  return [{ type: "moved", move: formatMove(resolveMove(position, move)) }];
}

function forfeit({ position }: Room, seat: Seat, cause: ForfeitCause): RoomEvent {
  return { type: "moved", move: formatMove(resolveMove(position, { kind: "forfeits", seat })), cause };
}

function byDistance(room: Room, cause: ForfeitCause): RoomEvent[] {
  return adjudicate(room.positions).map(({ seat }) => forfeit(room, seat, cause));
}

/** What happens once everyone has agreed. */
function carryOut(room: Room, { kind, ply }: Offer): RoomEvent[] {
  if (kind === "take-back") return [{ type: "taken-back", ply }];
  if (kind === "end") return room.canDraw ? [{ type: "ended", ending: "drawn" }] : byDistance(room, "agreement");
  const { variant } = room.position;
  const first = room.state.ending === "aborted" ? variant.first : firstInRematch(variant);
  return [{ type: "rematched", variant: variantWith(variant, { first: seatName(first) }).name }];
}

function checkOffer(room: Room, seat: Seat, { kind, ply }: Offer): void {
  if (kind === "rematch" && (!room.isOver || ply !== 0)) fail("bad-offer", "a rematch follows the end of a game");
  if (kind === "take-back" && ply !== room.takeBackPly(seat))
    fail("bad-offer", "a player may ask to take back only their own last move, while the game goes on");
  if (kind !== "end") return;
  checkOpen(room);
  if (ply !== 0 || !room.hasSay(seat)) fail("bad-offer", "only those who are still in a game may offer to end it");
  // With engines alone, a loser could draw at will.
  if (room.votersOn({ kind, ply }).length < 2) fail("bad-offer", "there is nobody to agree with");
}

function decideOffer(room: Room, seat: Seat, { type, kind, ply }: CommandOf<"offer" | "accept">): RoomEvent[] {
  const { offer: last } = room.state;
  const standing = last?.kind === kind && last.ply === ply ? last.agreed : undefined;
  if (standing ? standing.includes(seat) : type === "accept") return [];
  const offer = { kind, ply, agreed: [...(standing ?? []), seat] };
  if (!standing) checkOffer(room, seat, offer);
  const isAgreed = room.votersOn(offer).every((voter) => offer.agreed.includes(voter));
  return isAgreed ? carryOut(room, offer) : [{ type: "offered", offer }];
}

/** An offer can be called off by those who have agreed to it, and refused by those who still must. */
function decideDecline(room: Room, seat: Seat): RoomEvent[] {
  const { offer } = room.state;
  const hasSay = offer && (offer.agreed.includes(seat) || room.votersOn(offer).includes(seat));
  return hasSay ? [{ type: "offered", offer: null, decliner: seat }] : [];
}

function checkSay(room: Room, seat: Seat): void {
  if (!room.hasSay(seat)) fail("bad-claim", "you are out of this game");
}

function checkAbsent(seat: Seat, absent: readonly Seat[]): void {
  if (!absent.includes(seat)) fail("bad-claim", "that player has not been away for long enough");
}

/** A rematch that waited only for the seat's player begins without them. */
function vacate(room: Room, seat: Seat, successor?: number): RoomEvent[] {
  const { offer } = room.state;
  const staying = room.people.filter((person) => person !== seat);
  const isAgreed =
    offer?.kind === "rematch" && staying.length > 0 && staying.every((some) => offer.agreed.includes(some));
  return [{ type: "vacated", seat, successor }, ...(isAgreed ? carryOut(room, offer) : [])];
}

function decideHandOver(room: Room, { seat, level }: CommandOf<"hand-over">, absent: readonly Seat[]): RoomEvent[] {
  const isUnused = room.freeSeats.includes(seat) && !room.hasPlayed(seat);
  if (!isUnused) checkAbsent(seat, absent);
  return vacate(room, seat, level);
}

function decideAdjudication(room: Room): RoomEvent[] {
  if (room.isOver) return [];
  if (!room.isStalled) fail("bad-claim", "the game is still making progress");
  return byDistance(room, "distance");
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
  if ("game" in command && command.game !== state.game) {
    // A second tap arrives after the rematch that the first began.
    if ("kind" in command && command.kind === "rematch") return [];
    fail("stale", "that was meant for an earlier game");
  }
  switch (command.type) {
    case "move":
      return decideMove(room, seat, command);
    case "resign":
      if (position.done.some((exit) => exit.seat === seat && exit.cause === "resigned")) return [];
      checkOpen(room);
      return [{ type: "moved", move: formatMove(resolveMove(position, { kind: "resigns", seat })) }];
    case "abort":
      if (state.ending === "aborted") return [];
      checkSay(room, seat);
      if (!room.canAbort) fail("bad-claim", "a game can be aborted only until every seat has moved");
      return [{ type: "ended", ending: "aborted" }];
    case "offer":
    case "accept":
      return decideOffer(room, seat, command);
    case "decline":
      return decideDecline(room, seat);
    case "vacate":
      return vacate(room, seat);
    case "claim":
      checkSay(room, seat);
      checkAbsent(command.seat, absent);
      if (!room.canClaim(seat, command.seat))
        fail("bad-claim", "only a rival who is still in play can be made to forfeit, once every seat has moved");
      return [forfeit(room, command.seat, "absence")];
    case "hand-over":
      checkSay(room, seat);
      return decideHandOver(room, command, absent);
    case "adjudicate":
      checkSay(room, seat);
      return decideAdjudication(room);
    case "rename":
      return command.name === state.chairs[seat].name ? [] : [{ type: "seated", seat, name: command.name }];
    case "say":
      return command.text === "" ? [] : [{ type: "said", seat, text: command.text }];
  }
}
