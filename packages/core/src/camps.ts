import { checkArgument } from "./arguments.js";
import { rotate, type Seat, type Square, squareAt } from "./square.js";
import type { Rules } from "./variant.js";

/** The clockwise quarter turns from A's corner to this seat's. */
export function cornerOf(rules: Rules, seat: Seat): number {
  return rules.players === 2 ? seat * 2 : seat;
}

function campAt(rules: Rules, corner: number): Square[] {
  return rules.camp
    .flatMap((length, rank) => Array.from({ length }, (_, file) => rotate(rules.size, squareAt(file, rank), corner)))
    .sort((a, b) => a - b);
}

/** The squares where a seat starts. */
export function homeOf(rules: Rules, seat: Seat): Square[] {
  checkArgument("variant", rules);
  checkArgument("seat", seat);
  return campAt(rules, cornerOf(rules, seat));
}

/** The squares that a seat must fill. */
export function goalOf(rules: Rules, seat: Seat): Square[] {
  checkArgument("variant", rules);
  checkArgument("seat", seat);
  return campAt(rules, cornerOf(rules, seat) + 2);
}
