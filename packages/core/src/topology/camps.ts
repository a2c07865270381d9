import { checkArgument } from "../errors/arguments.js";
import type { Seat } from "../seat.js";
import { type Square, squareAt } from "../square.js";
import type { Rules } from "../variant.js";
import { type BoardShape, shapeOf, turnSquare } from "./shape.js";

function campAt(shape: BoardShape, corner: number): Square[] {
  return shape.home.map(([file, rank]) => turnSquare(shape, squareAt(file, rank), corner)).sort((a, b) => a - b);
}

/** The squares where a seat starts. */
export function homeOf(rules: Rules, seat: Seat): Square[] {
  checkArgument("variant", rules);
  checkArgument("seat", seat);
  const shape = shapeOf(rules);
  return campAt(shape, shape.cornerOf(seat));
}

/** The squares that a seat must fill. */
export function goalOf(rules: Rules, seat: Seat): Square[] {
  checkArgument("variant", rules);
  checkArgument("seat", seat);
  const shape = shapeOf(rules);
  return campAt(shape, shape.cornerOf(seat) + shape.corners / 2);
}
