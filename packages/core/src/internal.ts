// For the other packages of this repository. Not published, so free to change.

export { checkArgument } from "./arguments.js";
export { Board } from "./board.js";
export { cornerOf } from "./camps.js";
export { messageOf, quote } from "./errors.js";
export { generated, generateMoves, listMoves } from "./generate.js";
export { DIRECTIONS, geometryOf, LOWEST_STEP, NOBODY } from "./geometry.js";
export { checkMove, nextHops, playOn, unpackMove } from "./legality.js";
export { moveAlong, PASS } from "./move.js";
export { openJumps, openSteps } from "./occupancy.js";
export { hasFinished } from "./outcome.js";
export { moveFrom, moveTo, PACKED_PASS, type PackedMove, packMove } from "./packed-move.js";
export { sameRules, variantWith } from "./parse-variant.js";
export { resolveMove } from "./play.js";
export { mixSeed, Random } from "./random.js";
export { fileName, isOnBoard, isSquareOf, MAX_SEATS, rotate, SQUARES } from "./square.js";
export { suggest } from "./suggest.js";
export { piecesEach, seatsOf, sideCount, sideOf } from "./variant.js";
export { VARIANT_OPTIONS } from "./variant-options.js";
