import { benchSignature } from "@halma/ai/analysis";
import { type Bot, GreedyBot, LevelBot, SearchBot, SpoilerBot } from "@halma/ai/bots";
import { Budget, Engine, runToEnd } from "@halma/ai/training";
import { goalOf, homeOf, type Position, PRESET_NAMES, parseVariant, startPosition, terminationOf } from "@halma/core";
import { Board, listMoves, moveFrom, moveTo } from "@halma/core/movegen";
import { isDead, seatsOf, sideCount, sideOf } from "@halma/core/rules";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyPosition } from "../../core/test/arbitraries.js";
import { endOf, playOut, positionOf } from "./play.js";

const searchers = ({ variant }: Position): Bot[] => seatsOf(variant).map(() => new SearchBot(variant));

test("the bench signature", () => {
  // A change that is meant to alter play updates this number, and is kept only if a match says so.
  expect(benchSignature().nodes).toMatchInlineSnapshot(`518520`);
});

test.each([
  ...PRESET_NAMES,
  "4p:play-on=on",
  "8x8:players=1",
  "8x8:camp=8-8",
  "8x8:camp=4-4-4:directions=4",
  "8x8:size=9:directions=6:lock=hop",
  "8x8:jump=long:lock=off",
  "8x8:size=5:camp=2-1:equal-turns=on",
  "3p:size=11:camp=3-3",
  "8x8:size=5x11:camp=3-2-1:handicap=3-0",
  "star:size=9:camp=2-1:players=3",
])("self-play in %s gets home, and no position comes twice", (name) => {
  const start = positionOf(name);
  const positions = playOut(start, searchers(start), 200);
  expect(terminationOf(positions[positions.length - 1])).toBe("finished");
  expect(new Set(positions.map(({ pieces, turn }) => `${pieces} ${turn}`)).size).toBe(positions.length);
});

test.each([
  ["greedy", (start: Position): Bot => new GreedyBot(start.variant)],
  ["level 1", (start: Position): Bot => new LevelBot(start.variant, 1)],
  ["the search", (start: Position): Bot => new SearchBot(start.variant)],
])("%s finds its way through walls that lead it away from the goal", (_, botFor) => {
  const start = positionOf("8x8:size=9:players=1:camp=2-1:blocked=d1-d2-d3-d4-d5-d6-d7");
  expect(terminationOf(endOf(start, [botFor(start)], 20))).toBe("finished");
});

test("six engines get out of a jam in the star's centre", () => {
  const jam = "A/1A/1A1/4/FF9BB/FF2DDDD2BB/3CCDEE2B/2BBCEEE2/2CCDFEE1/2BCAFEEF1/2BBFAAFF2/4AAAA2CC/E10CC/4/D2/DD/D A 1";
  const start = positionOf("star:players=6", jam);
  for (const seed of [1, 2, 3]) expect(terminationOf(endOf(start, searchers(start), 100, seed))).toBe("finished");
});

test("every bot plays legal moves from any position of any variant", () => {
  const property = fc.property(anyPosition, (start) => {
    const { variant } = start;
    const engines = (["paranoid", "opps", "mcts"] as const).map((algorithm) => new SearchBot(variant, { algorithm }));
    for (const bot of [...engines, new GreedyBot(variant), new SpoilerBot(variant), new LevelBot(variant, 1)]) {
      expect(playOut(start, [bot], 120, 1, 4).length).toBeGreaterThan(1);
    }
  });
  fc.assert(property);
});

test("a game depends on its seed, and not on the games before it", () => {
  const start = positionOf("8x8:home-limit=16");
  const bots = searchers(start);
  const first = playOut(start, bots, 300);
  playOut(start, bots, 5000, 2, 6);
  expect(playOut(start, bots, 300)).toEqual(first);
});

describe.each(["paranoid", "opps", "mcts"] as const)("%s", (algorithm) => {
  test.each(["10x10", "3p:size=10:camp=4-3-2-1", "teams:size=10:camp=3-2-1"])("beats greedy in %s", (name) => {
    const start = positionOf(`${name}:win=full`);
    const { variant } = start;
    const wins = Array.from({ length: 12 }, (_, game) => game).filter((game) => {
      const side = game % sideCount(variant);
      const bots = seatsOf(variant).map((seat) =>
        sideOf(variant, seat) === side ? new SearchBot(variant, { algorithm }) : new GreedyBot(variant),
      );
      return endOf(start, bots, 400, game).places?.[side] === 1;
    });
    expect(wins.length).toBeGreaterThanOrEqual(8);
  });
});

test.each(["classic:home-limit=30", "8x8:home-limit=16"])("the engine clears its home in time in %s", (name) => {
  const start = positionOf(name);
  for (const seed of [1, 2, 3]) {
    const end = endOf(start, searchers(start), 200, seed);
    expect(terminationOf(end)).toBe("finished");
  }
});

describe("fair play", () => {
  /** B lacks only d1, where A's last piece stands. A's others have plenty of moves to wait with. */
  const COULD_BLOCK = "8/8/4AAA1/4AAA1/B3AAA1/BB6/BBB1B3/BBBA4 A 20";

  test("it leaves its home, though that loses", () => {
    const start = positionOf("8x8", COULD_BLOCK);
    expect(endOf(start, searchers(start), 3000).places).toEqual([2, 1]);
  });

  test("only spoiler stays", () => {
    const start = positionOf("8x8", COULD_BLOCK);
    const end = endOf(start, [new SpoilerBot(start.variant), new SearchBot(start.variant)], 300, 1, 60);
    expect([end.places, end.pieces[0].filter((square) => homeOf(end.variant, 0).includes(square)).length]).toEqual([
      null,
      1,
    ]);
  });

  test("it keeps a way out open for a blocker, but under win=full it fills its goal and wins", () => {
    const endAgainstSpoiler = (name: string): Position => {
      const variant = parseVariant(name);
      return endOf(positionOf(name), [new SearchBot(variant), new SpoilerBot(variant)], 500, 3, 80);
    };
    expect(endAgainstSpoiler("10x10:win=full").places).toEqual([1, 2]);
    const blocked = endAgainstSpoiler("10x10");
    const arrived = blocked.pieces[0].filter((square) => goalOf(blocked.variant, 0).includes(square));
    expect([blocked.places, isDead(new Board(blocked)), arrived.length > 10]).toEqual([null, false, true]);
  });
});

describe("levels", () => {
  test("a weak level's moves go forward", () => {
    const start = positionOf("classic");
    const bot = new LevelBot(start.variant, 1);
    const advance = (square: number) => (square & 15) + (square >> 4);
    for (const position of playOut(start, [bot], 1, 1, 60).filter(({ turn }) => turn === 0)) {
      const move = bot.choose(new Board(position), {});
      expect(advance(moveTo(move))).toBeGreaterThanOrEqual(advance(moveFrom(move)));
    }
  });

  // Each floor is two standard deviations of 40 games below what `npm run bench -- levels` measures.
  test.each([
    [1, 34],
    [2, 34],
    [3, 34],
    [4, 34],
  ])("level %i loses to the next at least %i times in 40", (level, floor) => {
    const start = positionOf("10x10:win=full");
    const bots = [level, level + 1].map((strength) => new LevelBot(start.variant, strength));
    const wins = Array.from({ length: 40 }, (_, seed) => endOf(start, bots, 1e9, seed)).filter(
      ({ places }) => places?.[1] === 1,
    );
    expect(wins.length).toBeGreaterThanOrEqual(floor);
  });
});

test("a search whose memory keeps filling up always has a move", () => {
  const variant = parseVariant("8x8");
  const engine = new Engine(variant, { hash: 1 / 128 });
  const board = new Board(startPosition(variant));
  while (!board.isOver && board.round < 60) {
    const request = { budget: new Budget({ nodes: board.turn === 0 ? 100 : 30 }), lineCount: 1 };
    const [move] = runToEnd(engine.think(board.toPosition(), request)).lines[0].moves;
    expect(listMoves(board)).toContain(move);
    board.make(move);
  }
});
