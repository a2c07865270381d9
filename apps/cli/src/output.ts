export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Progress and warnings, which stay out of a pipe. */
export function tell(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Prints a command's result, as JSON or for people. */
export function printResult(asJson: boolean | undefined, value: unknown, describe: () => string): void {
  print(asJson ? JSON.stringify(value) : describe());
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? noun : plural}`;
}

/** Columns padded to line up. `alignment` has an `l` or an `r` for each; the rest go right. */
export function table(rows: readonly (readonly string[])[], alignment: string): string {
  const widths = rows[0].map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  const pad = (cell: string, column: number): string =>
    alignment[column] === "l" ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

const MAX_TEXT = 100;

/** Breaks a paragraph between words on a terminal. In a pipe it stays one line. */
export function wrap(text: string): string {
  if (!process.stdout.isTTY) return text;
  const width = Math.max(20, Math.min(MAX_TEXT, process.stdout.columns - 1));
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
}
