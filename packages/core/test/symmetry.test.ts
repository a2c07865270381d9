import { createPosition, legalMoves, type Position, parseVariant, play, squareName, startPosition } from "@halma/core";
import { firstOfTwins, normalFormOf, twinOf, variantWith } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPosition } from "./arbitraries.js";

const contentOf = (position: Position) => {
  const { pieces, turn } = normalFormOf(position).position;
  return { pieces, turn };
};

test("a move leads to the same normal form, whether it is made before or after normalising", () => {
  fc.assert(
    fc.property(anyPosition, fc.nat(), (given, pick) => {
      const position = { ...given, variant: variantWith(given.variant, { win: "own" }) };
      const moves = legalMoves(position);
      const move = moves[pick % moves.length];
      const { position: normal, toNormal, fromNormal } = normalFormOf(position);
      const after = play(position, move);
      fc.pre(after.places === null);
      expect(legalMoves(normal)).toHaveLength(moves.length);
      expect(contentOf(play(normal, toNormal(move)))).toEqual(contentOf(after));
      expect(contentOf(play(position, fromNormal(toNormal(move))))).toEqual(contentOf(after));
    }),
  );
});

test("a mirror image has the same normal form, unless the mirror changes the game", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const { variant, turn } = position;
      const topology = topologyOf(variant);
      fc.pre(topology.isSymmetric && variant.players <= 2);
      const pieces = position.pieces.map((squares) => squares.map((square) => topology.mirrorOf(square)));
      expect(contentOf(createPosition(variant, { pieces, turn }))).toEqual(contentOf(position));
    }),
    { numRuns: 30 },
  );
});

test.each([
  ["8x8", 11],
  ["star", 7],
  ["4p", 0],
  ["8x8:camp=3-1", 0],
])("the start of %s has %i pairs of twins", (name, count) => {
  const start = startPosition(parseVariant(name));
  expect(legalMoves(start).filter((move) => firstOfTwins(start, move) !== move)).toHaveLength(count);
});

test("a twin has the mirrored path", () => {
  const start = startPosition(parseVariant("8x8"));
  const paths = legalMoves(start).map((move) =>
    [move, twinOf(start, move)].map((some) => (some?.kind === "move" ? some.path.map(squareName).join("-") : "")),
  );
  expect(paths).toContainEqual(["b1-d3", "a2-c4"]);
});
