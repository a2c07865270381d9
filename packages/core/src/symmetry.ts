// Positions that are one to a student of openings: mirror images, and for two players the same with the seats swapped.
import { type Move, moveAlong, pathOf, sameMove } from "./move.js";
import { variantWith } from "./parse-variant.js";
import type { Position } from "./position.js";
import type { Seat } from "./seat.js";
import type { Square } from "./square.js";
import { type Topology, topologyOf } from "./topology/topology.js";
import type { Variant } from "./variant.js";

type Pieces = Position["pieces"];
type Image = (square: Square) => Square;

const imageOfMove = (move: Move, image: Image): Move =>
  move.kind === "move" ? moveAlong(pathOf(move).map(image)) : move;

const imageOfPieces = (pieces: Pieces, image: Image): Pieces =>
  pieces.map((squares) => squares.map(image).sort((a, b) => a - b));

/** Negative if the first comes before the second, and 0 if they are the same. */
function comparePieces(one: Pieces, other: Pieces): number {
  for (const [seat, squares] of one.entries()) {
    const at = squares.findIndex((square, index) => square !== other[seat][index]);
    if (at >= 0) return squares[at] - other[seat][at];
  }
  return 0;
}

/** With more than two seats, a mirror would reverse the order of play. */
function mirrorOf(variant: Variant): Image | undefined {
  const topology = topologyOf(variant);
  return variant.players <= 2 && topology.isSymmetric ? (square) => topology.mirrorOf(square) : undefined;
}

/** In a position that is its own mirror image: a move's image, which is just as good, unless that is the move itself. */
export function twinOf({ variant, pieces }: Position, move: Move): Move | undefined {
  const mirror = mirrorOf(variant);
  if (!mirror || comparePieces(pieces, imageOfPieces(pieces, mirror)) !== 0) return undefined;
  const twin = imageOfMove(move, mirror);
  return sameMove(twin, move) ? undefined : twin;
}

/** Of a move and its twin, the one that stands for both. */
export function firstOfTwins(position: Position, move: Move): Move {
  const twin = twinOf(position, move);
  if (twin?.kind !== "move" || move.kind !== "move") return move;
  return (twin.from - move.from || twin.to - move.to) < 0 ? twin : move;
}

const swapsSeats = ({ players, first, handicap }: Variant): boolean =>
  players === 2 && first === 1 && handicap.length === 0;

const normalVariants = new WeakMap<Topology, Variant>();

/** Variants with the same normal one have the same openings: `win` matters only at the end. */
export function normalVariantOf(variant: Variant): Variant {
  const topology = topologyOf(variant);
  const normal =
    normalVariants.get(topology) ?? variantWith(variant, { win: "own", ...(swapsSeats(variant) && { first: "A" }) });
  normalVariants.set(topology, normal);
  return normal;
}

export interface NormalForm {
  /** The same for all of a position's images. */
  readonly position: Position;
  /** Twins become one move. */
  toNormal(move: Move): Move;
  fromNormal(move: Move): Move;
  /** Leads either way. */
  seatOf(seat: Seat): Seat;
}

export function normalFormOf(given: Position): NormalForm {
  const { variant } = given;
  const topology = topologyOf(variant);
  const isSwapped = swapsSeats(variant);
  const seatOf = (seat: Seat): Seat => (isSwapped ? 1 - seat : seat);
  const turn: Image = (square) => (isSwapped ? topology.viewOf(1, square) : square);
  const turned = isSwapped ? imageOfPieces(given.pieces.toReversed(), turn) : given.pieces;
  const mirror = mirrorOf(variant);
  const mirrored = mirror ? imageOfPieces(turned, mirror) : turned;
  const isMirrored = comparePieces(mirrored, turned) < 0;
  // Both steps undo themselves, in either order.
  const image: Image = mirror && isMirrored ? (square) => mirror(turn(square)) : turn;
  const position: Position = {
    ...given,
    variant: normalVariantOf(variant),
    pieces: isMirrored ? mirrored : turned,
    turn: seatOf(given.turn),
    done: given.done.map((exit) => ({ ...exit, seat: seatOf(exit.seat) })),
  };
  return {
    position,
    toNormal: (move) => firstOfTwins(position, imageOfMove(move, image)),
    fromNormal: (move) => imageOfMove(move, image),
    seatOf,
  };
}
