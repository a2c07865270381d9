import { legalMoves, type PieceMove, type Position, pieceAt, type Square } from "@halma/core";
import { Board, nextHops } from "@halma/core/movegen";
import { moveAlong } from "@halma/core/rules";

/** By a piece's square, and then by each square that it can go to: the whole path there. */
export type Targets = ReadonlyMap<Square, ReadonlyMap<Square, readonly Square[]>>;

const cache = new WeakMap<Position, Targets>();

/** The targets of all the legal moves. */
export function targetsOf(position: Position): Targets {
  const known = cache.get(position);
  if (known) return known;
  const targets = new Map<Square, Map<Square, readonly Square[]>>();
  for (const move of legalMoves(position)) {
    if (move.kind === "move") targets.set(move.from, (targets.get(move.from) ?? new Map()).set(move.to, move.path));
  }
  cache.set(position, targets);
  return targets;
}

/** A position in which a person may move. */
export interface Playable {
  readonly position: Position;
  readonly targets: Targets;
}

/** The piece that a person has picked, and where it can go. */
export interface Selection {
  /** Its square, then the hops entered so far. */
  readonly path: readonly Square[];
  /** By square that it can go to next: the whole path there. */
  readonly targets: ReadonlyMap<Square, readonly Square[]>;
  /** The squares that one more jump reaches. */
  readonly hops: readonly Square[];
}

export function select({ position, targets }: Playable, path: readonly Square[]): Selection {
  const hops = nextHops(new Board(position), path);
  if (path.length === 1) return { path, hops, targets: targets.get(path[0]) ?? new Map() };
  return { path, hops, targets: new Map(hops.map((hop) => [hop, [...path, hop]])) };
}

/** What choosing a square leads to: another selection, none, or a move to try. With `byHops` a jump does not end the move. */
export function choose(
  playable: Playable,
  selection: Selection | null,
  square: Square,
  byHops: boolean,
): Selection | PieceMove | null {
  const { position } = playable;
  const owner = pieceAt(position, square);
  if (!selection) {
    if (owner === position.turn) return select(playable, [square]);
    // Trying to move a rival's piece gets the reason why not.
    return owner === null ? null : moveAlong([square, square]);
  }
  const { path, hops } = selection;
  const entered = path.indexOf(square);
  if (entered === path.length - 1) return path.length > 1 ? moveAlong(path) : null;
  if (entered >= 0) return select(playable, path.slice(0, entered + 1));
  if (owner === position.turn) return select(playable, [square]);
  if (!hops.includes(square) || !(byHops || path.length > 1)) return moveAlong([...path, square]);
  const onward = select(playable, [...path, square]);
  return onward.hops.every((hop) => path.includes(hop)) ? moveAlong(onward.path) : onward;
}
