import { fileOf, goalOf, type Position, rankOf, squareAt, type Variant } from "@halma/core";

function directionsOf({ directions }: Variant): number[][] {
  const all = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x !== 0 || y !== 0);
  return all.filter(([x, y]) => directions === 8 || x * y === 0 || (directions === 6 && x * y < 0));
}

/** The rules at their plainest, to check the fast generator: "from to" and the fewest hops, for each legal move. */
export function plainMoves({ variant, pieces, turn }: Position): Map<string, number> {
  const goal = new Set(goalOf(variant, turn));
  const leaves = (from: number, to: number) => goal.has(from) && !goal.has(to);
  const moves = new Map<string, number>();
  for (const origin of pieces[turn]) {
    const occupied = new Set(pieces.flat().filter((square) => square !== origin));
    const ray = (from: number, [x, y]: number[]) =>
      Array.from({ length: 16 }, (_, step) => [fileOf(from) + x * (step + 1), rankOf(from) + y * (step + 1)])
        .filter((point) => point.every((at) => at >= 0 && at < variant.size))
        .map(([file, rank]) => squareAt(file, rank));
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
  return moves;
}
