export type { Opening } from "../settings/study.js";
export { OpeningDealer } from "./openings.js";
export { readOpenings } from "./openings-file.js";
export {
  builtInPlayer,
  type Fault,
  Forfeit,
  type GameState,
  isBuiltIn,
  limitsOfMove,
  type Player,
  playerOf,
} from "./player.js";
export { type Pairing, playGame } from "./referee.js";
export { DEFAULT_RIVALS, entriesOf, MAX_ENGINES, MAX_ROUND_ROBIN, pairingsOf, Schedule } from "./schedule.js";
