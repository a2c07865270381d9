export { packWithSeat } from "../seat.js";
export { Board } from "./board.js";
export { createMoveBuffer, generateFreeMoves, generateMoves, listMoves } from "./generate.js";
export { checkMove, nextHops, playOn, unpackMove } from "./legality.js";
export { LOWEST_STEP, openJumps, openSteps } from "./occupancy.js";
export { moveFrom, moveTo, PACKED_PASS, type PackedMove, packedOf, packMove } from "./packed-move.js";
