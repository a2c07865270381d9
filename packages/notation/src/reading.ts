// What readers of users' text need, beyond the published entry.
export { decodeStream } from "./decode.js";
export { exampleMove, readLoneMove, readMoves } from "./move.js";
export { formatCourseFile } from "./position/course.js";
export {
  looksLikePosition,
  MAX_POSITION_TEXT,
  namesVariant,
  parseFreePosition,
  parseInlinePosition,
} from "./position/parse.js";
export { showGlyphs } from "./record/glyphs.js";
export { type GameText, parseGameText, splitGames } from "./record/reader.js";
export { placesOfRecord } from "./record/result.js";
export { tidy } from "./record/tokens.js";
export { formatTag, formatWithPreamble } from "./record/writer.js";
export { locating, nonBlankLines } from "./text.js";
