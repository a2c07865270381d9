// A study of a fair board finds it unfair if the engine plays one seat better than another.
import { createBot } from "@halma/ai";
import { Analyser } from "@halma/ai/analysis";
import { GreedyBot } from "@halma/ai/bots";
import { Budget, Engine, runToEnd } from "@halma/ai/training";
import { type Position, parseVariant, play, startPosition } from "@halma/core";
import { Board, packMove } from "@halma/core/movegen";
import { SEAT_LETTERS } from "@halma/core/rules";
import { formatMove, formatPosition, parseMove, parsePosition, parseSquare } from "@halma/notation";
import { expect, test } from "vitest";

/** The best of its moves, each judged once. */
function scoreOf(position: Position): number {
  const request = { budget: new Budget({ nodes: 1 }), lineCount: 40 };
  return runToEnd(new Engine(position.variant).think(position, request)).lines[0].score;
}

/** The board after a half turn, which gives each seat's pieces to the seat opposite. */
function turned(position: Position): Position {
  const { players } = position.variant;
  const opposite = (text: string) =>
    text.replace(/[A-F]/g, (seat) => SEAT_LETTERS[(SEAT_LETTERS.indexOf(seat) + players / 2) % players]);
  const [squares, turn, round] = opposite(formatPosition(position)).split(" ");
  return parsePosition(`${squares.match(/\d+|./g)?.reverse().join("")} ${turn} ${round}`, position.variant);
}

test.each(["4p", "star:players=4", "star:players=6"])("in %s, opposite seats judge their rivals alike", (name) => {
  const variant = parseVariant(name);
  const board = new Board(startPosition(variant));
  const greedy = new GreedyBot(variant);
  for (let ply = 0; ply < 12; ply++) {
    board.make(greedy.choose(board));
    const position = board.toPosition();
    expect(scoreOf(turned(position))).toBe(scoreOf(position));
  }
});

test("of two replies that mirror each other, the seed decides which is tried first", async () => {
  const start = startPosition(parseVariant("8x8"));
  const alongDiagonal = packMove(parseSquare("a1"), parseSquare("c3"));
  const replies = new Set<string>();
  for (let seed = 0; seed < 12; seed++) {
    const { lines } = await new Analyser(seed).analyse(start, { nodes: 2 }, [alongDiagonal]);
    replies.add(formatMove(lines[0].moves[1]));
  }
  expect(replies.size).toBeGreaterThan(1);
});

test("a game on the turned board can go the same way, though all its hashes differ", () => {
  const opening = "m4-l5 e14-f13 m2-k6 e16-g12 l4-j6 f14-h12 k3-k7 g15-g11".split(" ");
  const start = opening.reduce((at, move) => play(at, parseMove(move, at)), startPosition(parseVariant("star")));
  function endOf(from: Position, seed: number): Position {
    const bots = [0, 1].map(() => createBot("search", { seed, nodes: 50 }));
    let position = from;
    for (let ply = 0; ply < 30; ply++) position = play(position, bots[position.turn](position));
    return position;
  }
  // Ties go by lot, so each side has several tries.
  const seeds = [1, 2, 3, 4, 5, 6];
  const squaresOf = (position: Position): string => formatPosition(position).split(" ")[0];
  const ends = seeds.map((seed) => squaresOf(endOf(start, seed)));
  expect(seeds.filter((seed) => ends.includes(squaresOf(turned(endOf(turned(start), seed)))))).not.toEqual([]);
});
