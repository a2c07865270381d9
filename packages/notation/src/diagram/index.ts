export { CELL, isDarkSquare, type Layout, layoutOf } from "./layout.js";
export { PAWN_PATH, SEAT_COLOURS, SEAT_MARKS } from "./pieces.js";
export { escapeMarkup } from "./svg.js";
