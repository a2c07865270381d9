import { plural } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import { nameOfFile, recordsIn } from "@halma/node/text-file";
import { formatPosition } from "@halma/notation";
import { type Command, defineCommand } from "../command.js";
import { JSON_FLAG } from "../flags.js";
import { describeState, print, printResult } from "../output.js";
import { RECORDS_VARIANT_FLAG } from "../position-input.js";

export const validateCommand: Command = defineCommand({
  name: "validate",
  describe: "Replay every game in files of records",
  examples: [["Check some files", "halma validate club/*.hgn"]],
  operands: { usage: "FILE…", describe: "- is standard input" },
  options: { variant: RECORDS_VARIANT_FLAG, json: JSON_FLAG },
  async handler({ variant, json }, files) {
    if (files.length === 0) refuse("name at least one file of records, or - for standard input");
    const games: object[] = [];
    let total = 0;
    for (const file of files) {
      await attributeTo(nameOfFile(file), async () => {
        let number = 0;
        for await (const { game, tags } of recordsIn(file, variant)) {
          const { position, ply: plies } = game.current;
          const { places, variant: found } = position;
          const result = tags.get("Result");
          number++;
          const state = describeState(position) + (places || result === "*" ? "" : `, recorded as ${result}`);
          if (json) games.push({ variant: found.name, plies, position: formatPosition(position), places, result });
          else print(`${nameOfFile(file)}, game ${number}: ${found.name}, ${plural(plies, "move")}, ${state}`);
        }
        total += number;
      });
    }
    printResult(json, { games }, () => `${plural(total, "game")}, every move legal`);
  },
});
