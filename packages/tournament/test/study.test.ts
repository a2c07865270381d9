import { parseVariant } from "@halma/core";
import { parseRecords } from "@halma/notation";
import { loggedGameOf } from "@halma/tournament/log";
import { sweep } from "@halma/tournament/settings";
import { Study, type VariantSummary } from "@halma/tournament/study";
import { describe, expect, test } from "vitest";

function summariesOf(records: readonly string[], ids = records.map((_, id) => id)): readonly VariantSummary[] {
  const study = new Study({ file: "games.hgn", digest: "" });
  for (const [index, text] of records.entries()) study.add(loggedGameOf(parseRecords(text)[0], ids[index]));
  return study.summary().variants;
}

const summaryOf = (...records: string[]): VariantSummary => summariesOf(records)[0];

/** One piece each on 6×6: A goes from a1 to f6, and B the other way. */
const duel = (moves: string, options = ""): string => `[Variant "8x8:size=6:camp=1${options}"] ${moves}`;

const STORY = duel("a1-b2 f6-e6 b2-b3 e6-d5 b3-b4 d5-c4 b4-d4 c4-c5 d4-e5 c5-c4 e5-f6");
const DASH = "a1-b2 f6-f5 b2-c3 f5-f4 c3-d4 f4-f3 d4-e5 f3-f2 e5-f6";

describe("a game worked out on paper", () => {
  const summary = summaryOf(STORY);
  const [red, blue] = summary.seats;

  test("length and margin", () => {
    expect(summary.rounds).toMatchObject({ mean: 6, median: 6, low: null, counts: [{ value: 6, count: 1 }] });
    expect(summary.margin.mean).toBe(3);
  });

  test("legal moves and jumps", () => {
    expect(summary.legalMovesByRound.map(({ mean }) => mean)).toEqual([3, 6.5, 8, 8, 8, 8]);
    expect(summary.legalMoves.mean).toBeCloseTo(75 / 11);
    expect(summary.jumpShare.mean).toBeCloseTo(1 / 11);
    expect(summary.chains).toEqual([10, 1]);
  });

  test("phases", () => {
    expect([summary.homeCleared, summary.contact, summary.passed].map(({ mean }) => mean)).toEqual([1, 3, 4]);
  });

  test("the lead goes from A to B and back, and B has it at half-time", () => {
    expect(summary.leadChanges.mean).toBe(2);
    expect(summary.halfTimeLeaderWins).toMatchObject({ count: 0, of: 1 });
  });

  test("in contact A stands half in the centre, and B wholly", () => {
    expect([red, blue].map(({ centreShare }) => centreShare.mean)).toEqual([0.333333, 0.666667]);
    expect(summary.centreHolderWins).toMatchObject({ count: 0, of: 1 });
  });

  test("heat maps", () => {
    expect(blue.landings[3]).toEqual([0, 0, 2, 0, 0, 0]);
    expect(red.landings.flat().reduce((sum, count) => sum + count)).toBe(6);
    expect(red.standings[3]).toEqual([0, 0.2, 0, 0.2, 0, 0]);
  });
});

test("a chain's jumps are told apart by whose piece they cross, long jumps too", () => {
  const ladder = summaryOf('[Variant "8x8:camp=2-1"] [Position "7A/6A1/4B3/8/2B5/1A6/3B4/8"] b3-h7 c4-c3 g7-g8');
  expect(ladder).toMatchObject({ chains: [2, 0, 0, 1], chainLength: { mean: 3 }, ownJumpShare: { mean: 0.333333 } });
  expect(ladder.notable.at(-1)).toMatchObject({ kind: "longest-chain", value: 3, ply: 1 });
  expect(ladder.homeCleared.mean).toBeNull();
  const long = summaryOf(duel('[Position "6/6/6/2B3/6/A5"] a1-e5', ":jump=long"));
  expect(long).toMatchObject({ chains: [0, 1], ownJumpShare: { mean: 0 }, contact: { mean: 1 } });
});

test("seat and turn order are counted apart, and a draw or an open game is nobody's win", () => {
  const mirrored = "f6-e5 a1-a2 e5-d4 a2-a3 d4-c3 a3-a4 c3-b2 a4-a5 b2-a1";
  const [summary, ...others] = summariesOf([
    duel(DASH),
    duel(DASH),
    duel(mirrored, ":first=B"),
    duel("a1-b2 *"),
    duel("a1-b2 1/2-1/2"),
  ]);
  expect(others).toEqual([]);
  expect(summary).toMatchObject({ games: 5, distinctGames: 3, draws: 1, unfinished: 1 });
  expect(summary.seats).toMatchObject([
    { wins: 2, winRate: 0.4, starts: 4 },
    { wins: 1, starts: 1 },
  ]);
  expect(summary.turnOrder).toMatchObject([
    { wins: 3, places: [4, 0] },
    { wins: 0, places: [1, 3] },
  ]);
  expect(summary.terminations).toMatchObject({ finished: { count: 3 }, resigned: { count: 1 } });
  expect(summary.fairness).toEqual({ seats: 1, turnOrder: 0.25 });
});

test("limits, teams and play for places", () => {
  const limited = summaryOf(duel("a1-b2 f6-f5 b2-c3", ":move-limit=2"));
  expect(limited).toMatchObject({ margin: { games: 0 }, seats: [{ outByLimit: { count: 1 } }, { wins: 1 }] });
  const teams = summaryOf('[Variant "teams:size=6:camp=1"] [Position "6/4A1/2D3/6/1C1B2/6"] e5-f6 d2-d1 b2-a1');
  expect(teams).toMatchObject({ margin: { mean: 2 }, teams: [{ team: "A+C", wins: 1 }, { wins: 0 }] });
  expect(teams.seats.map(({ wins }) => wins)).toEqual([1, 0, 1, 0]);
  const places = summaryOf(
    '[Variant "3p:size=6:camp=1:play-on=on"] [Position "6/4A1/6/2C3/4B1/6"] e5-f6 e2-e3 c3-b2 e3-e4 b2-a1',
  );
  expect(places.seats.map((seat) => seat.places.indexOf(1) + 1)).toEqual([1, 3, 2]);
  expect(places).toMatchObject({ margin: { mean: 1 }, rounds: { mean: 2 } });
});

describe("intervals and tests match the tables", () => {
  const results = (variant: string, counts: Record<string, number>): VariantSummary =>
    summaryOf(
      ...Object.entries(counts).flatMap(([result, count]) => Array(count).fill(`[Variant "${variant}"] ${result}`)),
    );

  test("Wilson's interval and the exact binomial test, for 15 of 20", () => {
    const { seats, fairness } = results("8x8", { "1-0": 15, "0-1": 5 });
    expect([seats[0].low, seats[0].high, fairness.seats]).toEqual(
      [0.5313, 0.8881, 0.0414].map((value) => expect.closeTo(value, 4)),
    );
  });

  test("chi-squared, which needs five wins a side", () => {
    expect(results("3p", { "1-2-2": 15, "2-1-2": 10, "2-2-1": 5 }).fairness.seats).toBeCloseTo(0.0821, 4);
    expect(results("4p", { "1-2-2-2": 15, "2-1-2-2": 10, "2-2-1-2": 10, "2-2-2-1": 5 }).fairness.seats).toBeCloseTo(
      0.1718,
      4,
    );
    expect(results("3p", { "1-2-2": 14 }).fairness.seats).toBeNull();
  });

  test("Student's interval and the median, for lengths of 5, 5, 6 and 6", () => {
    const { rounds } = summaryOf(duel(DASH), duel(DASH), STORY, STORY);
    expect(rounds).toMatchObject({ mean: 5.5, median: 5.5, high: expect.closeTo(5.5 + 3.182 * 0.2887, 3) });
  });
});

test("the notable games, and all else, do not depend on the order of arrival", () => {
  const games = [STORY, duel(DASH), STORY, duel(DASH)];
  const [summary] = summariesOf(games);
  expect(summary.notable).toMatchObject([
    { kind: "shortest", id: 1, value: 9 },
    { kind: "closest", id: 0, value: 3 },
  ]);
  expect(summariesOf(games.toReversed(), [3, 2, 1, 0])).toEqual([summary]);
});

test("sweeps cross their values and ranges, without repeats", () => {
  const names = sweep([parseVariant("8x8:win=full")], ["Size = 8..12/4", "home-limit=off,20,020"]).map(
    ({ name }) => name,
  );
  expect(names).toEqual([
    "8x8:win=full",
    "8x8:win=full:home-limit=20",
    "8x8:size=12:win=full",
    "8x8:size=12:win=full:home-limit=20",
  ]);
});
