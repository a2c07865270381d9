import { legalMoves, type Position, parseVariant, play, startPosition } from "@halma/core";
import { activeSeats, adjudicate, isStalled, stepsToGo } from "@halma/core/rules";
import fc from "fast-check";
import { expect, test } from "vitest";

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
      const places = adjudicate(position).reduce((before, forfeit) => play(before, forfeit), position).places ?? [];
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
