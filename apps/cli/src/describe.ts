import { type Position, seatName } from "@halma/core";
import { outcomeOf } from "@halma/core/rules";
import { formatResult } from "@halma/notation";

/** Whose turn it is, or how the game ended. */
export function describeState({ variant, turn, round, places }: Position): string {
  if (!places) return `${seatName(turn)} to move in round ${round}`;
  const { kind, winners } = outcomeOf(variant, places);
  const words = {
    win: `won by ${winners.map(seatName).join(" and ")}`,
    draw: "drawn",
    finished: "finished",
    out: "out",
  };
  return `${words[kind]} (${formatResult(variant, places)})`;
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
