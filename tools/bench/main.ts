import { parseArgs } from "node:util";
import { messageOf } from "@halma/core/internal";
import { benchApp } from "./app.js";
import { benchBoard } from "./board.js";
import { benchLimits, benchSolver } from "./limits.js";
import { benchLive } from "./live.js";
import { benchMemory, benchPerft, benchRunner } from "./speed.js";
import { benchAlgorithms, benchBaseline, benchField, benchFinishing, benchLevels, benchScaling } from "./strength.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { baseline: { type: "string" }, rounds: { type: "string", default: "5" }, games: { type: "string" } },
});
const games = values.games === undefined ? undefined : Number(values.games);

function baseline(): string {
  if (!values.baseline) throw new Error('this benchmark needs --baseline "COMMAND"; see docs/architecture.md');
  return values.baseline;
}

const BENCHMARKS: Record<string, () => Promise<void>> = {
  perft: () => benchPerft(baseline(), Number(values.rounds)),
  runner: () => benchRunner(baseline(), Number(values.rounds)),
  memory: benchMemory,
  strength: () => benchBaseline(baseline(), games),
  field: () => benchField(games),
  scaling: () => benchScaling(games),
  algorithms: () => benchAlgorithms(games),
  finishing: () => benchFinishing(games),
  levels: benchLevels,
  solver: benchSolver,
  limits: benchLimits,
  board: benchBoard,
  app: benchApp,
  live: () => benchLive(games),
};

try {
  const benchmark = BENCHMARKS[positionals[0]];
  if (!benchmark) throw new Error(`name a benchmark: ${Object.keys(BENCHMARKS).join(", ")}`);
  await benchmark();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
