import { ratingOfLevel } from "@halma/ai/bots";
import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { formatTraining } from "../src/state/training/backup.js";
import { type Entry, trainingLog } from "../src/state/training/log.js";
import { missedPuzzles } from "../src/state/training/puzzles.js";
import { evenLevel, gameRatings, resetRating } from "../src/state/training/ratings.js";
import { importFiles, newBrowser, newTab } from "./tabs.js";

afterAll(() => vi.unstubAllGlobals());

/** Returns what the browser has stored. */
function browserWith(entries: readonly unknown[]): Map<string, string> {
  const stored = new Map([["halma.training", JSON.stringify({ format: 1, value: { entries } })]]);
  newBrowser();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
  return stored;
}

const common = { id: fc.string({ unit: "binary", maxLength: 6 }), time: fc.nat() };
const level = fc.integer({ min: 10, max: 80 }).map((tenths) => tenths / 10);
const preset = fc.constantFrom("8x8", "classic");
const kind = <const Kind>(name: Kind) => fc.constant(name);
const anyEntry: fc.Arbitrary<Entry> = fc.oneof(
  fc.record({ kind: kind("start"), ...common, preset, level }),
  fc.record({ kind: kind("help"), ...common }),
  fc.record({ kind: kind("margin"), ...common, lead: fc.integer({ min: -40, max: 40 }), isRaced: fc.boolean() }),
  fc.record({ kind: kind("reset"), ...common, subject: preset }),
  fc.record({
    kind: kind("result"),
    ...common,
    preset,
    level,
    rating: fc.nat(4000),
    score: fc.constantFrom(0, 0.5, 1),
  }),
  fc.record({
    kind: kind("attempt"),
    ...common,
    puzzle: common.id,
    rating: fc.option(fc.nat(4000)),
    isSolved: fc.boolean(),
  }),
);
const keyOf = ({ kind, id }: Entry): string => `${kind} ${id}`;
const anyLog = fc.uniqueArray(anyEntry, { selector: keyOf, minLength: 1, maxLength: 150, size: "max" });
const byKey = (entries: readonly Entry[]) => Object.fromEntries(entries.map((entry) => [keyOf(entry), { ...entry }]));

test("a backup of the training merges with what a browser has, and adds no game", async () => {
  const merges = async (log: Entry[], cut: number): Promise<void> => {
    browserWith(log.slice(0, cut));
    const tab = newTab();
    await importFiles(tab, formatTraining(log.slice(cut >> 1)).join(""));
    expect(byKey(trainingLog.entries)).toEqual(byKey(log));
    expect(await tab.library.summaries()).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(anyLog, fc.nat(20), merges), { numRuns: 12 });
});

test("entries that only a later version knows are kept", () => {
  const stored = browserWith([{ kind: "streak", days: 3 }]);
  trainingLog.add({ kind: "help", id: "a", time: 1 });
  expect(trainingLog.entries).toHaveLength(1);
  expect(stored.get("halma.training")).toContain('{"kind":"streak","days":3}');
});

test("a missed puzzle comes back after ten minutes, a day and a week, and a new miss starts that again", () => {
  const minutesUntilDueAfter = (gap: number, results: boolean[]): number[] => {
    const attempt = { kind: "attempt", puzzle: "p", rating: null };
    browserWith(results.map((isSolved, id) => ({ ...attempt, id: `${id}`, time: id * gap, isSolved })));
    return missedPuzzles().map(({ due }) => (due - (results.length - 1) * gap) / 60_000);
  };
  const minutesUntilDue = (...results: boolean[]): number[] => minutesUntilDueAfter(8 * 86_400_000, results);
  expect(minutesUntilDueAfter(60_000, [false, true, true, true])).toEqual([7]);
  expect(minutesUntilDue(true)).toEqual([]);
  expect(minutesUntilDue(false)).toEqual([10]);
  expect(minutesUntilDue(false, true)).toEqual([24 * 60]);
  expect(minutesUntilDue(false, true, true)).toEqual([7 * 24 * 60]);
  expect(minutesUntilDue(false, true, true, true)).toEqual([]);
  expect(minutesUntilDue(false, true, true, false)).toEqual([10]);
});

interface Played {
  readonly level: number;
  readonly lead: number;
  readonly end?: "raced" | "resigned" | "left" | "unknown";
}

/** The rating on 8×8 after these games. */
function ratingAfter(games: readonly Played[]): number {
  const entriesOf = ({ level, lead, end = "raced" }: Played, time: number): Entry[] => {
    const game = { id: `${time}`, time, preset: "8x8", level };
    if (end === "left")
      return [
        { kind: "start", ...game },
        { kind: "left", ...game, lead },
      ];
    const result = { kind: "result", ...game, score: Number(lead > 0 && end !== "resigned") } as const;
    return end === "unknown" ? [result] : [result, { kind: "margin", ...game, lead, isRaced: end === "raced" }];
  };
  browserWith(games.flatMap(entriesOf));
  return gameRatings("8x8").at(-1)?.value ?? ratingOfLevel("8x8", 1);
}

test("a player who wins and loses by as much is rated as the level is", () => {
  const games = Array.from({ length: 40 }, (_, index) => ({ level: 5, lead: index % 2 ? 2 : -2 }));
  expect(Math.abs(ratingAfter(games) - ratingOfLevel("8x8", 5))).toBeLessThan(0.3);
  expect(gameRatings("classic")).toEqual([]);
  resetRating("8x8");
  expect([gameRatings("8x8"), evenLevel("8x8")]).toEqual([[], 1]);
});

test("losing badly to the best level says that a player is weak", () => {
  expect(ratingAfter(Array(8).fill({ level: 8, lead: -15 }))).toBeGreaterThan(ratingOfLevel("8x8", 1));
});

test("a game that is resigned, left, or lost by an unknown margin never improves a rating", () => {
  const game = fc.record({ level, lead: fc.integer({ min: -20, max: 20 }) });
  const gainsNothing = (before: Played[], last: Played, end: Played["end"]): void => {
    const lead = end === "unknown" ? -1 : last.lead;
    expect(ratingAfter([...before, { ...last, lead, end }])).toBeGreaterThanOrEqual(ratingAfter(before) - 1e-9);
  };
  fc.assert(fc.property(fc.array(game), game, fc.constantFrom("resigned", "left", "unknown"), gainsNothing));
});

test("wins of unknown margin count, as in the log's first format", () => {
  expect(ratingAfter(Array(6).fill({ level: 4, lead: 1, end: "unknown" }))).toBeLessThan(ratingOfLevel("8x8", 4));
});
