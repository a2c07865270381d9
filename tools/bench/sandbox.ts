// What the sandbox costs, and whether a busy machine changes a result.
import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { TournamentSummary } from "@halma/tournament";
import { gamesOr, ROUNDS, sized } from "./options.js";
import { halma, inScratchFolder, spread } from "./programs.js";

/** From tools/dist, where the bundle runs. */
const EXAMPLES = fileURLToPath(new URL("../../docs/examples/", import.meta.url));
const LOAD_PER_CORE = 4;

/** Plays an engine against `greedy`, and gives its median milliseconds for a move. */
function play(engine: string, ...flags: (string | number)[]): Promise<{ median: number; summary: TournamentSummary }> {
  return inScratchFolder(async (out) => {
    const engines = ["--engine", engine, "--engine", "greedy"];
    const { value } = await halma<TournamentSummary>(
      "tournament",
      "--variant",
      "8x8:win=full",
      ...engines,
      "--out",
      out,
      ...flags,
    );
    const lines = readFileSync(join(out, "bots.jsonl"), "utf8").trim().split("\n");
    const times: number[] = lines.flatMap((line) => JSON.parse(line).ms).sort((a, b) => a - b);
    return { median: times[times.length >> 1], summary: value };
  });
}

export async function benchSandbox(): Promise<void> {
  const flags = ["--games", 2, "--max-rounds", sized(30, 4), "--concurrency", 1, "--clock-kind", "wall"];
  for (const engine of [`course,dir=${EXAMPLES}course`, `module,sandbox=on,path=${EXAMPLES}bot.mjs`]) {
    const added: number[] = [];
    for (let round = 0; round < ROUNDS; round++)
      added.push((await play(engine, ...flags)).median - (await play(engine, ...flags, "--no-sandbox")).median);
    console.log(`${engine.split(",")[0]}: the sandbox adds ${spread(added, 1)} ms to a move`);
  }
}

/** A bot that needs about half of its clock plays on a quiet machine, and then on a very busy one. */
export function benchLoad(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const dir = join(folder, "thinker");
    const example = readFileSync(join(EXAMPLES, "course/homework3.py"), "utf8");
    mkdirSync(dir);
    writeFileSync(join(dir, "homework3.py"), `import time\nwhile time.process_time() < 0.08: pass\n${example}`);
    const flags = ["--games", gamesOr(4), "--max-rounds", sized(12, 3), "--clock", 2, "--time-margin", 0];
    for (const isBusy of [false, true]) {
      const count = isBusy ? LOAD_PER_CORE * availableParallelism() : 0;
      const load = Array.from({ length: count }, () => spawn(process.execPath, ["-e", "for (;;);"]));
      try {
        for (const kind of ["cpu", "wall"]) {
          const { median, summary } = await play(
            `course,dir=${dir}`,
            ...flags,
            "--clock-kind",
            kind,
            "--concurrency",
            isBusy ? 4 : 1,
          );
          console.log(
            `${isBusy ? "busy" : "quiet"}, ${kind}: ${median} ms a move, ${summary.forfeits} of ${summary.games} games lost on time`,
          );
        }
      } finally {
        for (const child of load) child.kill();
      }
    }
  });
}
