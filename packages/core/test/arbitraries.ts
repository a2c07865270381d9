import { createPosition, HalmaError, type Position, parseVariant, type Variant } from "@halma/core";
import { piecesEach, seatsOf, starCampsOf } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";
import fc from "fast-check";

/** What `make` gives, or nothing where the rules refuse it. */
export function unlessRefused<T>(make: () => T): T | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof HalmaError) return undefined;
    throw error;
  }
}

const limit = fc.constantFrom("off", "off", "3", "8");

const SEATINGS = [
  ...[
    "players=1",
    "players=2",
    "players=2",
    "players=2:handicap=2-0",
    "players=3:handicap=0-1-2",
    "players=2:first=B:equal-turns=on",
    "players=3",
    "players=3:first=C:play-on=on",
  ],
  ...["players=4", "players=4:play-on=on", "players=4:teams=on:first=B"],
];

const COMMON_OPTIONS = {
  jump: fc.constantFrom("short", "short", "long"),
  lock: fc.constantFrom("end", "hop", "off"),
  win: fc.constantFrom("own", "full"),
  "home-limit": limit,
  "move-limit": limit,
  "home-rule": fc.constantFrom("off", "off", "no-return", "forced-exit"),
};

const squareBoard = fc.tuple(
  fc.constantFrom(...SEATINGS.map((seats) => `8x8:${seats}`)),
  fc.record({
    size: fc.constantFrom(4, 5, 6, 7, 8, 9, 10, 13, 15, 16, "16x4", "5x9", "12x7"),
    blocked: fc.constantFrom("off", "off", "off", "c3", "d1-d2-d3", "b4-c4-e2-f5"),
    camp: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 5 }).map((rows) => rows.join("-")),
    directions: fc.constantFrom(8, 8, 6, 4),
    ...COMMON_OPTIONS,
  }),
);

const star = fc.tuple(
  fc.constantFrom(...[...SEATINGS, "players=6", "players=6:first=E:play-on=on"].map((seats) => `star:${seats}`)),
  fc.record({
    size: fc.constantFrom(9, 13, 17, 17),
    camp: fc.constantFrom(...starCampsOf({ size: 17, players: 2 })),
    ...COMMON_OPTIONS,
  }),
);

export const anyVariant: fc.Arbitrary<Variant> = fc
  .oneof({ arbitrary: squareBoard, weight: 4 }, { arbitrary: star, weight: 1 })
  .map(([start, options]) => [start, ...Object.entries(options).map((pair) => pair.join("="))].join(":"))
  .map((text) => unlessRefused(() => parseVariant(text)))
  .filter((variant) => variant !== undefined);

/** Open positions with the pieces scattered, which reach more of the rules than games from the start do. */
export const anyPosition: fc.Arbitrary<Position> = anyVariant
  .chain((variant) => {
    const count = piecesEach(variant);
    const total = count * variant.players;
    const squares = fc.shuffledSubarray([...topologyOf(variant).squares], { minLength: total, maxLength: total });
    return fc.tuple(squares, fc.nat(variant.players - 1)).map(([taken, turn]) => {
      const pieces = seatsOf(variant).map((seat) => taken.slice(seat * count, (seat + 1) * count));
      return unlessRefused(() => createPosition(variant, { pieces, turn }));
    });
  })
  .filter((position): position is Position => position?.places === null);
