export type { Bot } from "../bot.js";
export { limitsForClock } from "../budget.js";
export type { EngineOptions } from "../engine.js";
export { GreedyBot } from "../search/greedy.js";
export { MAX_THREADS } from "../search/searcher.js";
export { BOTS, type BotKind, DEFAULT_BOT_LIMITS } from "./kinds.js";
export { LevelBot, LevelBotCache, SearchBot } from "./level-bot.js";
export { checkLevel, MAX_LEVEL } from "./levels.js";
export {
  evenHandicap,
  firstRating,
  type GameEvidence,
  type LevelRatings,
  levelOfRating,
  movesOfSlowness,
  RATED_PRESETS,
  type Rating,
  ratedPresetOf,
  ratingOfLevel,
  ratingsAfter,
  slownessOfMoves,
} from "./ratings.js";
export { SpoilerBot } from "./simple.js";
export { NEAR_BEST, NearBestBot, OpeningBot } from "./varied.js";
