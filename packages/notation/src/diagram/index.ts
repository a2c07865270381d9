export { CELL, HOLE_RADIUS, isDarkSquare, type Layout, layoutOf, RING_RADIUS } from "./layout.js";
export {
  CHART_COLOURS,
  DISC_MARK_TRANSFORM,
  DISC_RADIUS,
  HOP_MILLISECONDS,
  MARBLE,
  PAWN_PATH,
  SEAT_COLOURS,
  SEAT_MARKS,
} from "./pieces.js";
export {
  ALTERNATIVE,
  formatShape,
  formatShapes,
  isRing,
  isSolution,
  parseShapes,
  SHAPE_COLOURS,
  type Shape,
  shapesOf,
  textsOf,
  toggleShape,
  withShapes,
  withText,
} from "./shapes.js";
export { DIAGRAM_TITLE, escapeMarkup, pictureSize, positionSvg, shapesIn } from "./svg.js";
