import { readFileSync } from "node:fs";
import { analyse } from "@halma/ai";
import { type Answer, MINED_THEMES, PuzzleMiner } from "@halma/ai/puzzles";
import { parseVariant, type Seat } from "@halma/core";
import { Board, listMoves, packMove, unpackMove } from "@halma/core/movegen";
import { hasFinished } from "@halma/core/rules";
import { formatMove, formatPosition, parseMove, parseRecords } from "@halma/notation";
import { expect, test } from "vitest";
import { positionOf } from "./play.js";

/** By trying everything: whether a seat finishes within so many of its own moves, whatever the others play. */
function finishesWithin(board: Board, seat: Seat, moves: number): boolean {
  if (!board.isActive(seat) || board.isOver) return board.done.some((exit) => exit.seat === seat && hasFinished(exit));
  if (moves === 0) return false;
  const isOwnTurn = board.turn === seat;
  const finishesAfter = (move: number): boolean => {
    const undo = board.make(move);
    const finishes = finishesWithin(board, seat, moves - Number(isOwnTurn));
    board.unmake(move, undo);
    return finishes;
  };
  return isOwnTurn ? listMoves(board).some(finishesAfter) : listMoves(board).every(finishesAfter);
}

const lengthOf = ([answer]: readonly Answer[]): number => (answer ? 1 + lengthOf(answer.next) : 0);

const firstMovesOf = ({ position, answers }: Puzzle): string[] =>
  answers.map(({ move }) => formatMove(unpackMove(new Board(position), move)));

const mined = (variant: string, text: string): Promise<Puzzle | undefined> =>
  new PuzzleMiner(parseVariant(variant)).puzzleAt(positionOf(variant, text), MINED_THEMES);

test.each(["8x8:camp=3-2-1", "8x8:camp=2-1:players=3", "star:camp=3-2-1"])(
  "in %s the answers to a finish are just the moves that force it, and none is shorter",
  async (name) => {
    const miner = new PuzzleMiner(parseVariant(name));
    let count = 0;
    for (let seed = 0; seed < 4; seed++) {
      for (const position of miner.playGame(seed).slice(-8)) {
        const puzzle = await miner.puzzleAt(position, ["finish"]);
        if (!puzzle) continue;
        count++;
        const [board, moves] = [new Board(position), lengthOf(puzzle.answers)];
        const forcing = listMoves(board).filter((move) => {
          const after = new Board(position);
          after.make(move);
          return finishesWithin(after, position.turn, moves - 1);
        });
        expect(puzzle.answers.map(({ move }) => move).sort(), formatPosition(position)).toEqual([...forcing].sort());
        expect(finishesWithin(board, position.turn, moves - 1)).toBe(false);
      }
    }
    expect(count).toBeGreaterThan(0);
  },
);

test("a finish that a backward jump can spoil is no puzzle", async () => {
  const puzzle = await mined("8x8", "5AAA/5AAA/3BB1AA/5A1A/B7/1B1B4/B1B5/BBB5 A 1");
  expect(puzzle?.theme).not.toBe("finish");
});

test("a piece that only has to walk home is no puzzle", async () => {
  expect(await mined("8x8:camp=2-1", "6AA/8/8/8/8/3A4/B7/B1B5 A 20")).toBeUndefined();
});

test("the answer to a judged puzzle is the best move of another, deeper search", async () => {
  const miner = new PuzzleMiner(parseVariant("8x8"));
  // Such positions are rare, so these are known to have had one.
  const known = parseRecords(
    readFileSync(new URL("../../../apps/web/src/pages/puzzles/collection/8x8.hgn", import.meta.url), "utf8"),
  );
  const positions = known
    .filter(({ tags }) => ["chain", "block"].includes(tags.get("Theme") ?? ""))
    .map(({ game }) => game.root.position);
  const puzzles = await miner.puzzlesIn(positions, ["chain", "block"], 1);
  expect(puzzles).toHaveLength(2);
  for (const { position, answers, rating } of puzzles) {
    const [best] = (await analyse(position, { nodes: 80_000, seed: 5 })).lines[0].moves;
    expect(answers.map(({ move }) => move)).toContain(best.kind === "move" && packMove(best.from, best.to));
    expect(rating).toBeGreaterThanOrEqual(600);
  }
});

test("a mistake becomes a puzzle, unless the move was as good as any", async () => {
  const position = positionOf("8x8:camp=2-1", "7A/6A1/4B3/8/2B5/1A6/3B4/8");
  const miner = new PuzzleMiner(position.variant);
  const puzzle = await miner.puzzleOfMistake(position, parseMove("b3-a4", position));
  expect(puzzle && firstMovesOf(puzzle)).toContain("b3-h7");
  expect(await miner.puzzleOfMistake(position, parseMove("b3-h7", position))).toBeUndefined();
});
