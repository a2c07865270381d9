// For the other packages of this repository. Not published, so free to change.
export { readBook } from "./book.js";
export {
  type EngineLimits,
  type EngineSpec,
  formatEngine,
  parseClock,
  parseEngine,
  splitCommand,
  withDistinctNames,
} from "./engine-spec.js";
export { formatLoggedRecord, recordOf, replay } from "./log.js";
export { type BookLine, type Opening, OpeningDealer } from "./openings.js";
export { pairingsOf } from "./pairings.js";
export { builtInPlayer, playerOf } from "./play/built-in.js";
export { Forfeit, type GameState, limitsOfMove, type Player } from "./play/player.js";
export { type Pairing, playGame } from "./play/referee.js";
export { Schedule } from "./schedule.js";
export { CONDITIONS, type Conditions, readShape, TOURNAMENT_SETTINGS, type TournamentSettings } from "./settings.js";
export { scoreOf } from "./stats/crosstable.js";
export { Ratings } from "./stats/ratings.js";
export { judge, parseSprt } from "./stats/sprt.js";
export { countForfeits, summarise } from "./stats/summary.js";
export { Tally } from "./stats/tally.js";
