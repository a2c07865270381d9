// For the other packages of this repository. Not published, so free to change.
export { readBook } from "./book.js";
export {
  type Clock,
  type EngineLimits,
  type EngineSpec,
  formatEngine,
  parseClock,
  parseEngine,
  splitCommand,
  withDistinctNames,
} from "./engine-spec.js";
export { formatLoggedRecord, recordOf, replay, startOf } from "./log.js";
export { type BookLine, type Opening, OpeningDealer } from "./openings.js";
export { pairingsOf } from "./pairings.js";
export { builtInPlayer, playerOf } from "./play/built-in.js";
export { Forfeit, type GameState, limitsOfMove, type Player } from "./play/player.js";
export { type Pairing, playGame } from "./play/referee.js";
export { looksLikeLog, readLoggedGames } from "./read-log.js";
export { Recent } from "./recent.js";
export { Schedule } from "./schedule.js";
export {
  type Conditions,
  type TournamentSettings,
  USUAL_CONDITIONS,
  usualMaxRounds,
} from "./settings.js";
export { CONDITIONS, readShape, STUDY_SETTINGS, TOURNAMENT_SETTINGS } from "./shapes.js";
export { scoreOf } from "./stats/crosstable.js";
export type { NotableGame } from "./stats/notables.js";
export { Ratings } from "./stats/ratings.js";
export { judge, parseSprt } from "./stats/sprt.js";
export { countForfeits, summarise } from "./stats/summary.js";
export { Tally } from "./stats/tally.js";
export { missingGames, usualVariants } from "./study/design.js";
export type { Mean, Rate } from "./study/estimates.js";
export { FIGURE_NAMES, figuresOfGame } from "./study/figures.js";
export { type GameMeasures, measureGame } from "./study/measure.js";
export { loggedGameOf } from "./study/recorded.js";
export {
  FIRST_PLAYERS,
  type PlayedStudy,
  type StudySettings,
  USUAL_STUDY,
  variedFor,
} from "./study/settings.js";
export { Study } from "./study/study.js";
export { sweep } from "./study/sweep.js";
export type { VariantSummary, Wins } from "./study/variant-summary.js";
