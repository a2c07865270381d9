export {
  formatLoggedRecord,
  type LogEntry,
  linesOfText,
  loggedGameOf,
  looksLikeLog,
  parseLoggedGame,
  readLog,
  recordOf,
  replay,
  startOf,
} from "./logged-game.js";
