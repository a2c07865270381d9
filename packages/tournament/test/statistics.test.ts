import { Random } from "@halma/core/random";
import { estimateMatch, logLikelihoodRatio, type MatchCounts } from "@halma/tournament";
import { corrected, evaluateSprt, Ratings } from "@halma/tournament/stats";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

function expectWithinOnePercent(actual: number[], expected: number[]): void {
  for (const [index, value] of expected.entries()) expect(Math.abs(actual[index] / value - 1)).toBeLessThan(0.01);
}

// The expected figures are from the tests of Disservin/fastchess.
describe("fastchess's figures", () => {
  test("log-likelihood ratios", () => {
    const normalized = logLikelihoodRatio([365, 16618, 36229, 16974, 390], { elo0: 0, elo1: 2, model: "normalized" });
    const logistic = logLikelihoodRatio([223, 9863, 21279, 10037, 246], { elo0: 0.5, elo1: 2.5, model: "logistic" });
    expectWithinOnePercent([normalized, logistic], [2.25, -3.07]);
  });

  test.each<[MatchCounts, number[]]>([
    [
      [332, 433, 498, 333, 334],
      [-8.64, 10.33, -9.17, 10.96, 0.0505],
    ],
    [
      [96, 111, 136],
      [40.7, 30.43, 49.77, 36.77, 0.996],
    ],
  ])("Elo of %j", (counts, expected) => {
    const { elo, eloHigh, normalizedElo, normalizedEloHigh, los } = estimateMatch(counts);
    expectWithinOnePercent([elo, eloHigh - elo, normalizedElo, normalizedEloHigh - normalizedElo, los], expected);
  });
});

test("sweeps and tiny runs have finite figures and intervals of some width", () => {
  const count = fc.constantFrom(0, 0, 0, 1, 2, 50, 100_000);
  const property = fc.property(fc.tuple(count, count, count, count, count), (counts) => {
    const estimate = estimateMatch(counts);
    const ratios = (["normalized", "logistic"] as const).map((model) =>
      logLikelihoodRatio(counts, { elo0: 0, elo1: 10, model }),
    );
    expect([...Object.values(estimate), ...ratios].every(Number.isFinite)).toBe(true);
    expect(estimate.eloHigh - estimate.elo).toBeGreaterThan(0.001);
  });
  fc.assert(property, { numRuns: 500 });
  expect(estimateMatch([0, 0, 0, 0, 1]).eloLow).toBeLessThan(0);
  expect(estimateMatch([0, 0, 0, 0, 20]).eloLow).toBeGreaterThan(0);
});

/** Finishing order under the Plackett–Luce model: strength plus Gumbel noise, best first. */
function drawRanks(random: Random, elos: number[]): number[] {
  const form = elos.map((elo) => (elo * Math.LN10) / 400 - Math.log(-Math.log(random.fraction())));
  return form.map((own) => form.filter((other) => other > own).length);
}

describe("a 95% interval covers the truth about 95% of the time", () => {
  const RUNS = 1000;
  const PAIRS = [
    [0, 1],
    [1, 0],
  ];
  const TRIO = [
    [0, 1, 2],
    [1, 2, 0],
    [2, 0, 1],
  ];
  const ROUND_ROBIN = [...PAIRS, [0, 2], [2, 0], [1, 2], [2, 1]];

  test.each([
    { name: "a short match", seatings: PAIRS, openings: 15, elos: [80, 0] },
    { name: "a lopsided match", seatings: PAIRS, openings: 100, elos: [400, 0] },
    { name: "a round robin", seatings: ROUND_ROBIN, openings: 30, elos: [100, 0, -150] },
    { name: "three players", seatings: TRIO, openings: 40, elos: [100, 0, -50] },
    { name: "three players, winner only", seatings: TRIO, openings: 40, elos: [100, 0, -50], winnerOnly: true },
    {
      name: "two engines in four seats",
      seatings: [
        [0, 0, 1, 1],
        [0, 1, 1, 0],
      ],
      openings: 50,
      elos: [60, 0],
    },
    { name: "openings that decide the game", seatings: PAIRS, openings: 100, elos: [0, 0], echo: "seat" },
    { name: "openings that suit one engine", seatings: PAIRS, openings: 100, elos: [50, 0], echo: "engine" },
  ])("$name", ({ seatings, openings, elos, winnerOnly, echo }) => {
    const random = new Random(7);
    // As in a run, games that ended alike share one result, which makes the fit much faster.
    const known = new Map<string, { engines: number[]; ranks: number[] }>();
    const shared = (result: { engines: number[]; ranks: number[] }) => {
      const key = `${result.engines} ${result.ranks}`;
      if (!known.has(key)) known.set(key, result);
      return known.get(key) ?? result;
    };
    let covered = 0;
    for (let run = 0; run < RUNS; run++) {
      const clusters = Array.from({ length: openings }, () => {
        const results = seatings.map((engines) => {
          const ranks = drawRanks(
            random,
            engines.map((engine) => elos[engine]),
          );
          return { engines, ranks: winnerOnly ? ranks.map((rank) => Math.min(rank, 1)) : ranks };
        });
        if (echo && random.fraction() < 0.7)
          results[1].ranks = echo === "seat" ? results[0].ranks : results[0].ranks.toReversed();
        return { results: results.map(shared), count: 1 };
      });
      const { eloLow, eloHigh } = new Ratings(elos.length, () => clusters).lead(0, 1);
      if (eloLow <= elos[0] - elos[1] && elos[0] - elos[1] <= eloHigh) covered++;
    }
    expect(covered / RUNS).toBeGreaterThan(0.93);
    expect(covered / RUNS).toBeLessThan(0.98);
  });
});

test.each([
  [0, "H0"],
  [60, "H1"],
])("an SPRT errs about as often as it promises when the lead is %i", (lead, rightVerdict) => {
  const random = new Random(11);
  const sprt = { elo0: 0, elo1: 60, alpha: 0.05, beta: 0.05, model: "logistic" } as const;
  const verdicts = Array.from({ length: 400 }, () => {
    const pairs: [number, number, number, number, number] = [0, 0, 0, 0, 0];
    for (;;) {
      pairs[2 * (drawRanks(random, [lead, 0])[1] + drawRanks(random, [lead, 0])[1])]++;
      const { verdict } = evaluateSprt(pairs, sprt);
      if (verdict) return verdict;
    }
  });
  const errors = verdicts.filter((verdict) => verdict !== rightVerdict).length / verdicts.length;
  expect(errors).toBeGreaterThan(0.015);
  expect(errors).toBeLessThan(0.08);
});

test("Holm's correction multiplies each chance by the tests that are left, keeps their order, and leaves out what was not tested", () => {
  expect(corrected([0.01, 0.04, null, 0.03, 0.005, 0.04])).toEqual([0.04, 0.09, null, 0.09, 0.025, 0.09]);
});
