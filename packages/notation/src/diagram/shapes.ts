import { fileOf, goalOf, homeOf, rankOf, type Seat, type Square, type Variant } from "@halma/core";
import { cornerOf, rotate, seatsOf } from "@halma/core/internal";

/** A square's side in the coordinates of every shape here. */
export const CELL = 100;

/** By seat. Hues from Okabe and Ito's palette for colour-blind readers, spread apart in lightness too. */
export const SEAT_COLOURS: readonly { readonly fill: string; readonly edge: string; readonly mark: string }[] = [
  { fill: "#d5451b", edge: "#5c1704", mark: "#fff" },
  { fill: "#1465b0", edge: "#06264a", mark: "#fff" },
  { fill: "#f5cf35", edge: "#5e4700", mark: "#3d2e00" },
  { fill: "#22a884", edge: "#04402f", mark: "#fff" },
];

export const PAWN_PATH =
  "M50 9a15 15 0 0 1 9.5 26.6c1.5 16 7 31 17.5 43.4q5 9-5 10.5q-22 3-44 0q-10-1.5-5-10.5c10.5-12.4 16-27.4 17.5-43.4A15 15 0 0 1 50 9z";

/** By seat: a dot, a triangle, a square and a cross on the pawn's body, so that colour is never the only sign. */
export const SEAT_MARKS: readonly string[] = [
  "M42 70a8 8 0 1 0 16 0a8 8 0 1 0-16 0z",
  "M50 60l10.5 18h-21z",
  "M42.5 63h15v15h-15z",
  "M47 61h6v6.5h6.5v6H53V80h-6v-6.5h-6.5v-6H47z",
];

/** Where a square is drawn, in columns from the left and rows from the top, with one seat's home bottom left. */
export function viewOf(variant: Variant, orientation: Seat, square: Square): [column: number, row: number] {
  const turned = rotate(variant.size, square, -cornerOf(variant, orientation));
  return [fileOf(turned), variant.size - 1 - rankOf(turned)];
}

export function isDarkSquare(square: Square): boolean {
  return (fileOf(square) + rankOf(square)) % 2 === 0;
}

export interface CampShape {
  /** The seat whose colour it takes: the one that starts there, or else the one that must fill it. */
  readonly seat: Seat;
  readonly area: string;
  readonly outline: string;
}

export function campShapes(variant: Variant, orientation: Seat): CampShape[] {
  const homes = seatsOf(variant).map((seat) => ({ seat, squares: homeOf(variant, seat) }));
  const emptyGoals = seatsOf(variant)
    .map((seat) => ({ seat, squares: goalOf(variant, seat) }))
    .filter((goal) => homes.every((home) => home.squares[0] !== goal.squares[0]));
  return [...homes, ...emptyGoals].map(({ seat, squares }) => {
    const cells = squares.map((square) => viewOf(variant, orientation, square));
    const area = cells.map(([x, y]) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h-${CELL}z`).join("");
    return { seat, area, outline: outlineOf(cells, variant.size) };
  });
}

/** The sides of the cells that face the open board. */
function outlineOf(cells: readonly [number, number][], size: number): string {
  const isOpen = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < size && y < size && !cells.some((cell) => cell[0] === x && cell[1] === y);
  const side = (x: number, y: number, along: "h" | "v"): string => `M${x * CELL} ${y * CELL}${along}${CELL}`;
  return cells
    .flatMap(([x, y]) => [
      isOpen(x, y - 1) ? side(x, y, "h") : "",
      isOpen(x, y + 1) ? side(x, y + 1, "h") : "",
      isOpen(x - 1, y) ? side(x, y, "v") : "",
      isOpen(x + 1, y) ? side(x + 1, y, "v") : "",
    ])
    .join("");
}

/** The centres of a path's squares, as an SVG `points` list. */
export function pathPoints(variant: Variant, orientation: Seat, path: readonly Square[]): string {
  return path.map((square) => viewOf(variant, orientation, square).map((at) => (at + 0.5) * CELL)).join(" ");
}

/** The labels below the columns, from the left, and beside the rows, from the top. */
export function edgeLabels(variant: Variant, orientation: Seat): { columns: string[]; rows: string[] } {
  const files = [..."abcdefghijklmnop".slice(0, variant.size)];
  const ranks = files.map((_, rank) => String(rank + 1));
  const edges = [files, ranks.toReversed(), files.toReversed(), ranks];
  const corner = cornerOf(variant, orientation);
  return { columns: edges[corner], rows: edges[(corner + 1) % 4] };
}
