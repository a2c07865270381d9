// What readers of users' text need, beyond the published entry.
export { decodeStream } from "./decode.js";
export { readLoneMove } from "./move.js";
export { looksLikePosition, MAX_POSITION_TEXT, parseInlinePosition } from "./position/parse.js";
export { placesOfRecord } from "./record/result.js";
export { GLYPH_MARKS } from "./record/tokens.js";
export { locating, nonBlankLines } from "./text.js";
