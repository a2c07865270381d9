import { fileOf, rankOf, type Seat, type Square, type Variant } from "@halma/core";
import { fileName, type Point, type Topology, topologyOf } from "@halma/core/topology";

/** A square's side in the coordinates of every drawing. */
export const CELL = 100;

export function isDarkSquare(square: Square): boolean {
  return (fileOf(square) + rankOf(square)) % 2 === 0;
}

export interface CampShape {
  /** The seat whose colour it takes: the one that starts there, or else the one that must fill it. */
  readonly seat: Seat;
  /** SVG paths. */
  readonly area: string;
  readonly outline: string;
}

/** Where everything on a board is drawn for the player in one seat. Every renderer works from this. */
export class Layout {
  readonly width: number;
  readonly height: number;
  /** The squares from the top, and in each row from the left. */
  readonly rows: readonly (readonly Square[])[];
  readonly camps: readonly CampShape[];
  /** Below the columns, from the left, and beside the rows, from the top. */
  readonly labels: { readonly columns: readonly string[]; readonly rows: readonly string[] };
  private readonly centres: ReadonlyMap<Square, Point>;

  constructor(topology: Topology, orientation: Seat) {
    this.centres = new Map(
      topology.squares.map((square) => {
        const [x, y] = topology.pointOf(orientation, square);
        return [square, [x * CELL, y * CELL]];
      }),
    );
    const points = [...this.centres.values()];
    this.width = Math.max(...points.map(([x]) => x)) + CELL / 2;
    this.height = Math.max(...points.map(([, y]) => y)) + CELL / 2;
    const heights = [...new Set(points.map(([, y]) => y))].sort((a, b) => a - b);
    const fromLeft = topology.squares.toSorted((a, b) => this.centreOf(a)[0] - this.centreOf(b)[0]);
    this.rows = heights.map((y) => fromLeft.filter((square) => this.centreOf(square)[1] === y));
    const [topRow, secondRow] = this.rows;
    this.labels = {
      columns: topRow.map((square, column) => sharedLabel(square, secondRow[column])),
      rows: this.rows.map(([first, second]) => sharedLabel(first, second)),
    };
    this.camps = campsOf(topology).map(({ seat, squares }) => ({
      seat,
      area: this.areaOf(squares),
      outline: this.outlineOf(squares),
    }));
  }

  centreOf(square: Square): Point {
    return this.centres.get(square) ?? [0, 0];
  }

  /** The top left corner of the square's cell. */
  cornerOf(square: Square): Point {
    const [x, y] = this.centreOf(square);
    return [x - CELL / 2, y - CELL / 2];
  }

  /** The centres of a path's squares, as an SVG `points` list. */
  pointsOf(path: readonly Square[]): string {
    return path.map((square) => this.centreOf(square)).join(" ");
  }

  /** An SVG path that covers these squares. */
  areaOf(squares: readonly Square[]): string {
    return squares.map((square) => `M${this.cornerOf(square).join(" ")}h${CELL}v${CELL}h-${CELL}z`).join("");
  }

  /** The sides of a camp's cells that face the open board. */
  private outlineOf(squares: readonly Square[]): string {
    const corners = squares.map((square) => this.cornerOf(square));
    const isOpen = (x: number, y: number): boolean => {
      const isOnBoard = x >= 0 && y >= 0 && x < this.width && y < this.height;
      return isOnBoard && !corners.some((corner) => corner[0] === x && corner[1] === y);
    };
    const sides = corners.flatMap(([x, y]) => [
      isOpen(x, y - CELL) ? `M${x} ${y}h${CELL}` : "",
      isOpen(x, y + CELL) ? `M${x} ${y + CELL}h${CELL}` : "",
      isOpen(x - CELL, y) ? `M${x} ${y}v${CELL}` : "",
      isOpen(x + CELL, y) ? `M${x + CELL} ${y}v${CELL}` : "",
    ]);
    return sides.join("");
  }
}

/** The name of the file or the rank that two squares have in common. */
function sharedLabel(a: Square, b: Square): string {
  return fileOf(a) === fileOf(b) ? fileName(fileOf(a)) : String(rankOf(a) + 1);
}

/** Each home, and each goal that is nobody's home. */
function campsOf({ homes, goals }: Topology): { seat: Seat; squares: readonly Square[] }[] {
  const withSeat = (squares: readonly Square[], seat: Seat) => ({ seat, squares });
  const emptyGoals = goals.map(withSeat).filter(({ squares }) => homes.every((home) => home[0] !== squares[0]));
  return [...homes.map(withSeat), ...emptyGoals];
}

const cache = new WeakMap<Topology, Layout[]>();

export function layoutOf(variant: Variant, orientation: Seat): Layout {
  const topology = topologyOf(variant);
  const layouts = cache.get(topology) ?? [];
  cache.set(topology, layouts);
  layouts[orientation] ??= new Layout(topology, orientation);
  return layouts[orientation];
}
