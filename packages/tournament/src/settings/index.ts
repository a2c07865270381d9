export { parseWithSchema } from "../schema.js";
export {
  courseEngine,
  type EngineLimits,
  type EngineSpec,
  formatEngine,
  isInterpreter,
  parseEngine,
  publicEngine,
  resolveEngines,
  splitCommand,
} from "./engine-spec.js";
export { planStudy, sweep } from "./plan-study.js";
export { CONDITIONS, STUDY_SETTINGS, TOURNAMENT_SETTINGS } from "./schemas.js";
export {
  DEFAULT_STUDY,
  defaultVariants,
  FIRST_PLAYERS,
  MAX_STUDY_GAMES,
  type PlayedStudy,
  type StudySettings,
} from "./study.js";
export { MAX_STRENGTHS } from "./study-engines.js";
export {
  type Conditions,
  conditionsOf,
  DEFAULT_CONDITIONS,
  DEFAULT_MEMORY,
  defaultMaxRounds,
  SCHEDULES,
  type SkippedEntry,
  type TournamentSettings,
} from "./tournament.js";
