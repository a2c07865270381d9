import { extname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Game, type GameNode, seatName } from "@halma/core";
import { quote } from "@halma/core/errors";
import { seatsOf } from "@halma/core/rules";
import { attributeTo, causeOf, refuse } from "@halma/node/failure";
import { replaceFile } from "@halma/node/files";
import { renderSvg, type SvgOptions } from "@halma/notation";
import { DIAGRAM_TITLE, formatShapes, parseShapes, pictureSize, shapesOf } from "@halma/notation/diagram";
import type { RenderedImage } from "@resvg/resvg-js";
import { type Command, defineCommand } from "../command.js";
import { choiceFlag, listFlag, outFlag, textFlag, wholeFlag } from "../flags.js";
import { print, printNotice } from "../output.js";
import { POSITION_FLAGS, readFreePosition, readGame } from "../position-input.js";

/** The build puts it beside the command, so that labels look the same on every machine, and on one that has no fonts. */
const FONT_FILE = fileURLToPath(new URL("Roboto_400Regular.ttf", import.meta.url));

/** Draws an SVG document at its own size. */
export async function rasterise(svg: string, background?: string): Promise<RenderedImage> {
  const { Resvg } = await import("@resvg/resvg-js").catch((error) =>
    refuse(`PNG and GIF need the optional package @resvg/resvg-js, and SVG does not (${causeOf(error)})`),
  );
  const font = { loadSystemFonts: false, fontFiles: [FONT_FILE], sansSerifFamily: "Roboto" };
  return new Resvg(svg, { font, background }).render();
}

type Format = "svg" | "animated-svg" | "png" | "gif";

const MAX_PNG_SIDE = 4096;

function formatOf(out: string | undefined, isAnimated: boolean | undefined): Format {
  const extension = extname(out ?? "").toLowerCase();
  if (/^\.(jpe?g|webp|avif|apng|bmp|tiff?|pdf|mp4|webm)$/.test(extension))
    refuse(`render writes SVG, PNG or GIF, so ${out} should end in .svg, .png or .gif`);
  if (extension === ".png") return isAnimated ? refuse("a PNG is still; --animate needs a .gif or an .svg") : "png";
  if (extension === ".gif") return "gif";
  return isAnimated ? "animated-svg" : "svg";
}

/** The last position of a line, with its own arrows and rings as well as those asked for. */
function stillOf(line: readonly GameNode[], options: SvgOptions): string {
  const node = line[line.length - 1];
  const { arrows, marks } = formatShapes(shapesOf(node));
  const shapes = { arrows: arrows.concat(options.arrows ?? []), marks: marks.concat(options.marks ?? []) };
  return renderSvg(node.position, { ...options, ...shapes, lastMove: node.move });
}

async function pixelsOf(svg: string): Promise<Uint8Array> {
  // The rasteriser's memory is given back only between turns of the event loop.
  await setImmediate();
  return (await rasterise(svg, "white")).pixels;
}

async function draw(format: Format, line: readonly GameNode[], options: SvgOptions): Promise<string | Uint8Array> {
  if (format === "svg") return stillOf(line, options);
  if (format === "png") return (await rasterise(stillOf(line, options))).asPng();
  const { renderAnimatedSvg, renderGif } = await import("@halma/notation/animation");
  return format === "gif" ? renderGif(line, { ...options, rasterise: pixelsOf }) : renderAnimatedSvg(line, options);
}

export const renderCommand: Command = defineCommand({
  name: "render",
  describe: "Draw a position, or animate a game, as SVG, PNG or GIF",
  examples: [
    ["The start for four", "halma render --variant 4p --out start.svg"],
    ["A move and its path", "halma render --file game.hgn --ply 30 --out move.svg"],
    ["A game, hop by hop", 'halma render --variant 8x8 --moves "b1-d3 g8-e6 a1-c3-e3" --out game.gif'],
    [
      "A teaching diagram",
      "halma render --diagram --variant 8x8 --position 8/8/8/8/3B4/8/1A6/A7 --arrows a1-c3-e5 --out ladder.png",
    ],
  ],
  options: {
    ...POSITION_FLAGS,
    out: outFlag("The .svg, .png or .gif to write; by default SVG on standard output"),
    animate: { type: "boolean", describe: "Make an SVG play the moves, as a GIF does" },
    diagram: { type: "boolean", describe: "Draw any number of pieces, with no rules and no game" },
    arrows: listFlag("Arrows, as in a1-c3-e5 or b1-d3:red; also green, blue or yellow"),
    marks: listFlag("Rings, as in d4 or d4:blue"),
    orientation: textFlag("orientation", "The seat whose home is at the bottom"),
    pieces: choiceFlag("pieces", "pawns or discs", ["pawns", "discs"] as const),
    width: wholeFlag("width", "In pixels; by default the longer side has 640, and 480 for a GIF", 16, 16_384),
    coordinates: { type: "boolean", default: true, describe: "Label the edges; --no-coordinates does not" },
  },
  async handler(args) {
    const { out, width, coordinates, pieces, arrows, marks, diagram, orientation: letter = "A" } = args;
    const format = formatOf(out, args.animate);
    if (diagram && args.animate) refuse("a diagram has no moves to animate");
    const game = diagram ? new Game(await readFreePosition(args)) : (await readGame(args)).game;
    const { variant } = game.position;
    const widest = pictureSize(variant, { coordinates }, MAX_PNG_SIDE).width;
    if (format === "png" && width !== undefined && width > widest)
      refuse(`a PNG may be at most ${widest} pixels wide, not ${width}`);
    const seats = seatsOf(variant).map(seatName);
    const orientation = seats.indexOf(letter.toUpperCase());
    if (orientation < 0) refuse(`--orientation takes one of the seats ${seats.join(", ")}, not ${quote(letter)}`);
    await attributeTo("--arrows", () => parseShapes(arrows ?? [], variant));
    await attributeTo("--marks", () => parseShapes(marks ?? [], variant));
    const options = {
      orientation,
      width,
      coordinates,
      pieces,
      arrows,
      marks,
      ...(diagram && { title: DIAGRAM_TITLE }),
    };
    const picture = await draw(format, game.lineTo(game.current), options);
    if (out === undefined) return print(String(picture).trimEnd());
    await attributeTo(out, () => replaceFile(out, picture));
    printNotice(`Wrote ${out}`);
  },
});
