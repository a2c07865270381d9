import { type Square, squareName, type Variant } from "@halma/core";
import { createError, quote } from "@halma/core/errors";
import { FILE_PATTERN, topologyOf } from "@halma/core/topology";
import { parseSquare } from "../move.js";

/** An arrow along its squares, or a ring on a single one. */
export interface Shape {
  readonly path: readonly Square[];
  readonly colour: string;
}

/** Texts such as `a1-c3-e5` and `d4:red`: a list, or one text with spaces or commas between. */
export type ShapeTexts = string | readonly string[];

export const SHAPE_COLOURS: Readonly<Record<string, string>> = {
  green: "#17753a",
  red: "#b3141c",
  blue: "#0b3a8c",
  yellow: "#d98200",
};

const SQUARE = `${FILE_PATTERN}\\d+`;
const SHAPE = new RegExp(`^(${SQUARE}(?:-${SQUARE})*)(?::(green|red|blue|yellow))?$`);

export const isRing = ({ path }: Shape): boolean => path.length === 1;

export const isOnBoard = (path: readonly Square[], variant: Variant): boolean =>
  path.every((square) => topologyOf(variant).has(square));

export function parseShapes(given: ShapeTexts, variant: Variant): Shape[] {
  return (String(given).match(/[^\s,]+/g) ?? []).map((text) => {
    const match = SHAPE.exec(text.toLowerCase());
    const path = match?.[1].split("-").map(parseSquare);
    if (!match && /:(?!(green|red|blue|yellow)$)/i.test(text))
      throw createError(
        "bad-shape",
        `the colours are green, red, blue and yellow, as in d4:red, unlike ${quote(text)}`,
      );
    if (path && isOnBoard(path, variant)) return { path, colour: match?.[2] ?? "green" };
    throw createError(
      "bad-shape",
      `an arrow or a mark is squares of the board, like a1-c3 or d4:red, not ${quote(text)}`,
    );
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
