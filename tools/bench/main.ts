import { parseArgs } from "node:util";
import { messageOf } from "@halma/core/internal";
import { benchMemory, benchPerft, benchRunner } from "./speed.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { baseline: { type: "string" }, rounds: { type: "string", default: "5" } },
});

function baseline(): string {
  if (!values.baseline) throw new Error('this benchmark needs --baseline "COMMAND"; see docs/architecture.md');
  return values.baseline;
}

const BENCHMARKS: Record<string, () => Promise<void>> = {
  perft: () => benchPerft(baseline(), Number(values.rounds)),
  runner: () => benchRunner(baseline(), Number(values.rounds)),
  memory: benchMemory,
};

try {
  const benchmark = BENCHMARKS[positionals[0]];
  if (!benchmark) throw new Error(`name a benchmark: ${Object.keys(BENCHMARKS).join(", ")}`);
  await benchmark();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
