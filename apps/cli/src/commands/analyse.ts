import { Analyser, DEFAULT_HASH, DEFAULT_LIMITS, MAX_HASH, MAX_THREADS } from "@halma/ai/analysis";
import { type AnalysisReport, toReport } from "@halma/analysis/reports";
import { type Position, seatName } from "@halma/core";
import { plural } from "@halma/core/errors";
import { seatsOf } from "@halma/core/rules";
import { helpersFor, readKnowledge } from "@halma/runner/engine-files";
import { type Command, catchInterrupt, defineCommand } from "../command.js";
import { DEFAULT_SEED, ENGINE_FILE_FLAGS, JSON_FLAG, SEED_FLAG, wholeFlag } from "../flags.js";
import { describeState, printResult, table } from "../output.js";
import { POSITION_FLAGS, readPosition } from "../position-input.js";

export const analyseCommand: Command = defineCommand({
  name: "analyse",
  aliases: ["analyze"],
  describe: "Find the best lines in a position",
  examples: [
    ["Three openings", "halma analyse --variant 8x8 --lines 3"],
    ["A position in a game", "halma analyse --file game.hgn --ply 40 --movetime 5000"],
  ],
  options: {
    ...POSITION_FLAGS,
    movetime: wholeFlag("movetime", `Milliseconds to think; ${DEFAULT_LIMITS.analyse.movetime} if no limit is given`),
    nodes: wholeFlag("nodes", "Positions to visit, for the same answer every time"),
    depth: wholeFlag("depth", "Moves to look ahead"),
    lines: wholeFlag("lines", "How many best lines; by default 1"),
    seed: SEED_FLAG,
    threads: wholeFlag(
      "threads",
      "For the one search; by default 1, which alone gives the same answer every time",
      1,
      MAX_THREADS,
    ),
    hash: wholeFlag("hash", `Megabytes for the search to remember in; by default ${DEFAULT_HASH}`, 1, MAX_HASH),
    ...ENGINE_FILE_FLAGS,
    json: JSON_FLAG,
  },
  async handler(args) {
    const position = await readPosition(args);
    const { movetime, nodes, depth, lines, seed = DEFAULT_SEED, hash } = args;
    const analyser = new Analyser(seed, {
      ...readKnowledge(args, position.variant),
      hash,
      helpers: helpersFor(args.threads),
    });
    const report = toReport(
      await analyser.analyse(position, { movetime, nodes, depth, lines, signal: catchInterrupt() }),
    );
    printResult(args.json, report, () => describeAnalysis(position, report));
  },
});

function describeAnalysis(position: Position, { best, depth, nodes, ms, dead, lines }: AnalysisReport): string {
  const state = `${position.variant.name}, ${describeState(position)}`;
  if (!best) return `${state}: the game is over`;
  if (dead) return `${state}: the position is dead. A piece is walled into a full goal, so nobody can ever finish.`;
  const seats = seatsOf(position.variant).map((seat) => `${seatName(seat)} wins`);
  const isAlone = seats.length === 1;
  const signed = { signDisplay: "exceptZero", minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;
  const rows = lines.map(({ lead, winChances, moves, finish, exact }) => [
    isAlone ? (-lead).toFixed(1) : lead.toLocaleString("en", signed),
    ...winChances.map((chance) => `${Math.round(100 * chance)}%`),
    moves.join(" ") + (finish ? `  (${finish.seat} finishes in ${finish.moves})` : exact ? "  (proved)" : ""),
  ]);
  return [
    `${state}. Depth ${depth}, ${plural(nodes, "node")}, ${ms} ms.`,
    table([[isAlone ? "Moves to go" : "Moves ahead", ...seats, "Line"], ...rows], `r${"r".repeat(seats.length)}l`),
    `Best move: ${best}`,
  ].join("\n\n");
}
