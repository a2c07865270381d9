import { legalMoves } from "@halma/core";
import { plural } from "@halma/core/errors";
import { formatDiagram, formatMove, formatPosition } from "@halma/notation";
import { type Command, defineCommand } from "../command.js";
import { JSON_FLAG } from "../flags.js";
import { describeState, paragraph, printResult } from "../output.js";
import { POSITION_FLAGS, readPosition } from "../position-input.js";

export const movesCommand: Command = defineCommand({
  name: "moves",
  describe: "Show a position and its legal moves",
  examples: [
    ["After two moves", 'halma moves --variant 8x8 --moves "b1-d3 g8-e6"'],
    ["In a record", "halma moves --file game.hgn --ply 20"],
  ],
  options: { ...POSITION_FLAGS, json: JSON_FLAG },
  async handler(args) {
    const position = await readPosition(args);
    const { variant, places } = position;
    const moves = legalMoves(position).map(formatMove);
    const text = formatPosition(position);
    printResult(args.json, { variant: variant.name, position: text, places, moves }, () => {
      const heading = `${formatDiagram(position)}\n\n${text}\n${variant.name}, ${describeState(position)}`;
      return places ? heading : `${heading}, ${plural(moves.length, "legal move")}:\n${paragraph(moves, "  ")}`;
    });
  },
});
