import { type Position, type Seat, squareName } from "@halma/core";
import { seatsOf } from "@halma/core/internal";

const COLOURS = ["Red", "Blue", "Yellow", "Green"];

export function describeSquare(square: number, seat: Seat | null): string {
  return seat === null ? squareName(square) : `${squareName(square)}, ${COLOURS[seat]}`;
}

export function describePass(seat: Seat): string {
  return `${COLOURS[seat]} has no move and passes.`;
}

export function describeState({ variant, turn, places }: Position, isThinking: boolean): string {
  if (!places) return `${COLOURS[turn]} ${isThinking ? "is thinking…" : "to move"}`;
  const winners = seatsOf(variant).filter((seat) => places[seat] === 1);
  if (variant.players === 1) return winners.length > 0 ? "Finished" : "Out of moves";
  if (winners.length === variant.players) return "Draw";
  if (!variant.playOn) return `${winners.map((seat) => COLOURS[seat]).join(" and ")} ${variant.teams ? "win" : "wins"}`;
  const ranked = seatsOf(variant).sort((a, b) => places[a] - places[b]);
  return ranked.map((seat) => `${places[seat]}. ${COLOURS[seat]}`).join(", ");
}
