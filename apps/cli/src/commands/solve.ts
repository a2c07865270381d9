import { solve } from "@halma/ai";
import { DEFAULT_LIMITS } from "@halma/ai/analysis";
import { toSolutionReport } from "@halma/analysis/reports";
import { seatName } from "@halma/core";
import { plural } from "@halma/core/errors";
import { readKnowledge } from "@halma/runner/engine-files";
import { type Command, catchInterrupt, defineCommand } from "../command.js";
import { ENGINE_FILE_FLAGS, JSON_FLAG, wholeFlag } from "../flags.js";
import { paragraph, printNotice, printResult } from "../output.js";
import { POSITION_FLAGS, readPosition } from "../position-input.js";

export const solveCommand: Command = defineCommand({
  name: "solve",
  describe: "Find a short way home while the others stand still",
  examples: [
    ["Across an empty board", "halma solve --variant 8x8 --alone"],
    ["The rest of a race", "halma solve --file game.hgn --ply 120"],
  ],
  options: {
    ...POSITION_FLAGS,
    movetime: wholeFlag("movetime", `Milliseconds to search; ${DEFAULT_LIMITS.solve.movetime} if no limit is given`),
    nodes: wholeFlag("nodes", "Positions to visit, for the same answer every time"),
    alone: { type: "boolean", describe: "Lift the others' pieces off the board" },
    net: ENGINE_FILE_FLAGS.net,
    json: JSON_FLAG,
  },
  async handler(args) {
    const position = await readPosition(args);
    const { movetime, nodes, alone } = args;
    const { network } = readKnowledge(args, position.variant);
    if (position.places) printNotice(`The game is over. This is how ${seatName(position.turn)} could have gone on.`);
    const solution = await solve(position, {
      ...{ movetime, nodes, alone, network, signal: catchInterrupt() },
      onUpdate: ({ moves }) => process.stderr.isTTY && printNotice(`Found a way in ${moves?.length}…`),
    });
    const report = toSolutionReport(solution);
    const { moves } = report;
    const seat = seatName(position.turn);
    printResult(args.json, report, () => {
      if (!moves)
        return `No way for ${seat}: ${solution.reason}.${alone ? "" : " --alone lifts the others off the board."}`;
      const breach = solution.breaks
        ? ` This way breaks the ${solution.breaks}: ${seat} would be out before the end.`
        : "";
      const claim = solution.proven ? "and no way is shorter" : "and a shorter way may exist";
      return `${seat} gets home in ${plural(moves.length, "move")}, ${claim}.${breach}\n${paragraph(moves, "  ")}`.trimEnd();
    });
  },
});
