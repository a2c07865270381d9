// For the other packages of this repository. Not published, so free to change.
export { decodeStream } from "./decode.js";
export {
  CELL,
  campShapes,
  edgeLabels,
  isDarkSquare,
  PAWN_PATH,
  pathPoints,
  SEAT_COLOURS,
  SEAT_MARKS,
  viewOf,
} from "./diagram/shapes.js";
export { escapeMarkup } from "./diagram/svg.js";
export { formatLink, parseLink } from "./link/link.js";
export { readLoneMove, seatOfLetter } from "./move.js";
export { looksLikePosition, MAX_POSITION_TEXT, parseInlinePosition } from "./position/parse.js";
export { placesOfRecord } from "./record/result.js";
export { GLYPH_MARKS } from "./record/tokens.js";
export { nonBlankLines } from "./text.js";
