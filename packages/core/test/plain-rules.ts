import { fileOf, goalOf, homeOf, type Position, rankOf, squareAt, type Variant } from "@halma/core";

function directionsOf({ directions }: Variant): number[][] {
  const all = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x !== 0 || y !== 0);
  return all.filter(([x, y]) => directions === 8 || x * y === 0 || (directions === 6 && x * y < 0));
}

function isOnBoard({ board, files, ranks }: Variant, [file, rank]: number[]): boolean {
  if (board === "square") return file >= 0 && rank >= 0 && file < files && rank < ranks;
  const centre = (ranks - 1) / 2;
  const cube = [file - centre, rank - centre, 2 * centre - file - rank];
  return cube.every((at) => at <= centre / 2) || cube.every((at) => at >= -centre / 2);
}

function underHomeRule({ variant, turn }: Position, moves: Map<string, number>): Map<string, number> {
  if (variant.homeRule === "off") return moves;
  const home = homeOf(variant, turn);
  const where = (test: (from: number, to: number) => boolean) =>
    [...moves].filter(([ends]) => test(...(ends.split(" ").map(Number) as [number, number])));
  const corner =
    [0, variant.files - 1]
      .flatMap((file) => [0, variant.ranks - 1].map((rank) => squareAt(file, rank)))
      .find((square) => home.includes(square)) ?? 0;
  const isNoNearer = (from: number, to: number) =>
    [fileOf, rankOf].every((axis) => Math.abs(axis(to) - axis(corner)) >= Math.abs(axis(from) - axis(corner)));
  const forced = [
    where((from, to) => home.includes(from) && !home.includes(to)),
    where((from, to) => home.includes(from) && isNoNearer(from, to)),
  ].find((some) => variant.homeRule === "forced-exit" && some.length > 0);
  return new Map(forced ?? where((from, to) => home.includes(from) || !home.includes(to)));
}

/** The rules at their plainest, to check the fast generator: "from to" and the fewest hops, for each legal move. */
export function plainMoves(position: Position): Map<string, number> {
  const { variant, pieces, turn } = position;
  const goal = new Set(goalOf(variant, turn));
  const leaves = (from: number, to: number) => goal.has(from) && !goal.has(to);
  const moves = new Map<string, number>();
  for (const origin of position.round <= variant.handicap[turn] ? [] : pieces[turn]) {
    const occupied = new Set(pieces.flat().filter((square) => square !== origin));
    const ray = (from: number, [x, y]: number[]) =>
      Array.from({ length: 16 }, (_, step) => [fileOf(from) + x * (step + 1), rankOf(from) + y * (step + 1)])
        .filter((point) => isOnBoard(variant, point))
        .map(([file, rank]) => squareAt(file, rank))
        .filter((_, index, squares) =>
          squares.slice(0, index + 1).every((square) => !variant.blocked.includes(square)),
        );
    const hops = new Map([[origin, 0]]);
    for (const [from, count] of hops) {
      for (const direction of directionsOf(variant)) {
        const squares = ray(from, direction);
        const gap = squares.findIndex((square) => occupied.has(square));
        const beyond = squares.slice(gap + 1, 2 * gap + 2);
        if (gap < 0 || (gap > 0 && variant.jump === "short") || beyond.length <= gap) continue;
        if (beyond.some((square) => occupied.has(square)) || hops.has(beyond[gap])) continue;
        if (variant.lock !== "hop" || !leaves(from, beyond[gap])) hops.set(beyond[gap], count + 1);
      }
    }
    for (const [step] of directionsOf(variant).map((direction) => ray(origin, direction))) {
      if (step !== undefined && !occupied.has(step)) hops.set(step, 1);
    }
    for (const [to, count] of hops) {
      if (to !== origin && (variant.lock === "off" || !leaves(origin, to))) moves.set(`${origin} ${to}`, count);
    }
  }
  return underHomeRule(position, moves);
}
