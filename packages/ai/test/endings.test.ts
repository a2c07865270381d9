import { analyse, review } from "@halma/ai";
import { type Bot, GreedyBot, LevelBot, SearchBot } from "@halma/ai/bots";
import { createPosition, Game, type Position, parseVariant, type Seat, squareName, type Variant } from "@halma/core";

import { Board, listMoves, moveFrom, packMove } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { outcomeOf, sideOf } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";
import { formatMove, formatPosition, parseMove } from "@halma/notation";
import { describe, expect, test } from "vitest";
import { unlessRefused } from "../../core/test/arbitraries.js";
import { endOf, positionOf } from "./play.js";

/** By trying everything: whether a seat wins within so many of its own moves. */
function winsWithin(board: Board, seat: Seat, moves: number): boolean {
  const places = board.places();
  if (places) return outcomeOf(board.variant, places).winners.includes(seat);
  const isOwnTurn = board.turn === seat;
  if (moves === 0 && (isOwnTurn || board.isActive(seat))) return false;
  const winsAfter = (move: number): boolean => {
    const undo = board.make(move);
    const wins = winsWithin(board, seat, moves - Number(isOwnTurn));
    board.unmake(move, undo);
    return wins;
  };
  return isOwnTurn ? listMoves(board).some(winsAfter) : listMoves(board).every(winsAfter);
}

/** A is to move, with one or two pieces just outside its goal. Some of B's are near enough to interfere. */
function endingOf(variant: Variant, random: Random): Position | undefined {
  const topology = topologyOf(variant);
  const [goal, rivalGoal] = topology.goals;
  const inside = random.shuffled(goal).slice(1 + random.below(2));
  const isNear = (square: number): boolean => goal.some((some) => topology.distance(square, some) <= 2);
  const near = random.shuffled(topology.squares.filter((square) => !goal.includes(square) && isNear(square)));
  const own = [...inside, ...near.splice(0, goal.length - inside.length)];
  const rival = [...near.slice(0, random.below(4)), ...random.shuffled(rivalGoal).slice(1), near[4]];
  return unlessRefused(() => createPosition(variant, { pieces: [own, rival.slice(0, goal.length)], turn: 0 }));
}

describe.each(["8x8", "8x8:win=full", "8x8:equal-turns=on", "8x8:jump=long:lock=off", "star"])("in %s", (name) => {
  const variant = parseVariant(name);
  const random = new Random(7);
  const endings = Array.from({ length: 120 }, () => endingOf(variant, random) ?? []).flat();

  test("every forced win in two is played, with no time to search", () => {
    const bot = new SearchBot(variant);
    const won = endings.map((ending) => new Board(ending)).filter((board) => winsWithin(board, 0, 2));
    expect(won.length).toBeGreaterThan(10);
    for (const board of won) {
      const text = formatPosition(board.toPosition());
      board.make(bot.choose(board, { nodes: 1 }));
      expect(winsWithin(board, 0, 1), text).toBe(true);
    }
  });

  test("whatever is called certain holds against every reply", async () => {
    let claims = 0;
    for (const ending of endings.slice(0, 40)) {
      for (const { moves, finish, winChances } of (await analyse(ending, { nodes: 600, lines: 2 })).lines) {
        const [first] = moves;
        const winner = finish?.seat ?? winChances.indexOf(1);
        if (winner < 0 || first.kind !== "move") continue;
        const board = new Board(ending);
        board.make(packMove(first.from, first.to));
        expect(winsWithin(board, winner, (finish?.moves ?? 1) - Number(winner === 0)), formatPosition(ending)).toBe(
          true,
        );
        claims++;
      }
    }
    expect(claims).toBeGreaterThan(0);
  });
});

test("of two wins in two, it plays the one that a backward jump cannot block", async () => {
  const { lines } = await analyse(positionOf("8x8", "5AAA/5AAA/3BB1AA/5A1A/B7/1B1B4/B1B5/BBB5 A 1"), {
    nodes: 5000,
    lines: 3,
  });
  expect(formatMove(lines[0].moves[0])).toBe("g6-e8");
  expect(lines[0]).toMatchObject({ finish: { seat: 0, moves: 2 }, winChances: [1, 0] });
  expect(lines.filter(({ finish }) => finish?.moves === 2)).toHaveLength(1);
});

describe("a slow rival's last piece", () => {
  /** Greedy, but its corner piece waits until half of the army has arrived. */
  function cornerLast(variant: Variant): Bot {
    const greedy = new GreedyBot(variant);
    const { squares, piecesEach } = topologyOf(variant);
    return {
      newGame: (seed) => greedy.newGame(seed),
      choose(board) {
        const isTime = 2 * board.piecesInGoal(1) >= piecesEach;
        const preferred = listMoves(board).filter((move) => (moveFrom(move) === squares.at(-1)) === isTime);
        return preferred.length > 0 ? greedy.bestOf(board, preferred, preferred.length) : greedy.choose(board);
      },
    };
  }

  test.each([
    ["classic", 6],
    ["10x10", 6],
    ["10x10", 3],
    ["8x8", 7],
  ])("is left a way out in %s, and level %i wins all the same", (name, level) => {
    const start = positionOf(name);
    const bots = [new LevelBot(start.variant, level), cornerLast(start.variant)];
    const results = [1, 2, 3].map((seed) => endOf(start, bots, 800, seed).places);
    expect(results).not.toContain(null);
    if (level > 3) expect(results).toEqual(Array(3).fill([1, 2]));
  });

  test("is let out again where it is all but walled in", () => {
    const text = "12AAAB/11AAAAA/13AAA/11AAAAA/11AA1A1/16/8B7/16/4BB10/4B2B8/2B1B11/4B1B9/B2BB1B9/3BB11/1BBB12/16 A 64";
    const start = positionOf("classic", text);
    expect(endOf(start, [new SearchBot(start.variant), new GreedyBot(start.variant)], 800).places).toEqual([1, 2]);
  });

  test("once walled in makes the position dead, and the move that did it a blunder", async () => {
    const game = new Game(positionOf("10x10", "4AAAAAB/6AAAA/7AAA/8AA/10/9A/BB8/BBB7/BBBB6/BBBB2B3 A 40"));
    game.play(parseMove("j5-j6", game.position));
    const { dead, lines } = await analyse(game.position, { nodes: 500 });
    expect([dead, lines[0].winChances, lines[0].lead, lines[0].finish]).toEqual([true, [0, 0], 0, null]);
    expect((await review(game.mainLine(), { nodes: 500 })).moves[0].mark).toBe("blunder");
  });

  test("is not walled in by any line that comes before a sound one, and doing so loses the whole lead", async () => {
    const game = new Game(positionOf("10x10", "5AAAAB/6AAAA/7AAA/8AA/8A1/B9/BB8/BBB2A4/BBBB6/1BBBB5 A 50"));
    const { lines } = await analyse(game.position, { nodes: 2000, lines: 100 });
    const closing = lines.filter(({ winChances }) => winChances[0] === 0);
    expect(closing.length).toBeGreaterThan(0);
    expect(lines.slice(-closing.length)).toEqual(closing);
    for (const move of ["i6-j6", "b1-a1"]) game.play(parseMove(move, game.position));
    const [closed, reply] = (await review(game.mainLine(), { nodes: 500 })).moves;
    expect([closed.loss, reply.loss]).toEqual([closed.best.score, 0]);
  });

  test.each([
    ["move-limit=60", [0, 1]],
    ["move-limit=60:equal-turns=on", [0.5, 0.5]],
    ["home-limit=60", [1, 0]],
  ])("once walled in leaves the result to %s", async (limit, chances) => {
    const position = positionOf(`10x10:${limit}`, "5AAAAB/6AAAA/7AAA/8AA/9A/B9/BB8/BBB2A4/BBBB6/1BBBB5 A 50");
    const [{ lead, winChances }] = (await analyse(position, { nodes: 500 })).lines;
    expect([winChances, Math.sign(lead)]).toEqual([chances, chances[0] - chances[1]]);
  });
});

describe("the lead and the chances", () => {
  test.each([
    ["a move limit that the mover cannot meet", "8x8:move-limit=20", "5AAA/5AAA/3A3A/4AA2/2BBB3/2BBB3/BB6/BB6 A 19", 1],
    ["a move limit that nobody can meet", "classic:move-limit=20", undefined, 1],
    ["the same on an odd board", "8x8:size=9:move-limit=6:first=B", undefined, 0],
    ["a home limit that the mover cannot meet", "8x8:home-limit=12", "5BBB/3AAAAB/3AAAAB/4AA1B/8/8/BB6/BB6 B 10", 0],
    [
      "a home limit that only one seat can meet",
      "10x10:home-limit=3:camp=3-2-1",
      "8BB/9B/1A7B/1AA4BB1/10/10/10/10/AA8/A9 A 1",
      0,
    ],
  ])("respect %s", async (_, variant, text, favourite) => {
    const position = positionOf(variant, text);
    const [{ lead, winChances }] = (await analyse(position, { nodes: 2000 })).lines;
    expect(winChances[favourite]).toBeGreaterThan(0.8);
    expect(Math.sign(lead)).toBe(favourite === position.turn ? 1 : -1);
  });

  test("rule out a limit in solitaire only when too few moves are left", async () => {
    const under = async (limit: number) =>
      (await analyse(positionOf(`8x8:players=1:move-limit=${limit}`), { nodes: 300 })).lines[0];
    const [tight, impossible, easy] = [await under(18), await under(9), await under(40)];
    expect(tight.winChances[0]).toBeGreaterThan(0);
    expect([impossible.winChances, easy.winChances, impossible.lead]).toEqual([[0], [1], easy.lead]);
  });

  test("under equal-turns are level in a draw, and certain once the rival has no move left to draw with", async () => {
    const game = new Game(positionOf("8x8:equal-turns=on", "4AAAA/5AAA/6AA/8/B6A/BB6/BBB5/BBB1B3 A 20"));
    const [, missed] = (await analyse(game.position, { nodes: 2000, lines: 2 })).lines;
    expect([missed.finish, missed.winChances]).toEqual([{ seat: 1, moves: 1 }, [0, 1]]);
    game.play(parseMove("h4-h5", game.position));
    const [drawing] = (await analyse(game.position, { nodes: 2000 })).lines;
    expect([drawing.lead, drawing.winChances]).toEqual([0, [0.5, 0.5]]);
  });

  test("put a seat that is ahead of the average, but not of the leader, behind", async () => {
    const text =
      "DDDD8A3/DDDD1D1A3A2A1/DD5A6A1/DD8A2A2/7A8/16/12A3/8AA3A2/16/16/16/11B2B1/1C12BB/CCCC2C1B2BB1B1/C1C11BB/CCC1C3C2B2BB C 53";
    const [{ lead, winChances }] = (await analyse(positionOf("4p", text), { nodes: 3000 })).lines;
    expect([lead < 0, winChances[2] < 0.1]).toEqual([true, true]);
  });

  test("do not call a partner's finish a win", async () => {
    const text =
      "DDDD8AAAA/DDDD8AAAA/DDD10AAA/D14A/14A1/16/1D14/16/1C14/14B1/16/16/C14B/CCC10BBB/CCCC8BBBB/CCCC8BBBB A 50";
    const position = positionOf("teams", text);
    for (const { finish, lead, winChances } of (await analyse(position, { nodes: 5000, lines: 3 })).lines) {
      expect(finish && sideOf(position.variant, finish.seat)).not.toBe(0);
      expect([lead < 0, winChances[0] < 0.5]).toEqual([true, true]);
    }
  });
});

test("a review marks nothing in a game that is lost anyway", async () => {
  const game = new Game(positionOf("10x10", "5BBBBB/1AAAA1BBBB/AAAAAA1BBB/1AAAAA2BB/9B/10/10/10/10/10 B 30"));
  game.play(parseMove("j6-j5", game.position));
  const [move] = (await review(game.mainLine(), { nodes: 2000 })).moves;
  expect([move.loss > 0, move.winChances[1] < 0.02, move.mark]).toEqual([true, true, null]);
});

test("self-play gets home through the narrow roads of a long camp without diagonals", () => {
  const start = positionOf("8x8:size=14:camp=14-14:directions=4");
  expect(endOf(start, [new SearchBot(start.variant)], 200).places).not.toBeNull();
});

test.each([1, 2, 3])("level %i leaves its home before all else once the other side is filling it", (level) => {
  const start = positionOf("8x8", "4AABA/5AAA/7A/3B1A1A/2B1A3/1BB1B3/2BB4/1B1B4 B 25");
  const bot = new LevelBot(start.variant, level);
  for (let seed = 0; seed < 10; seed++) {
    bot.newGame(seed);
    expect(squareName(moveFrom(bot.choose(new Board(start), {})))).toBe("g8");
  }
});
