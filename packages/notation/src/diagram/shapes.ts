// Arrows and rings, and the commands in comments that store them. PGN keeps data for programs inside comments, as in
// [%cal Gb1d3] and [%clk 0:01:30]. A record keeps them as they were written.
import { type GameNode, type Square, squareName, type Variant } from "@halma/core";
import { fail, quote } from "@halma/core/errors";
import { FILE_PATTERN, NO_SQUARE, squareNamed, topologyOf } from "@halma/core/topology";
import { parseSquare } from "../move.js";

/** An arrow along its squares, or a ring on a single one. */
export interface Shape {
  readonly path: readonly Square[];
  readonly colour: string;
}

export const SHAPE_COLOURS: Readonly<Record<string, string>> = {
  green: "#17753a",
  red: "#b3141c",
  blue: "#0b3a8c",
  yellow: "#d98200",
};

const SQUARE = `${FILE_PATTERN}\\d+`;
const SHAPE = new RegExp(`^(${SQUARE}(?:-${SQUARE})*)(?::(green|red|blue|yellow))?$`);

export const isRing = ({ path }: Shape): boolean => path.length === 1;

const isOnBoard = (path: readonly Square[], variant: Variant): boolean =>
  path.every((square) => topologyOf(variant).has(square));

/** Reads texts such as `a1-c3-e5` and `d4:red`: a list, or one text with spaces or commas between. */
export function parseShapes(given: string | readonly string[], variant: Variant): Shape[] {
  return (String(given).match(/[^\s,]+/g) ?? []).map((text) => {
    const match = SHAPE.exec(text.toLowerCase());
    const path = match?.[1].split("-").map(parseSquare);
    if (path && isOnBoard(path, variant)) return { path, colour: match?.[2] ?? "green" };
    if (!match && /:(?!(green|red|blue|yellow)$)/i.test(text))
      fail("bad-shape", `the colours are green, red, blue and yellow, as in d4:red, unlike ${quote(text)}`);
    return fail("bad-shape", `an arrow or a mark is squares of the board, like a1-c3 or d4:red, not ${quote(text)}`);
  });
}

export function formatShape({ path, colour }: Shape): string {
  return path.map(squareName).join("-") + (colour === "green" ? "" : `:${colour}`);
}

/** As the attributes of the element, and the options of `renderSvg`. */
export function formatShapes(shapes: readonly Shape[]): { arrows: string[]; marks: string[] } {
  return {
    arrows: shapes.filter((shape) => !isRing(shape)).map(formatShape),
    marks: shapes.filter(isRing).map(formatShape),
  };
}

/** Drawing the same shape again rubs it out, and drawing it in another colour recolours it. */
export function toggleShape(shapes: readonly Shape[], drawn: Shape): Shape[] {
  const old = shapes.find(({ path }) => String(path) === String(drawn.path));
  return [...shapes.filter((shape) => shape !== old), ...(old?.colour === drawn.colour ? [] : [drawn])];
}

/** The colours in a command. ChessBase also has orange and cyan, which get our nearest colours. */
const COLOURS: Readonly<Record<string, string>> = {
  g: "green",
  r: "red",
  b: "blue",
  y: "yellow",
  o: "yellow",
  c: "blue",
};

const SHAPE_COMMAND = /\[%c[as]l\b((?:[\s,]*[grbyoc](?:[a-z]\d+)+)*)[\s,]*\]/gi;
/** Any other command, or ChessBase's sign for a diagram. Arrows that cannot be read stay in sight, so that their author notices. */
const OTHER_COMMAND = /\[%(?!c[as]l\b)\w[^[\]]*\]|\[#\]/gi;

/** In a puzzle, marks a variation that is as right as the main line. */
export const ALTERNATIVE = "[%alt]";

/** Whether a puzzle takes this move. */
export const isSolution = (node: GameNode): boolean =>
  node === node.parent?.children[0] || node.comments.some((comment) => comment.toLowerCase().includes(ALTERNATIVE));

const commandsIn = (comments: readonly string[]): string[] =>
  comments.flatMap((comment) => [...(comment.match(SHAPE_COMMAND) ?? []), ...(comment.match(OTHER_COMMAND) ?? [])]);

/** The comments without their commands: what there is for people to read. */
export function textsOf(comments: readonly string[]): string[] {
  return comments
    .map((comment) => comment.replace(SHAPE_COMMAND, "").replace(OTHER_COMMAND, ""))
    .filter((text) => text.trim() !== "");
}

/** The arrows and rings of a move, or at the root those of the start. */
export function shapesOf({ comments, position }: GameNode): Shape[] {
  const shapes = new Map<string, Shape>();
  for (const [, list] of comments.join(" ").toLowerCase().matchAll(SHAPE_COMMAND)) {
    for (const [, letter, squares] of list.matchAll(/(\w)((?:[a-z]\d+)+)/g)) {
      const names = [...squares.matchAll(/(\D)(\d+)/g)];
      const path = names.map(([, file, rank]) => squareNamed(file, Number(rank)) ?? NO_SQUARE);
      // Lichess reads an arrow from a square to itself as a ring.
      if (isOnBoard(path, position.variant)) shapes.set(squares, { path: [...new Set(path)], colour: COLOURS[letter] });
    }
  }
  return [...shapes.values()];
}

/** Comments with other words, and the same commands. */
export function withText(comments: readonly string[], text: string): string[] {
  const commands = commandsIn(comments).join("");
  return [text, commands].filter((comment) => comment.trim() !== "");
}

/** Comments with other arrows and rings, and all else the same. */
export function withShapes(comments: readonly string[], shapes: readonly Shape[]): string[] {
  const word = ({ path, colour }: Shape): string => colour[0].toUpperCase() + path.map(squareName).join("");
  const command = (name: string, listed: readonly Shape[]): string =>
    listed.length > 0 ? `[%${name} ${listed.map(word).join()}]` : "";
  const arrows = shapes.filter((shape) => !isRing(shape));
  const commands = command("csl", shapes.filter(isRing)) + command("cal", arrows);
  const others = comments.map((comment) => comment.replace(SHAPE_COMMAND, ""));
  return [...others, commands].filter((comment) => comment.trim() !== "");
}
