export type { BotModule, Turn } from "./bot-module.js";
export { type LoggedGame, parseLoggedGame } from "./log.js";
export { estimateMatch, type MatchCounts, type MatchEstimate } from "./stats/match.js";
export { type Hypotheses, logLikelihoodRatio } from "./stats/sprt.js";
export type { TournamentSummary } from "./stats/summary.js";
export type { StudySummary } from "./study/study.js";
