import type { Position, Seat, Variant } from "@halma/core";
import { fail, type Line, wordAt, wordsOf } from "../text.js";
import { checkRankCount, positionOfRows, type Row } from "./rows.js";

const FILES = "abcdefghijklmnop";
const STATE_LINE = /^\s*[a-d](\s+\d+(\s+\S+)*)?\s*$/i;

/** Reads a diagram: one line a rank, with or without spaces and coordinates, and perhaps `SEAT ROUND` below. */
export function readDiagram(lines: readonly Line[], variant: Variant): Position {
  const last = lines[lines.length - 1];
  const state = lines.length > 1 && STATE_LINE.test(last.text) ? wordsOf(last) : [];
  const ranks = lines.slice(0, state.length > 0 ? -1 : undefined);
  // On the smallest board "a b c d" could also be a rank, so it counts as labels only where a line is to spare.
  const isLabels = (line: Line): boolean => {
    const letters = line.text.replace(/\s/g, "").toLowerCase();
    return FILES.startsWith(letters) && (letters.length > 4 || (letters.length === 4 && ranks.length > variant.size));
  };
  if (isLabels(ranks[ranks.length - 1])) ranks.pop();
  if (ranks.length > 0 && isLabels(ranks[0])) ranks.shift();
  const rows = ranks.map((line) => readGridRow(line, "ABCD"));
  checkRankCount(rows.length, variant, wordAt(lines[0]));
  ranks.forEach((line, index) => {
    checkRankLabels(line, variant.size - index);
  });
  return positionOfRows(variant, rows, state);
}

function checkRankLabels(line: Line, rank: number): void {
  const wrong = Array.from(line.text.matchAll(/\d+/g)).find(([label]) => Number(label) !== rank);
  if (wrong) fail("bad-position", `ranks run from the top, so this one is rank ${rank}`, wordAt(line, wrong.index));
}

/** One line of pieces and dots. `letters` are the pieces' letters in seat order. Numbers label the rank. */
export function readGridRow(line: Line, letters: string): Row {
  const cells = Array.from(line.text.matchAll(/[^\s\d|]/gu)).flatMap((match): (Seat | null)[] => {
    const [text] = match;
    if (text === "." || text === "·") return [null];
    // Word processors turn three dots into one character.
    if (text === "…") return [null, null, null];
    const seat = letters.indexOf(text.toUpperCase());
    if (seat >= 0) return [seat];
    const reason = `a diagram holds the letters ${[...letters].join(", ")} and a dot for each empty square`;
    return fail("bad-position", reason, { line: line.number, column: match.index + 1, text });
  });
  return { cells, location: { ...wordAt(line), text: line.text.trim() } };
}
