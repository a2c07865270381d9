import { type Position, seatName } from "@halma/core";
import { formatResult } from "@halma/notation";

/** Whose turn it is, or how the game ended. */
export function describeState({ variant, turn, round, places }: Position): string {
  if (!places) return `${seatName(turn)} to move in round ${round}`;
  const winners = places.flatMap((place, seat) => (place === 1 ? [seatName(seat)] : []));
  const result = formatResult(variant, places);
  if (variant.players === 1) return `${winners.length > 0 ? "finished" : "out"} (${result})`;
  if (winners.length === variant.players) return `drawn (${result})`;
  return `won by ${winners.join(" and ")} (${result})`;
}

const LINE_WIDTH = 100;

/** Words filled into lines. */
export function paragraph(words: readonly string[], gap = " "): string {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + gap.length + word.length <= LINE_WIDTH) lines[last] += gap + word;
    else lines.push(word);
  }
  return lines.join("\n");
}
