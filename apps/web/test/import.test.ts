import { readFileSync } from "node:fs";
import { type HalmaError, legalMoves } from "@halma/core";
import { formatRecord } from "@halma/notation";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { sharedWhole } from "../src/state/games/sharing.js";
import { exportAll, importFiles, newBrowser, newTab } from "./tabs.js";

beforeEach(newBrowser);
afterAll(() => vi.unstubAllGlobals());

const sound = (title: string): string => `[Variant "8x8"]\n[Event "${title}"]\n\n1. b1-d3 {a\n[note]} g8-e6 *\n`;

const DAMAGED = {
  "an illegal move": '[Variant "8x8"]\n[Event "Bad"]\n\n1. b1-b8 g8-e6 *\n',
  "an open comment": '[Variant "8x8"]\n[Event "Bad"]\n\n1. b1-d3 {oops g8-e6 *\n',
  "an open variation": '[Variant "8x8"]\n[Event "Bad"]\n\n1. b1-d3 (1. a4-a5 *\n',
  "a broken tag": '[Variant 8x8\n[Event "Bad"]\n\n1. b1-d3 *\n',
  "unknown rules": '[Variant "8x9"]\n[Event "Bad"]\n\n1. b1-d3 *\n',
  "words for moves": '[Variant "8x8"]\n[Event "Bad"]\n\nto be filled in\n',
  "a false result": '[Variant "8x8"]\n[Event "Bad"]\n\n1. A-resigns 1-0\n',
  "damaged details": '[Variant "8x8"]\n[Event "Bad"]\n[HalmaLibrary "{"]\n1. b1-d3 *\n',
};

test.each(Object.entries(DAMAGED))("a game with %s is named, and hides no other", async (_, damaged) => {
  for (const lineEnd of ["\n", "\r\n", "\r"]) {
    const file = [sound("One"), damaged, sound("Two")].join("\n").replaceAll("\n", lineEnd);
    const { games, faults } = await importFiles(newTab(), file);
    expect(games.map(({ title }) => title)).toEqual(["One", "Two"]);
    expect(faults).toMatchObject([{ number: 2, title: "Bad" }]);
    expect((faults[0].fault as HalmaError).location?.line).toBeOneOf([6, 7, 10]);
  }
});

test("games with titles above them, on one line or without tags are told apart", async () => {
  const file = `First\n[Variant "8x8"] b1-d3 *\n{after}\n\nSecond\n[Variant "8x8"]\na4-a5\n[Variant "8x8"] a2-c4 *\nc2-e4 *`;
  const { games, faults, guessed } = await importFiles(newTab(), file);
  expect(faults).toEqual([]);
  expect(games.map(({ title, variant }) => `${title} ${variant}`)).toEqual([
    "First 8x8",
    "Second 8x8",
    " 8x8",
    " classic",
  ]);
  expect([...guessed]).toEqual(["classic"]);
});

test("an older backup undoes neither a take-back nor an edit", async () => {
  const tab = newTab();
  await importFiles(tab, '[Variant "8x8"] [GameId "g"] [Played "yes"] 1. b1-d3 {mine} g8-e6 *');
  const backup = await exportAll(tab);
  tab.edit((open) => {
    open.takeBackTo(open.line[1]);
    open.end.comments = [];
  });
  await importFiles(tab, backup);
  expect(formatRecord(tab.open.record)).toContain("1. b1-d3 *");
});

test("a backup that was made after a take-back replaces the longer game of an old link", async () => {
  const tab = newTab();
  const record = '[Variant "8x8"] [GameId "g"] [Played "yes"] 1. b1-d3 g8-e6 *';
  await importFiles(tab, record);
  tab.edit((open) => open.takeBackTo(open.line[1]));
  const backup = await exportAll(tab);
  newBrowser();
  const elsewhere = newTab();
  await importFiles(elsewhere, record);
  await importFiles(elsewhere, backup);
  expect(formatRecord(elsewhere.open.record)).toContain("1. b1-d3 *");
});

test("an import of many games names those whose played moves differ from the library's", async () => {
  const tab = newTab();
  const record = (reply: string): string => `[Variant "8x8"] [GameId "g"] [Played "yes"] 1. b1-d3 ${reply} *`;
  await importFiles(tab, record("g8-e6"));
  expect((await importFiles(tab, record("h7-f5"), sound("Other"))).diverged).toMatchObject([{ id: "g" }]);
});

test("a second import adds nothing, even after edits, and an undo takes the first one out", async () => {
  const tab = newTab();
  const { games } = await importFiles(tab, sound("One"), sound("Two"));
  tab.go("analyse", await tab.library.open(games[0].id));
  tab.edit((open) => open.explore(legalMoves(open.view.current.position)[0]));
  const before = await exportAll(tab);
  expect((await importFiles(tab, sound("One"), sound("Two"))).counts).toEqual({ added: 0, updated: 0, none: 2 });
  expect(await exportAll(tab)).toBe(before);
  const step = tab.history.lastDone("library");
  if (step) await tab.history.undo(step);
  expect(await exportAll(tab)).toBe("");
  if (step) await tab.history.redo(step);
  expect(await exportAll(tab)).toBe(before);
});

test("a record that was the pattern for another game does not merge with it", async () => {
  const tab = newTab();
  const record = (variant: string): string => `[Variant "${variant}"] [GameId "abc"] 1. b1-d3 *\n`;
  await importFiles(tab, record("8x8") + record("10x10"));
  await importFiles(tab, record("10x10"));
  expect((await tab.library.summaries()).map(({ variant }) => variant).sort()).toEqual(["10x10", "8x8"]);
});

test("a game of format 1 is known again by the record that was exported from it", async () => {
  const saved = JSON.parse(readFileSync(new URL("fixtures/saved-game-1.json", import.meta.url), "utf8"));
  const request = indexedDB.open("halma", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" }).put(saved);
  await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
  request.result.close();
  const tab = newTab();
  await importFiles(tab, saved.record);
  const { id, edited, orientation, reviewed } = saved;
  expect(tab.open).toMatchObject({ id, edited, view: { orientation }, reviewed, isPlayed: true });
  expect(formatRecord(tab.open.record)).toBe(saved.record);
  const backup = await exportAll(tab);
  newBrowser();
  const elsewhere = newTab();
  await importFiles(elsewhere, backup);
  await importFiles(elsewhere, saved.record);
  expect(await elsewhere.library.summaries()).toEqual(await tab.library.summaries());
  expect(elsewhere.open).toMatchObject({ id, edited, reviewed });
});

test("a game of format 2 opens whole, and its earlier links change nothing", async () => {
  const { saved, oldLink, link, record, backup } = JSON.parse(
    readFileSync(new URL("fixtures/saved-game-2.json", import.meta.url), "utf8"),
  );
  const stored = newTab();
  await stored.library.transact(async (batch) => batch.changes.set(saved.id, saved));
  stored.go("analyse", await stored.library.open(saved.id));
  newBrowser();
  const restored = newTab();
  await importFiles(restored, backup);
  for (const tab of [stored, restored]) {
    expect(tab.open.view.current.comments).toEqual(["after the end"]);
    await importFiles(tab, `#/play/${oldLink}`, `#/play/${link}`, record);
    const open = await tab.library.open(saved.id);
    expect(open).toMatchObject({ playedPlies: 2, clock: saved.clock, edited: saved.edited });
    expect(open && formatRecord(sharedWhole(open))).toBe(record);
  }
});
