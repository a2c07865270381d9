import { seatName, terminationOf } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import { formatMove, formatPosition, type GameRecord } from "@halma/notation";
import { placesOfRecord } from "@halma/notation/reading";
import { type LoggedGame, TERMINATIONS, type Termination } from "./logged-game.js";

/** PGN's words, which the app writes too. */
const PGN_TERMINATIONS = new Map<string, Termination>([
  ["time forfeit", "timeout"],
  ["rules infraction", "illegal-move"],
]);

/** A record's main line as a line of a log. A result that the moves do not reach counts as a resignation. */
export function loggedGameOf(record: GameRecord, id: number): LoggedGame {
  const line = record.game.mainLine();
  const [start, end] = [line[0].position, line[line.length - 1].position];
  const places = placesOfRecord(record);
  const named = (text: unknown): Termination | undefined => TERMINATIONS.find((name) => name === text);
  const cause = record.tags.get("Termination")?.trim().toLowerCase() ?? "";
  const tagged = PGN_TERMINATIONS.get(cause) ?? named(cause);
  const isWithdrawal = tagged === "illegal-move" || tagged === "timeout" || tagged === "crash";
  return {
    id,
    opening: id,
    variant: start.variant.name,
    start: formatPosition(start),
    seats: seatsOf(start.variant).map((seat) => record.tags.get(seatName(seat)) ?? seatName(seat)),
    moves: line.flatMap(({ move }) => (move ? [formatMove(move)] : [])),
    places,
    termination: places ? (named(terminationOf(end)) ?? (isWithdrawal ? tagged : "resigned")) : "unfinished",
    forfeits: [],
  };
}
