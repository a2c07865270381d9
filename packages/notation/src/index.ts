export { decodeText } from "./decode.js";
export { renderSvg, type SvgOptions } from "./diagram/svg.js";
export { formatMove, parseMove, parseSquare } from "./move.js";
export { formatDiagram, formatPosition } from "./position/compact.js";
export { parsePosition } from "./position/parse.js";
export type { GameRecord, RecordDefaults } from "./record/builder.js";
export { parseRecord, parseRecords, readRecords } from "./record/reader.js";
export { formatResult } from "./record/result.js";
export { formatRecord } from "./record/writer.js";
