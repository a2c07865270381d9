export { CELL, HOLE_RADIUS, isDarkSquare, type Label, type Layout, layoutOf } from "./layout.js";
export { CHART_COLOURS, DISC_MARK_TRANSFORM, MARBLE, PAWN_PATH, SEAT_COLOURS, SEAT_MARKS } from "./pieces.js";
export { escapeMarkup } from "./svg.js";
