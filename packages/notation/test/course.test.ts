import { legalMoves, parseVariant, play, squareAt, startPosition } from "@halma/core";
import { Random } from "@halma/core/random";
import { expect, test } from "vitest";
import { formatMove, formatPosition, formatRecord, parseMove, parsePosition, parseRecord } from "../src/index.js";
import { formatCourseFile } from "../src/reading.js";

const START = startPosition(parseVariant("csci561"));
const coordinates = (square: number): string => `${square % 16},${square >> 4}`;

test("the course's files hold every position and move of a game", () => {
  const random = new Random(1);
  const lines: string[] = [];
  let position = START;
  for (let ply = 0; ply < 80; ply++) {
    const moves = legalMoves(position).filter((move) => move.kind === "move");
    const move = moves[random.below(moves.length)];
    const letter = [1, 15, 16, 17].includes(Math.abs(move.path[1] - move.path[0])) ? "E" : "J";
    const output = move.path
      .slice(1)
      .map((to, index) => `${letter} ${coordinates(move.path[index])} ${coordinates(to)}\r\n`);
    expect(formatMove(parseMove(output.join(""), position))).toBe(formatMove(move));
    lines.push(...output);
    position = play(position, move);
    expect(parsePosition(formatCourseFile(position, -0.5), START.variant)).toMatchObject({
      pieces: position.pieces,
      turn: position.turn,
    });
  }
  expect(parseRecord(`[Variant "csci561"]\n${lines.join("")}`).game.position).toEqual(position);
});

test("X is the file and Y the rank, and the letter must fit the move", () => {
  expect(parseMove("E 4,1 5,2", START)).toMatchObject({ from: squareAt(4, 1), to: squareAt(5, 2) });
  expect(() => parseMove("J 4,1 5,2", START)).toThrow("single jump");
  expect(() => parseMove("E 4,1 5,2\nE 5,2 6,3", START)).toThrow("one move");
  expect(() => parseMove("E 16,1 15,2", START)).toThrow("not on the board");
});

test("a FEN tag is where a record starts, and a % line is passed over", () => {
  const fen = "4BBBB/5BBB/6BB/7B/A7/AA1A4/AAA5/A1AA4 B 1";
  const record = parseRecord(`% from another program\n[Variant "8x8"]\n[FEN "${fen}"]\n\n1... g8-e6 *`);
  expect(formatPosition(record.game.mainLine()[0].position)).toBe(fen);
  expect(parseRecord(formatRecord(record)).game.position).toEqual(record.game.position);
});
