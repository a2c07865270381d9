import { writeFile } from "node:fs/promises";
import { seatName } from "@halma/core";
import { quote } from "@halma/core/errors";
import { seatsOf } from "@halma/core/rules";
import { renderSvg } from "@halma/notation";
import { type Command, defineCommand } from "../command.js";
import { refuse, within } from "../failure.js";
import { textFlag, wholeFlag } from "../flags.js";
import { print, tell } from "../output.js";
import { POSITION_FLAGS, readPosition } from "../position-input.js";

export const renderCommand: Command = defineCommand({
  name: "render",
  describe: "Draw a position as SVG",
  examples: [
    ["The start for four", "halma render --variant 4p --out start.svg"],
    ["A move and its path", "halma render --file game.hgn --ply 30 --out move.svg"],
  ],
  options: {
    ...POSITION_FLAGS,
    out: textFlag("out", "The file to write; by default standard output"),
    orientation: textFlag("orientation", "The seat whose home is at the bottom"),
    width: wholeFlag("width", "In pixels; by default 640", 16, 16_384),
    coordinates: { type: "boolean", default: true, describe: "Label the edges; --no-coordinates does not" },
  },
  async handler(args) {
    const { out, width, coordinates, orientation: letter = "A" } = args;
    if (out && /\.(png|jpe?g|gif|webp|pdf)$/i.test(out)) refuse(`render writes SVG, so ${out} should end in .svg`);
    const { position, move } = await readPosition(args);
    const seats = seatsOf(position.variant).map(seatName);
    const orientation = seats.indexOf(letter.toUpperCase());
    if (orientation < 0) refuse(`--orientation takes one of the seats ${seats.join(", ")}, not ${quote(letter)}`);
    const svg = renderSvg(position, { orientation, width, coordinates, lastMove: move });
    if (out === undefined || out === "-") return print(svg.trimEnd());
    await within(out, () => writeFile(out, svg));
    tell(`Wrote ${out}`);
  },
});
