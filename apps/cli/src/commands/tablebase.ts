import { plural } from "@halma/core/errors";
import { ALL_CORES } from "@halma/node/threads";
import { type Command, defineCommand } from "../command.js";
import { JSON_FLAG, textFlag, threadsFlag } from "../flags.js";
import { printResult, table } from "../output.js";
import { VARIANT_FLAG } from "../position-input.js";
import type { Solved } from "../tablebase/solve.js";

export const tablebaseCommand: Command = defineCommand({
  name: "tablebase",
  describe: "Solve a small game for two, from every position",
  examples: [
    ["Who wins on the smallest board?", "halma tablebase --variant 8x8:size=4:camp=2-1:win=full --out tiny.table"],
  ],
  options: {
    variant: VARIANT_FLAG,
    out: textFlag("out", "The table's file, for --tablebase; with it a long solve can be resumed"),
    concurrency: threadsFlag("Threads"),
    json: JSON_FLAG,
  },
  required: ["variant"],
  async handler({ variant, out, concurrency = ALL_CORES, json }) {
    const { solveVariant } = await import("../tablebase/solve.js");
    const solved = await solveVariant({ variant, out, concurrency });
    if (solved) printResult(json, solved, () => `${variant.name}: ${describeSolved(solved)}`);
  },
});

function describeSolved({ winner, plies, open, wins, losses, draws }: Solved): string {
  const moves = plies === null ? "" : `${plural(Math.ceil(plies / 2), "round")} (${plies} plies)`;
  const start = winner ? `${winner} wins from the start, in ${moves}.` : "neither seat can force a win from the start.";
  const rows = Object.entries({ "A wins": wins, "B wins": losses, Neither: draws }).map(([name, count]) => [
    name,
    count.toLocaleString("en"),
    `${((100 * count) / open).toFixed(2)}%`,
  ]);
  return `${start}\n\nOf the ${plural(open, "open position")} with A to move:\n${table(rows, "l")}`;
}
