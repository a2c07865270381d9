import type { TournamentSummary } from "@halma/tournament";

/** Spreadsheets run text that starts like a formula, so such text gets a leading apostrophe. Numbers stay numbers. */
function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function csvOf(records: readonly Record<string, string | number>[]): string {
  const text = [Object.keys(records[0]), ...records.map(Object.values)]
    .map((row) => `${row.map(cell).join(",")}\r\n`)
    .join("");
  // Excel takes a file for UTF-8 only if it starts with a byte-order mark, which plain ASCII can do without.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

export function summaryCsv({ standings }: TournamentSummary): string {
  return csvOf(
    standings.map(({ name, games, score, elo, eloLow, eloHigh, wins, places, forfeits, engine }) => ({
      ...{ name, games, score, elo, eloLow, eloHigh, wins },
      ...Object.fromEntries(places.map((count, place) => [`place${place + 1}`, count])),
      ...{ illegalMoves: forfeits["illegal-move"], timeouts: forfeits.timeout, crashes: forfeits.crash, engine },
    })),
  );
}
