export { formatLoggedRecord, parseLoggedGame, recordOf, replay, startOf } from "./logged-game.js";
export { type LogEntry, linesOfText, looksLikeLog, readLog } from "./read-log.js";
export { loggedGameOf } from "./recorded.js";
