import type { TournamentSummary } from "@halma/tournament";
import { baseline, ROUNDS, sized } from "./options.js";
import { askBaseline, halma, inScratchFolder, spread, type Timed } from "./programs.js";

const DEPTH = sized(5, 1);

/** Ours and the baseline take turns, so that both meet the same load on the machine. */
export async function benchPerft(): Promise<void> {
  const ratios: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const native = askBaseline(baseline(), `go perft ${DEPTH}`);
    const { nodes, ms } = (await halma<{ nodes: number; ms: number }>("perft", "--depth", DEPTH)).value;
    if (nodes !== native.nodes) throw new Error(`the counts differ: ${nodes} and the baseline's ${native.nodes}`);
    console.log(`ours ${ms.toFixed(0)} ms, baseline ${native.ms.toFixed(0)} ms`);
    ratios.push(native.ms / ms);
  }
  console.log(`perft ${DEPTH} on classic, speed against the baseline: ${spread(ratios, 2)}`);
}

/** Through the published entry, as a user's program would be. */
export async function benchMutableBoard(): Promise<void> {
  const core: typeof import("@halma/core") = await import(new URL("../../dist/lib/core.js", import.meta.url).href);
  const start = core.startPosition(core.parseVariant("classic"));
  const board = new core.MutableBoard(start);
  const buffers = Array.from({ length: DEPTH + 1 }, () => board.createMoveBuffer());
  function count(depth: number): number {
    const moves = buffers[depth];
    const length = board.generateMoves(moves);
    if (depth === 1) return length;
    let total = 0;
    for (let index = 0; index < length; index++) {
      board.make(moves[index]);
      total += count(depth - 1);
      board.unmake();
    }
    return total;
  }
  const ratios: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const started = performance.now();
    const expected = core.perft(start, DEPTH);
    const between = performance.now();
    if (count(DEPTH) !== expected) throw new Error("the counts differ");
    ratios.push((between - started) / (performance.now() - between));
  }
  console.log(`perft ${DEPTH} on classic over MutableBoard, speed against the built-in one: ${spread(ratios, 2)}`);
}

function greedyRun(variant: string, games: number, threads: number, out: string): Promise<Timed<TournamentSummary>> {
  const engines = ["--engine", "greedy", "--engine", "greedy"];
  return halma(
    "tournament",
    "--variant",
    variant,
    ...engines,
    "--games",
    games,
    "--concurrency",
    threads,
    "--out",
    out,
  );
}

const GREEDY_GAMES = sized(24_000, 2);

export async function benchRunner(): Promise<void> {
  const figures: Record<string, number[]> = {};
  for (let round = 0; round < ROUNDS; round++) {
    const native = askBaseline(baseline(), "go greedy 5000000");
    const one = await inScratchFolder((out) => greedyRun("classic", GREEDY_GAMES, 1, out));
    const two = await inScratchFolder((out) => greedyRun("classic", GREEDY_GAMES, 2, out));
    const halves = await Promise.all(
      [0, 1].map(() => inScratchFolder((out) => greedyRun("classic", GREEDY_GAMES / 2, 1, out))),
    );
    const measured = {
      "games a second, one thread": (1000 * GREEDY_GAMES) / one.ms,
      "games a second, two threads": (1000 * GREEDY_GAMES) / two.ms,
      "moves a second against the baseline, one thread": one.value.moves / one.ms / (native.nodes / native.ms),
      "two threads against one": one.ms / two.ms,
      "two threads against two processes": Math.max(...halves.map(({ ms }) => ms)) / two.ms,
    };
    for (const [name, figure] of Object.entries(measured)) figures[name] = [...(figures[name] ?? []), figure];
  }
  for (const [name, values] of Object.entries(figures))
    console.log(`${name}: ${spread(values, values[0] > 10 ? 0 : 2)}`);
}

export async function benchMemory(): Promise<void> {
  const peaks: number[][] = [];
  for (const games of sized([100_000, 1_000_000], [2, 20])) {
    await inScratchFolder(async (out) => {
      const run = (await greedyRun("8x8", games, 2, out)).peakMegabytes;
      const report = (await halma("report", out)).peakMegabytes;
      console.log(
        `${games} games of 8x8: the run peaks at ${run.toFixed(0)} MB, its report at ${report.toFixed(0)} MB`,
      );
      peaks.push([run, report]);
    });
  }
  const [run, report] = peaks[1].map((peak, index) => (peak / peaks[0][index]).toFixed(2));
  console.log(`ten times the games: ${run} times the memory for the run, ${report} for its report`);
}
