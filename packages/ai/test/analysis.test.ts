import { type Analysis, analyse, evaluate, review, solve } from "@halma/ai";
import { WayCounter } from "@halma/ai/analysis";
import { GreedyBot } from "@halma/ai/bots";
import { Game, legalMoves, type Move, type Position, play, squareName } from "@halma/core";
import { sideCount } from "@halma/core/rules";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyPosition } from "../../core/test/arbitraries.js";
import { playOut, positionOf } from "./play.js";

const endsOf = (move: Move | null) =>
  move?.kind === "move" ? `${squareName(move.from)}-${squareName(move.to)}` : move?.kind;

function expectSound(position: Position, { best, dead, lines }: Analysis, wanted: number): void {
  const firsts = lines.map(({ moves }) => endsOf(moves[0]));
  const shown = lines.map(({ winChances, lead }) => [winChances[position.turn], lead]);
  expect([endsOf(best), new Set(firsts).size]).toEqual([firsts[0], Math.min(wanted, legalMoves(position).length)]);
  expect(shown).toEqual(shown.toSorted((a, b) => b[0] - a[0] || b[1] - a[1]));
  for (const { moves, score, lead, finish, winChances } of lines) {
    moves.reduce(play, position);
    const total = winChances.slice(0, sideCount(position.variant)).reduce((sum, chance) => sum + chance);
    expect(Number.isFinite(score)).toBe(true);
    if (position.variant.players === 1 || dead) continue;
    expect(total).toBeCloseTo(1, 2);
    // Once somebody has won a game that is played on, the lead is about the next place.
    if (position.variant.playOn) continue;
    const top = Math.max(...winChances);
    if (Math.abs(lead) > 0.01) expect(winChances[position.turn] === top).toBe(lead > 0);
    if (finish) expect(winChances[finish.seat]).toBe(top);
  }
}

describe("analyse", () => {
  test("any position gets distinct, legal, ordered lines whose chances add up", async () => {
    const property = fc.asyncProperty(anyPosition, fc.constantFrom(1, 200, 2000), async (position, nodes) => {
      expectSound(position, await analyse(position, { nodes, lines: 3 }), 3);
    });
    await fc.assert(property, { numRuns: 200 });
  });

  test.each(["8x8", "4p:size=9:camp=3-2-1:play-on=on", "teams:size=9:camp=3-2-1"])(
    "so does each one of a game of %s",
    async (name) => {
      const start = positionOf(name);
      for (const position of playOut(start, [new GreedyBot(start.variant)], 1).filter(({ places }) => !places)) {
        expectSound(position, await analyse(position, { nodes: 1000, lines: 2 }), 2);
      }
    },
  );

  test("a node limit is kept, and listening changes nothing", async () => {
    const position = positionOf("classic");
    const depths: number[] = [];
    const heard = await analyse(position, { nodes: 20_000, onUpdate: ({ depth }) => depths.push(depth) });
    expect({ ...heard, ms: 0 }).toEqual({ ...(await analyse(position, { nodes: 20_000 })), ms: 0 });
    expect([heard.nodes, depths.slice(0, 3)]).toEqual([20_000, [1, 2, 3]]);
  });

  test("a signal from another task ends an endless search with an answer", async () => {
    const position = positionOf("3p");
    expectSound(position, await analyse(position, { movetime: 1e9, signal: AbortSignal.timeout(30) }), 1);
  });

  test("the side that is far ahead is told so, whoever is to move", async () => {
    const ranks = "4BBBB/5BBB/3AAABB/3AAA1B/3AAAA1/8/8/8";
    const [mover, waiter] = await Promise.all(
      ["A", "B"].map((seat) => analyse(positionOf("8x8", `${ranks} ${seat}`), { nodes: 3000 })),
    );
    expect(mover.lines[0].score).toBeGreaterThan(2);
    expect(waiter.lines[0].score).toBeLessThan(-2);
    expect(Math.min(mover.lines[0].winChances[0], waiter.lines[0].winChances[0])).toBeGreaterThan(0.8);
  });

  test("a home limit that cannot bite does not change who leads", async () => {
    const text = "8/4AB2/4BA2/3ABBAB/1BA1B1B1/3A1A2/1BABA3/2A5 A 30";
    const leadIn = async (variant: string) => (await analyse(positionOf(variant, text), { depth: 3 })).lines[0].lead;
    expect(Math.abs((await leadIn("8x8:home-limit=40")) - (await leadIn("8x8")))).toBeLessThan(1);
  });

  test("a team's lead is its slower partner's, however far ahead the other is", async () => {
    const text = "A/AA/AAA/AAAA/8B4/4C2BBBBB/4CC1B2B/4C1BB2/1D2C4/D1C7/DDD2C5/DDD3CC4/2DD9/C3/3/2/1 B 46 A";
    const position = positionOf("star:players=4:teams=on", text);
    const [b, c, d] = [1, 2, 3].map((seat) => new WayCounter(position.variant).count(position, seat) ?? 0);
    expect(Math.abs(evaluate(position).lead - (c - Math.max(b, d)))).toBeLessThan(3);
  });

  test("in a game that is played on, the last two are compared with each other alone", () => {
    const text = "A/AA/AAA/AAAA/13/12/11/10/3C5/C7B1/CC5B1BB/CCC6BBB/CCC7BBB/4/3/2/1 B 43 A";
    const { score, lead } = evaluate(positionOf("star:players=3:play-on=on", text));
    expect(score).toBeCloseTo(lead, 1);
  });

  test("in solitaire a glance gives about the moves to go", async () => {
    const start = positionOf("8x8:players=1");
    const { moves } = await solve(start, { nodes: 20_000 });
    expect(Math.abs(evaluate(start).score + (moves?.length ?? 0))).toBeLessThan(5);
  });

  test("a win by win=full is seen", async () => {
    const { best, lines } = await analyse(positionOf("8x8:camp=2-1:win=full", "6AB/8/6A1/8/3B4/2B5/1A6/8"), {
      nodes: 500,
    });
    expect([endsOf(best), lines[0].finish, lines[0].winChances]).toEqual(["g6-h7", { seat: 0, moves: 1 }, [1, 0]]);
  });

  test.each([
    ["a finish that nobody can stop", "8/8/5A2/8/8/8/8/7B", { seat: 0, moves: 2 }],
    ["the rival's finish", "8/8/8/8/8/2B5/8/7A", { seat: 1, moves: 2 }],
    ["a later finish where the rival can step in the way", "6B1/8/5A2/8/8/8/8/8", { seat: 0, moves: 3 }],
  ])("it claims %s", async (_, text, finish) => {
    const { lines } = await analyse(positionOf("8x8:camp=1", text), { nodes: 50_000 });
    expect(lines[0].finish).toEqual(finish);
  });

  test("it refuses limits that make no sense", async () => {
    for (const options of [{ nodes: 0 }, { movetime: Number.NaN }, { lines: 1.5 }]) {
      await expect(analyse(positionOf("8x8"), options)).rejects.toMatchObject({ code: "bad-limit" });
    }
  });
});

describe("solve", () => {
  const again = (position: Position, move: Move) => ({ ...play(position, move), turn: position.turn });

  /** The length of the shortest way, by trying everything. */
  function shortestWay(start: Position): number {
    const seen = new Set<string>();
    for (let length = 0, layer = [start]; ; length++) {
      if (layer.some(({ done }) => done.length > 0)) return length;
      const next = layer.flatMap((position) => legalMoves(position).map((move) => again(position, move)));
      layer = next.filter(({ pieces }) => seen.size < seen.add(String(pieces)).size);
    }
  }

  test.each(["size=5:camp=2-1", "size=5:camp=2-1:directions=4:lock=hop", "size=6:camp=2:jump=long"])(
    "in %s it proves the length that an exhaustive search finds",
    async (options) => {
      const start = positionOf(`8x8:players=1:${options}`);
      const { moves, proven } = await solve(start, { nodes: 1e6 });
      expect([moves?.length, proven]).toEqual([shortestWay(start), true]);
      for (const nodes of [60, 200, 800]) {
        const hasty = await solve(start, { nodes });
        expect(!hasty.proven || hasty.moves?.length === moves?.length).toBe(true);
      }
    },
  );

  test("alone from the start, its way is legal and short, and not called proven", async () => {
    const { moves, proven } = await solve(positionOf("8x8"), { alone: true, nodes: 200_000 });
    expect(moves?.reduce(play, positionOf("8x8:players=1")).places).toEqual([1]);
    expect(moves?.length).toBeLessThanOrEqual(19);
    expect(proven).toBe(false);
  });

  test("others stand still: as ladders, as blockers, and under win=full as filling", async () => {
    const lengthOf = async (variant: string, text: string) =>
      (await solve(positionOf(variant, text), { nodes: 50_000 })).moves?.length;
    expect(await lengthOf("8x8:camp=1", "8/6B1/5A2/8/8/8/8/8")).toBe(1);
    expect(await lengthOf("8x8:camp=2:win=full", "7B/8/6A1/8/8/8/1B6/A7")).toBe(2);
    expect(await solve(positionOf("8x8"))).toEqual({
      moves: null,
      proven: false,
      reason: expect.stringContaining("blocked by B's piece"),
    });
  });

  test("too small a limit gives no way, and says so", async () => {
    const solution = await solve(positionOf("classic"), { alone: true, nodes: 5 });
    expect(solution).toMatchObject({ moves: null, reason: expect.stringContaining("within the limit") });
  });
});

test("a review never marks the move that analyse calls best, and marks one that throws the game away", async () => {
  const game = new Game(positionOf("8x8"));
  while (game.current.ply < 30) game.play((await analyse(game.position, { nodes: 800 })).best ?? { kind: "pass" });
  const faultless = await review(game.mainLine(), { nodes: 800 });
  expect(faultless.moves.map(({ loss, mark }) => [loss, mark])).toEqual(Array(30).fill([0, null]));
  expect(faultless.accuracy).toEqual([1, 1]);

  const race = new Game(positionOf("8x8:camp=1", "8/6A1/8/8/8/8/1B6/8"));
  race.play(legalMoves(race.position)[0]);
  const [blunder] = (await review(race.mainLine(), { nodes: 800 })).moves;
  expect([blunder.mark, blunder.loss > 1, endsOf(blunder.best.moves[0])]).toEqual(["blunder", true, "g7-h8"]);
});

test.each([1000, 30_000])(
  "with the end in sight at %i nodes, a seat trails by less than it has to go",
  async (nodes) => {
    const position = positionOf("8x8", "4AAAA/6AA/4B1AA/2B1A2A/BB6/8/BBB5/B1BB4 B 32");
    const [{ lead }] = (await analyse(position, { nodes })).lines;
    expect(lead).toBeLessThan(0);
    expect(-lead).toBeLessThan(Number(new WayCounter(position.variant).count(position, 1)));
  },
);
