export type { Opening } from "../settings/study.js";
export { readBook } from "./book.js";
export { builtInPlayer, playerOf } from "./built-in.js";
export { OpeningDealer } from "./openings.js";
export { pairingsOf } from "./pairings.js";
export { type Fault, Forfeit, type GameState, limitsOfMove, type Player } from "./player.js";
export { type Pairing, playGame } from "./referee.js";
export { Schedule } from "./schedule.js";
