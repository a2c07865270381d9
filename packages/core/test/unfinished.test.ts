import { createPosition, legalMoves, type Position, parseVariant, play, startPosition } from "@halma/core";
import { activeSeats, adjudicate, isStalled, rankByDistance } from "@halma/core/rules";
import { parseSquare } from "@halma/notation";
import fc from "fast-check";
import { expect, test } from "vitest";

const stepsToGo = (position: Position, seat: number): number =>
  rankByDistance([position]).find((some) => some.seat === seat)?.steps ?? 0;

function lineOf(variant: string, plies: number, choose: (options: Position[], ply: number) => Position): Position[] {
  const line = [startPosition(parseVariant(variant))];
  for (let ply = 0; ply < plies && !line[ply].places; ply++) {
    line.push(
      choose(
        legalMoves(line[ply]).map((move) => play(line[ply], move)),
        ply,
      ),
    );
  }
  return line;
}

test("deciding by distance ends any game, and nobody is placed above a side with less far to go", () => {
  const variants = [
    "8x8",
    "8x8:equal-turns=on",
    "3p:size=8:camp=2-1",
    "4p:size=8:camp=2-1:play-on=on",
    "teams:size=8:camp=2-1",
  ];
  fc.assert(
    fc.property(fc.constantFrom(...variants), fc.array(fc.nat(), { maxLength: 20 }), (variant, choices) => {
      const position = lineOf(variant, choices.length, (options, ply) => options[choices[ply] % options.length]).at(
        -1,
      ) as Position;
      const places = adjudicate([position]).reduce((before, forfeit) => play(before, forfeit), position).places ?? [];
      expect(places).toContain(1);
      for (const a of activeSeats(position)) {
        for (const b of activeSeats(position)) {
          if (stepsToGo(position, a) < stepsToGo(position, b)) expect(places[a]).toBeLessThan(places[b]);
        }
      }
    }),
  );
});

test("a game has not stalled while one side advances, and has once neither does", () => {
  const lineWhere = (advancing: number[]): Position[] =>
    lineOf("10x10", 24, (options, ply) => {
      const sorted = options.toSorted((a, b) => stepsToGo(a, ply % 2) - stepsToGo(b, ply % 2));
      return sorted.at(advancing.includes(ply % 2) ? 0 : -1) as Position;
    });
  expect([[0, 1], [0], [1], []].map((seats) => isStalled(lineWhere(seats)))).toEqual([false, false, false, true]);
});

test("walling a piece in pays only for a side that was ahead anyway, and leaving it there never does", () => {
  const at = (a: string, b: string): Position =>
    createPosition(parseVariant("8x8"), { pieces: [a, b].map((army) => army.split(" ").map(parseSquare)) });
  const [wall, arrived] = ["a2 a3 b1 b2 c1", "a1 e8 f8 g8 h8 f7 g7 h7 g6 h6"];
  const end = at(arrived, `${wall} c3 a4 b3 c2 d1`);
  const winnerAfter = (open: Position): number => rankByDistance([open, end])[0].seat;
  expect(winnerAfter(at(arrived, `${wall} d4 h5 g5 d8 e7`))).toBe(0);
  expect(winnerAfter(at(arrived, `${wall} d4 a4 b3 c2 d1`))).toBe(1);
  expect(winnerAfter(at("a1 d2 e2 f2 g2 h2 e3 f3 g3 h3", `${wall} d4 h5 g5 d8 e7`))).toBe(1);
});
