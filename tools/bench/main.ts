import { messageOf } from "@halma/core/errors";
import { benchApp } from "./app.js";
import { benchBoard } from "./board.js";
import { benchExact, benchTablebase, benchZugzwang } from "./exact.js";
import { benchLibrary } from "./library.js";
import { benchLimits, benchSolver } from "./limits.js";
import { benchLive, benchLiveEngines } from "./live.js";
import { NAME } from "./options.js";
import { benchNovice, benchRatings } from "./ratings.js";
import { benchLoad, benchSandbox } from "./sandbox.js";
import { benchMemory, benchMutableBoard, benchPerft, benchRunner } from "./speed.js";
import { benchAlgorithms, benchBaseline, benchField, benchFinishing, benchScaling, benchThreads } from "./strength.js";
import { benchCoach, benchPuzzles } from "./training.js";

const BENCHMARKS: Record<string, () => Promise<void>> = {
  perft: benchPerft,
  "mutable-board": benchMutableBoard,
  runner: benchRunner,
  memory: benchMemory,
  sandbox: benchSandbox,
  load: benchLoad,
  strength: benchBaseline,
  field: benchField,
  scaling: benchScaling,
  threads: benchThreads,
  exact: benchExact,
  tablebase: benchTablebase,
  zugzwang: benchZugzwang,
  algorithms: benchAlgorithms,
  finishing: benchFinishing,
  puzzles: benchPuzzles,
  coach: benchCoach,
  ratings: benchRatings,
  novice: benchNovice,
  solver: benchSolver,
  limits: benchLimits,
  board: benchBoard,
  app: benchApp,
  library: benchLibrary,
  live: benchLive,
  "live-engines": benchLiveEngines,
};

try {
  const benchmark = BENCHMARKS[NAME];
  if (!benchmark) throw new Error(`name a benchmark: ${Object.keys(BENCHMARKS).join(", ")}`);
  await benchmark();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
