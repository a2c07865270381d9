// What the other packages ask about variants, seats, moves and results, beyond the published entry.
export { isDead, strandedSeats, walledPieces } from "./deadlock.js";
export { isNullMove, moveAlong, moverOf, NULL_MOVE, PASS, pathOf } from "./move.js";
export { hasFinished, isFinished, isOut, outcomeOf, winnersOf } from "./outcome.js";
export { reversibleVariantOf, sameRules, variantWith } from "./parse-variant.js";
export { mustPass, resolveMove } from "./play.js";
export { activeSeats, isStartPosition, movesUntil, passesLeft } from "./position.js";
export { MAX_SEATS, NOBODY, SEAT_LETTERS, SEAT_PATTERN, seatOfLetter } from "./seat.js";
export { firstOfTwins, normalFormOf, normalVariantOf, twinOf } from "./symmetry.js";
export { playerCountsOf, starCampsOf } from "./topology/shape.js";
export { adjudicate, isStalled, rankByDistance, STALL_ROUNDS } from "./unfinished.js";
export {
  dependsOnRound,
  firstInRematch,
  piecesEach,
  seatsOf,
  seatsOfSide,
  sideCount,
  sideOf,
  sidesOf,
} from "./variant.js";
export { type OptionName, optionsOf, VARIANT_OPTIONS } from "./variant-options.js";
