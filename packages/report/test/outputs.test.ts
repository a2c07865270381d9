import { readFileSync } from "node:fs";
import type { TournamentSummary } from "@halma/tournament";
import { expect, test } from "vitest";
import { tournamentHtml } from "../src/html.js";
import { summaryCsv } from "../src/index.js";

const STORED = new URL("../../../tools/test/release/fixtures/match/summary.json", import.meta.url);

/** A match whose winner has another name. */
function summaryWith(name: string): TournamentSummary {
  const text = readFileSync(STORED, "utf8");
  const winner = JSON.stringify(JSON.parse(text).standings[0].name);
  const renamed = text.replaceAll(winner, JSON.stringify(name));
  return { skipped: [], ...JSON.parse(renamed, (key, value) => (key === "engine" ? "greedy" : value)) };
}

test.each([
  ["=1+1", "'=1+1"],
  ['Doe, "J"', '"Doe, ""J"""'],
  ["Zoë", "Zoë"],
])("in a spreadsheet the name %s stays one cell of text", (name, cell) => {
  const csv = summaryCsv(summaryWith(name));
  expect(csv.split("\r\n")[1].slice(0, cell.length + 1)).toBe(`${cell},`);
  expect(csv.startsWith("\ufeff")).toBe(name === "Zoë");
});

test("on a page and in its plots a name is never markup", () => {
  const page = tournamentHtml(summaryWith("<img src=x>"), "");
  expect(page).toMatch(/img src=x/);
  expect(page).not.toContain("<img");
});
