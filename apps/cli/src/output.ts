import { type Position, seatName } from "@halma/core";
import { withoutControls } from "@halma/core/errors";
import { outcomeOf } from "@halma/core/rules";
import { formatResult } from "@halma/notation";
import stringWidth from "string-width";

/** For text with our own colours in it, and none of a user's. */
export function printStyled(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function print(text: string): void {
  printStyled(withoutControls(text));
}

/** Progress and warnings, which stay out of a pipe. */
export function printNotice(text: string): void {
  process.stderr.write(`${withoutControls(text)}\n`);
}

/** JSON leaves some control characters as they are. Escaped, they reach a program whole and a terminal harmless. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value).replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`));
}

/** Prints a command's result, as JSON or for people. */
export function printResult(asJson: boolean | undefined, value: unknown, describe: () => string): void {
  if (asJson) printJson(value);
  else print(describe());
}

/** Columns padded to line up. `alignment` has an `l` or an `r` for each; the rest go right. */
export function table(cells: readonly (readonly string[])[], alignment: string): string {
  const rows = cells.map((row) => row.map(withoutControls));
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column])), 0),
  );
  function pad(cell: string, column: number): string {
    const spaces = " ".repeat(widths[column] - stringWidth(cell));
    return alignment[column] === "l" ? cell + spaces : spaces + cell;
  }
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

const MAX_TEXT = 100;

/** Breaks a paragraph between words on a terminal. In a pipe it stays one line. */
export function wrap(text: string): string {
  if (!process.stdout.isTTY) return text;
  const width = Math.max(20, Math.min(MAX_TEXT, process.stdout.columns - 1));
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
}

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
