import type { AnalysisReport } from "@halma/analysis";
import { type Square, squareName, type Variant } from "@halma/core";
import { createError, quote } from "@halma/core/errors";
import { FILE_PATTERN, topologyOf } from "@halma/core/topology";
import { parseSquare } from "@halma/notation";
import { readLoneMove } from "@halma/notation/reading";

/** An arrow along its squares, or a mark on a single one. */
export interface Shape {
  readonly path: readonly Square[];
  readonly colour: string;
}

const SQUARE = `${FILE_PATTERN}\\d+`;
const SHAPE = new RegExp(`^(${SQUARE}(?:-${SQUARE})*)(?::(green|red|blue|yellow))?$`);

/** Reads `arrows` or `marks`: texts such as `a1-c3-e5` and `d4:red`, with spaces or commas between. */
export function parseShapes(given: string, variant: Variant): Shape[] {
  return (given.match(/[^\s,]+/g) ?? []).map((text) => {
    const match = SHAPE.exec(text.toLowerCase());
    const path = match?.[1].split("-").map(parseSquare);
    if (path?.every((square) => topologyOf(variant).has(square))) return { path, colour: match?.[2] ?? "green" };
    throw createError(
      "bad-shape",
      `an arrow or a mark is squares of the board, like a1-c3 or d4:red, not ${quote(text)}`,
    );
  });
}

export function formatShape({ path, colour }: Shape): string {
  return path.map(squareName).join("-") + (colour === "green" ? "" : `:${colour}`);
}

/** An arrow along a move that the engine gave as text. A pass has none. */
export function arrowsOfMove(text: string, colour: string): Shape[] {
  const { move } = readLoneMove(text);
  return move.kind === "move" ? [{ path: move.path, colour }] : [];
}

/** Arrows for the first moves of an analysis. The best is blue, and comes last so as to lie on top. */
export function bestArrows(report: AnalysisReport | undefined, otherColour: string): Shape[] {
  const lines = report?.lines ?? [];
  return lines.flatMap(({ moves }, rank) => arrowsOfMove(moves[0], rank === 0 ? "blue" : otherColour)).reverse();
}
