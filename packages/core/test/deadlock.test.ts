import { createPosition, legalMoves, type Position, parseVariant, play, squareName } from "@halma/core";
import { Board } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { isDead, isStalled, strandedSeats } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";
import { expect, test } from "vitest";
import { unlessRefused } from "./arbitraries.js";

/** B's last piece stands on `guest`, in A's goal. A holds the rest of that goal, but for `holes`. */
function boardOf(name: string, guest: string, holes: readonly string[] = []): Board {
  const variant = parseVariant(name);
  const { goals, squares } = topologyOf(variant);
  const named = (names: readonly string[]) => squares.filter((square) => names.includes(squareName(square)));
  const taken = named([guest, ...holes]);
  const pieces = [
    [...goals[0].filter((square) => !taken.includes(square)), ...named(["e10", "e9"].slice(0, taken.length))],
    [...goals[1].slice(1), ...named([guest])],
  ];
  return new Board(createPosition(variant, { pieces, turn: 0 }));
}

test("a piece that is walled into a full goal makes the position dead, and the game may be decided at once", () => {
  const board = boardOf("10x10", "j10");
  expect([isDead(board), isStalled([board.toPosition()])]).toEqual([true, true]);
});

test.each([
  ["the goal has a hole", "10x10", "j10", ["j6"]],
  ["the piece can jump out", "10x10", "i9", []],
  ["pieces may leave their goal", "10x10:lock=off", "j10", []],
  ["the home limit will put it out", "10x10:home-limit=50", "j10", []],
  ["the move limit will end the game", "10x10:move-limit=50", "j10", []],
])("it is not dead when %s", (_, variant, guest, holes) => {
  expect(strandedSeats(boardOf(variant, guest, holes))).toEqual([]);
});

/** Whether any sequence of moves ends the game. */
function canEnd(start: Position): boolean {
  const keyOf = ({ pieces, turn }: Position): string => `${pieces.join("/")} ${turn}`;
  const seen = new Set([keyOf(start)]);
  for (const open = [start]; open.length > 0; ) {
    const position = open.pop() as Position;
    for (const next of legalMoves(position).map((move) => play(position, move))) {
      if (next.places) return true;
      if (seen.size < seen.add(keyOf(next)).size) open.push(next);
    }
  }
  return false;
}

test("on a small board, it is dead exactly when no sequence of moves ends the game", () => {
  const variant = parseVariant("8x8:size=4:camp=3-2-1:directions=4");
  const { squares, goals } = topologyOf(variant);
  const random = new Random(1);
  const verdicts = new Set<boolean>();
  for (let trial = 0; trial < 60; trial++) {
    const [guest, ...own] = random.shuffled(goals[0]);
    const [spare, ...rest] = random.shuffled(squares.filter((square) => !goals[0].includes(square)));
    const pieces = [
      [spare, ...own],
      [guest, ...rest.slice(0, 5)],
    ];
    const position = unlessRefused(() => createPosition(variant, { pieces, turn: trial % 2 }));
    if (!position || position.places) continue;
    const verdict = isDead(new Board(position));
    expect(verdict, String(pieces)).toBe(!canEnd(position));
    verdicts.add(verdict);
  }
  expect(verdicts.size).toBe(2);
});
