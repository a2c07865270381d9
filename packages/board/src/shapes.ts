import { HalmaError, type Square, squareName } from "@halma/core";
import { isSquareOf, quote } from "@halma/core/internal";
import { parseSquare } from "@halma/notation";

/** An arrow along its squares, or a mark on a single one. */
export interface Shape {
  readonly path: readonly Square[];
  readonly colour: string;
}

/** Reads `arrows` or `marks`: texts such as `a1-c3-e5` and `d4:red`, in a list or with spaces between. */
export function parseShapes(given: string | readonly string[] | null, size: number): Shape[] {
  return (String(given ?? "").match(/[^\s,]+/g) ?? []).map((text) => {
    const match = /^([a-p]\d+(?:-[a-p]\d+)*)(?::(green|red|blue|yellow))?$/.exec(text.toLowerCase());
    const path = match?.[1].split("-").map(parseSquare);
    if (path?.every((square) => isSquareOf(size, square))) return { path, colour: match?.[2] ?? "green" };
    throw new HalmaError(
      "bad-shape",
      `an arrow or a mark is squares of the board, like a1-c3 or d4:red, not ${quote(text)}`,
    );
  });
}

export function formatShape({ path, colour }: Shape): string {
  return path.map(squareName).join("-") + (colour === "green" ? "" : `:${colour}`);
}
