export { parseWithSchema } from "../schema.js";
export { type EngineLimits, type EngineSpec, parseEngine, resolveEngines, splitCommand } from "./engine-spec.js";
export { MAX_STUDY_GAMES, planStudy, type StudyOptions } from "./plan-study.js";
export { CONDITIONS, STUDY_SETTINGS, TOURNAMENT_SETTINGS } from "./schemas.js";
export { DEFAULT_STUDY, defaultVariants, FIRST_PLAYERS, type PlayedStudy, type StudySettings } from "./study.js";
export { sweep } from "./sweep.js";
export {
  type Conditions,
  conditionsOf,
  DEFAULT_CONDITIONS,
  defaultMaxRounds,
  type TournamentSettings,
} from "./tournament.js";
