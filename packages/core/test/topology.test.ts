import { parseVariant, squareAt } from "@halma/core";
import { DIRECTIONS, distancesOf, NO_SQUARE, tableIndex, topologyOf } from "@halma/core/topology";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyVariant } from "./arbitraries.js";

const sorted = (squares: readonly number[]) => squares.toSorted((a, b) => a - b);

test("every seat's view, and the mirror, keep the squares and their neighbours", () => {
  const property = fc.property(anyVariant, fc.nat(), fc.boolean(), (variant, pick, wantsMirror) => {
    const topology = topologyOf(variant);
    const isMirrored =
      wantsMirror && (topology.isSymmetric || (variant.files === variant.ranks && variant.blocked.length === 0));
    const seat = pick % variant.players;
    const imageOf = (square: number): number => {
      if (square === NO_SQUARE) return square;
      return isMirrored ? topology.mirrorOf(topology.viewOf(seat, square)) : topology.viewOf(seat, square);
    };
    expect(sorted(topology.squares.map(imageOf))).toEqual(sorted(topology.squares));
    for (let direction = 0; direction < variant.directions; direction++) {
      const seen = DIRECTIONS.map(String).indexOf(
        String(topology.viewOfVector(seat, DIRECTIONS[direction], isMirrored)),
      );
      expect(topology.squares.map((square) => imageOf(topology.neighbour(square, direction)))).toEqual(
        topology.squares.map((square) => topology.neighbour(imageOf(square), seen)),
      );
    }
    expect(sorted(topology.homes[seat].map((square) => topology.viewOf(seat, square)))).toEqual(topology.homes[0]);
  });
  fc.assert(property);
});

test("distances are those of a walk over the neighbours", () => {
  const property = fc.property(anyVariant, fc.nat(), (variant, pick) => {
    const topology = topologyOf(variant);
    const seat = pick % variant.players;
    const stepsFrom = (starts: readonly number[], unreached: number): number[] => {
      const steps = new Map(starts.map((square) => [square, 0]));
      for (const [square, count] of steps) {
        for (const direction of DIRECTIONS.slice(0, variant.directions).keys()) {
          const next = topology.neighbour(square, direction);
          if (next !== NO_SQUARE && !steps.has(next)) steps.set(next, count + 1);
        }
      }
      return topology.squares.map((square) => steps.get(square) ?? unreached);
    };
    const from = topology.squares[pick % topology.squares.length];
    expect(topology.squares.map((to) => topology.distance(from, to))).toEqual(stepsFrom([from], 255));
    const { toGoal, longest } = distancesOf(variant);
    expect(topology.squares.map((square) => toGoal[tableIndex(seat, square)])).toEqual(
      stepsFrom(topology.goals[seat], longest),
    );
  });
  fc.assert(property);
});

test("each seat sees its own corner at the bottom left", () => {
  const topology = topologyOf(parseVariant("4p"));
  const corners = [squareAt(0, 0), squareAt(0, 15), squareAt(15, 15), squareAt(15, 0)];
  expect(corners.map((corner, seat) => topology.pointOf(seat, corner))).toEqual(Array(4).fill([0.5, 15.5]));
});
