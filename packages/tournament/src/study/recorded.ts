import { seatName, terminationOf } from "@halma/core";
import { seatsOf, sideCount, sideOf } from "@halma/core/internal";
import { formatMove, formatPosition, type GameRecord } from "@halma/notation";
import { type LoggedGame, TERMINATIONS, type Termination } from "../log.js";

/** The places that a record's `Result` claims. */
function claimedPlaces({ game, tags }: GameRecord): number[] | null {
  const { variant } = game.root.position;
  const result = tags.get("Result") ?? "*";
  if (result === "*") return null;
  if (sideCount(variant) > 2) return result.split("-").map(Number);
  const bySide = { "1-0": [1, 2], "0-1": [2, 1] }[result] ?? [1, 1];
  return seatsOf(variant).map((seat) => bySide[sideOf(variant, seat)]);
}

/** A record's main line as a line of a log. A result that the moves do not reach counts as a resignation. */
export function loggedGameOf(record: GameRecord, id: number): LoggedGame {
  const line = record.game.mainLine();
  const [start, end] = [line[0].position, line[line.length - 1].position];
  const places = end.places ?? claimedPlaces(record);
  const named = (text: unknown): Termination | undefined => TERMINATIONS.find((name) => name === text);
  const tagged = named(record.tags.get("Termination"));
  const isWithdrawal = tagged && TERMINATIONS.indexOf(tagged) > TERMINATIONS.indexOf("unfinished");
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
