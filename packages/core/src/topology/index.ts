export { SEAT_TABLE_SIZE, seatOffset, tableIndex } from "../seat.js";
export {
  CELLS,
  type Cell,
  cellOf,
  FILE_LETTERS,
  FILE_PATTERN,
  fileName,
  latticeOf,
  MAX_SIZE,
  MIN_SIZE,
  NO_SQUARE,
  squareNamed,
} from "../square.js";
export { DIRECTION_SETS, DIRECTIONS, type Vector } from "./directions.js";
export { type Distances, distancesOf } from "./distances.js";
export { imagesOf, type Point, STAR_ROW_HEIGHT, STAR_SIZES } from "./shape.js";
export { type Topology, topologyOf } from "./topology.js";
