import { analyse } from "@halma/ai";
import { GreedyBot } from "@halma/ai/bots";
import { type Position, PRESET_NAMES, parseVariant, startPosition } from "@halma/core";
import { Board } from "@halma/core/movegen";
import { cases, chosen, sized } from "./options.js";
import { describeDelays, halma } from "./programs.js";

export async function benchSolver(): Promise<void> {
  for (const variant of chosen(["8x8", "10x10", "classic", "8x8:size=9:directions=6", "star"])) {
    const { value, ms } = await halma<{ moves: string[] }>(
      "solve",
      "--variant",
      variant,
      "--alone",
      "--movetime",
      sized(59_000, 1000),
    );
    console.log(`${variant}: ${value.moves.length} moves, in ${(ms / 1000).toFixed(0)} s`);
  }
}

function positionsOf(name: string): Position[] {
  const variant = parseVariant(name);
  const board = new Board(startPosition(variant));
  const bot = new GreedyBot(variant);
  const positions: Position[] = [];
  for (let ply = 0; !board.isOver && ply < 400; ply++) {
    if (ply % 7 === 0) positions.push(board.toPosition());
    board.make(bot.choose(board));
  }
  return positions;
}

const MOVETIME = 50;
const LONG_MOVETIME = sized(20_000, 50);

export async function benchLimits(): Promise<void> {
  const positions = cases(PRESET_NAMES.flatMap(positionsOf));
  const late: number[] = [];
  const stopping: number[] = [];
  for (const position of positions) {
    const started = performance.now();
    await analyse(position, { movetime: MOVETIME });
    late.push(Math.max(0, performance.now() - started - MOVETIME));
    const due = performance.now() + MOVETIME;
    await analyse(position, { movetime: 1e9, signal: AbortSignal.timeout(MOVETIME) });
    stopping.push(Math.max(0, performance.now() - due));
  }
  console.log(`answer after its time: ${describeDelays(late)}`);
  console.log(`stop after being told: ${describeDelays(stopping)}`);
  for (const name of cases(["classic", "classic:players=1"])) {
    const brief = await halma("analyse", "--variant", name, "--nodes", 1000);
    const long = await halma("analyse", "--variant", name, "--movetime", LONG_MOVETIME);
    console.log(
      `${name}: ${(long.peakMegabytes - brief.peakMegabytes).toFixed(0)} MB more after ${LONG_MOVETIME / 1000} s than after 1,000 nodes`,
    );
  }
}
