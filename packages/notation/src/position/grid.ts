import type { Position, TextLocation, Variant } from "@halma/core";
import { fail } from "@halma/core/errors";
import { MAX_SEATS, SEAT_LETTERS, SEAT_PATTERN } from "@halma/core/rules";
import { FILE_LETTERS, fileName, MIN_SIZE } from "@halma/core/topology";
import { type SourceLine, wordAt, wordsOf } from "../text.js";
import { checkRankCount, formatState, type PositionMaker, positionOfRows, type Row, rowsOf } from "./rows.js";

const STATE_LINE = new RegExp(`^\\s*${SEAT_PATTERN}(\\s+\\d+(\\s+\\S+)*)?\\s*$`, "i");
const TO_MOVE = /^to (move|play)\b/i;

/** The words `SEAT ROUND DONE`, from a line that has them or that says "B to move". */
export function stateIn(line: SourceLine): TextLocation[] | undefined {
  if (STATE_LINE.test(line.text)) return wordsOf(line);
  const words = wordsOf(line);
  const seat = words.findIndex((_, index) => TO_MOVE.test(`${words[index + 1]?.text} ${words[index + 2]?.text}`));
  return seat < 0 ? undefined : [words[seat]];
}

const STAR_RANKS = 17;

/** The marks of a line, without its rank's numbers. */
export const cellsIn = ({ text }: SourceLine): string =>
  text
    .replace(/^\s*\d*|[\s|]/g, "")
    .replace(/\d{1,2}$/, "")
    .replaceAll("…", "...");

/** Whether a line is the files' letters, from a on. */
export function isFileLabels({ text }: SourceLine): boolean {
  const letters = text.replace(/\s/g, "").toLowerCase();
  return letters.length >= MIN_SIZE && FILE_LETTERS.startsWith(letters);
}

/** Whether lines begin as a diagram of the star does, with one, two and three holes. */
export function opensStar(lines: readonly SourceLine[]): boolean {
  return [1, 2, 3].every(
    (holes, index) => index in lines && new RegExp(`^[${SEAT_LETTERS}.·]{${holes}}$`, "i").test(cellsIn(lines[index])),
  );
}

/** Reads a diagram: one line a rank, with or without spaces and coordinates, and perhaps `SEAT ROUND` below. */
export function readDiagram(
  lines: readonly SourceLine[],
  variant: Variant,
  captioned: readonly TextLocation[],
  create?: PositionMaker,
): Position {
  // The star's last rank is one hole, which can look like the seat to move.
  const firstState = opensStar(lines) ? (variant.board === "star" ? variant.ranks : STAR_RANKS) : 1;
  const stateAt = lines.findIndex((line, index) => index >= firstState && stateIn(line));
  const ranks = lines.slice(0, stateAt < 0 ? undefined : stateAt);
  // On the smallest board "a b c d" could also be a rank, so it counts as labels only where a line is to spare.
  const isLabels = (line: SourceLine): boolean => {
    const couldBeRank = cellsIn(line).length <= MAX_SEATS && ranks.length <= variant.ranks;
    return isFileLabels(line) && !couldBeRank;
  };
  if (isLabels(ranks[0])) ranks.shift();
  const labelsAt = ranks.findLastIndex(isLabels);
  const [surplus] = [
    ...(labelsAt < 0 ? [] : ranks.splice(labelsAt).slice(1)),
    ...(stateAt < 0 ? [] : lines.slice(stateAt + 1)),
  ];
  if (surplus) fail("bad-position", "only the seat to move and the round may follow a diagram", wordAt(surplus));
  const rows = ranks.map((line) => readGridRow(line, SEAT_LETTERS));
  checkRankCount(rows.length, variant, wordAt(lines[0]));
  for (const [index, line] of ranks.entries()) checkRankLabels(line, variant.ranks - index);
  return positionOfRows(variant, rows, stateAt < 0 ? captioned : (stateIn(lines[stateAt]) ?? []), create);
}

function checkRankLabels(line: SourceLine, rank: number): void {
  const wrong = Array.from(line.text.matchAll(/\d+/g)).find(([label]) => Number(label) !== rank);
  if (wrong) fail("bad-position", `ranks run from the top, so this one is rank ${rank}`, wordAt(line, wrong.index));
}

/** One line of pieces and dots. `letters` are the pieces' letters in seat order. Numbers label the rank. */
export function readGridRow(line: SourceLine, letters: string): Row {
  const cells = Array.from(line.text.matchAll(/[^\s\d|]/gu)).flatMap((match): Row["cells"] => {
    const [text] = match;
    if (text === "." || text === "·") return [null];
    if (text === "x" || text === "X") return ["x"];
    // Word processors turn three dots into one character.
    if (text === "…") return [null, null, null];
    const seat = letters.indexOf(text.toUpperCase());
    if (seat >= 0) return [seat];
    const reason = `a diagram holds the letters ${[...letters].join(", ")} and a dot for each empty square`;
    return fail("bad-position", reason, { line: line.number, column: match.index + 1, text });
  });
  return { cells, location: { ...wordAt(line), text: line.text.trim() } };
}

/** A text diagram with coordinates, and the seat and round below it. `parsePosition` reads it back. */
export function formatDiagram(position: Position): string {
  const rows = rowsOf(position, "x");
  const widest = Math.max(...rows.map((row) => row.length));
  const ranks = rows.map(
    (row, index) => `${String(rows.length - index).padStart(2)} ${" ".repeat(widest - row.length)}${row.join(" ")}`,
  );
  // The star's files slant, so no line of letters can label them.
  const files = position.variant.board === "star" ? [] : [`   ${rows[0].map((_, file) => fileName(file)).join(" ")}`];
  return [...ranks, ...files, formatState(position)].join("\n");
}
