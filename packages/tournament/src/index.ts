export type { BotModule, Turn } from "./bot-module.js";
export { type LoggedGame, parseLoggedGame } from "./log/logged-game.js";
export type { TournamentSummary } from "./results/summary.js";
export { estimateMatch, type MatchCounts, type MatchEstimate } from "./stats/match.js";
export { type Hypotheses, logLikelihoodRatio } from "./stats/sprt.js";
export type { StudySummary } from "./study/study.js";
