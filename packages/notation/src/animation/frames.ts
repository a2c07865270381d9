import type { GameNode, Position, Square } from "@halma/core";
import { createError } from "@halma/core/errors";
import { HOP_MILLISECONDS } from "../diagram/pieces.js";
import { type Shape, shapesOf } from "../diagram/shapes.js";
import { type SvgOptions, shapesIn } from "../diagram/svg.js";

const MAX_MOVES = 2000;

/** How long a frame stays once its move is made, in milliseconds. A GIF counts in tens. */
const MOVE = 600;
const START = 1000;
const WITH_SHAPES = 1800;
const END = 3000;

/** A moment of a game: the start, or a piece on one square of its move. */
export interface Frame {
  readonly position: Position;
  /** The squares that the moving piece has been on so far. */
  readonly trail: readonly Square[];
  readonly shapes: readonly Shape[];
  readonly milliseconds: number;
}

function framesOfNode(node: GameNode): Frame[] {
  const { position, move, parent } = node;
  const shapes = shapesOf(node);
  const trail = move?.kind === "move" ? move.path : [];
  const before = parent?.position ?? position;
  const hops = trail.slice(1, -1).map((landing, index): Frame => {
    const pieces = before.pieces.map((squares) => squares.map((square) => (square === trail[0] ? landing : square)));
    return {
      position: { ...before, pieces },
      trail: trail.slice(0, index + 2),
      shapes: [],
      milliseconds: HOP_MILLISECONDS,
    };
  });
  const pause = parent ? MOVE : START;
  return [...hops, { position, trail, shapes, milliseconds: shapes.length > 0 ? WITH_SHAPES : pause }];
}

/** A line of moves, hop by hop. The options' arrows and marks go on the last frame. */
export function framesOf(line: readonly GameNode[], options: SvgOptions): Frame[] {
  if (line.length - 1 > MAX_MOVES) {
    const [most, given] = [MAX_MOVES, line.length - 1].map((moves) => moves.toLocaleString("en"));
    throw createError("too-large", `an animation may have at most ${most} moves, not ${given}`);
  }
  const frames = line.flatMap(framesOfNode);
  const last = frames[frames.length - 1];
  return frames.with(-1, { ...last, shapes: [...last.shapes, ...shapesIn(options, last.position)], milliseconds: END });
}
