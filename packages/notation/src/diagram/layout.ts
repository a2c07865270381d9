import { fileOf, rankOf, type Seat, type Square, squareAt, type Variant } from "@halma/core";
import { DIRECTIONS, fileName, NO_SQUARE, type Point, type Topology, topologyOf } from "@halma/core/topology";

/** A square's side in the coordinates of every drawing. */
export const CELL = 100;

export function isDarkSquare(square: Square): boolean {
  return (fileOf(square) + rankOf(square)) % 2 === 0;
}

/** The radius of a hole of the star. */
export const HOLE_RADIUS = 22;

/** The radius of a ring that marks a square. */
export const RING_RADIUS = 44;

/** How much of the line between two holes is left out at each end. */
const LINE_GAP = 0.3;
/** How far a label of the star stands from the last hole of its line, in steps. */
const LABEL_STEPS = 0.76;

export interface Label {
  readonly text: string;
  readonly at: Point;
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
  /** Whether it has holes in a round board, rather than squares. */
  readonly isStar: boolean;
  /** Of the drawing. */
  readonly width: number;
  readonly height: number;
  /** The squares from the top, and in each row from the left, with the blocked ones. */
  readonly rows: readonly (readonly Square[])[];
  /** SVG paths: the blocked squares, and a hatching over them. */
  readonly blocked: { readonly area: string; readonly hatching: string };
  readonly camps: readonly CampShape[];
  /** Below the columns, from the left, and beside the rows, from the top. The star has none. */
  readonly labels: { readonly columns: readonly string[]; readonly rows: readonly string[] };
  /** The star's, which stand on its board at the end of each rank and file. */
  readonly innerLabels: readonly Label[];
  /** An SVG path that shows which ways lead, unless all eight do. */
  readonly lines: string;
  private readonly centres: ReadonlyMap<Square, Point>;

  constructor(variant: Variant, orientation: Seat) {
    const topology = topologyOf(variant);
    this.isStar = variant.board === "star";
    const squares = topology.ranks.flat();
    this.centres = new Map(squares.map((square) => [square, scaled(topology.pointOf(orientation, square))]));
    [this.width, this.height] = scaled(topology.shape.extent);
    const heights = [...new Set(Array.from(this.centres.values(), ([, y]) => y))].sort((a, b) => a - b);
    const fromLeft = squares.toSorted((a, b) => this.centreOf(a)[0] - this.centreOf(b)[0]);
    this.rows = heights.map((y) => fromLeft.filter((square) => this.centreOf(square)[1] === y));
    const hatchingOf = (square: Square): string => `M${this.cornerOf(square)}m0 50l50-50m50 0l-100 100m50 0l50-50`;
    this.blocked = { area: this.areaOf(variant.blocked), hatching: variant.blocked.map(hatchingOf).join("") };
    this.labels = this.isStar ? { columns: [], rows: [] } : edgeLabelsOf(this.rows);
    this.innerLabels = this.isStar ? innerLabelsOf(topology, orientation) : [];
    this.lines = variant.directions < DIRECTIONS.length ? this.linesOf(topology, variant.directions) : "";
    this.camps = campsOf(topology).map(({ seat, squares }) =>
      this.isStar
        ? { seat, area: this.triangleOf(squares), outline: "" }
        : { seat, area: this.areaOf(squares), outline: this.outlineOf(squares) },
    );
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

  /** The dots of a trail, as an SVG path that needs a round cap. */
  stopsOf(path: readonly Square[]): string {
    return path.map((square) => `M${this.centreOf(square)}h0`).join("");
  }

  /** An arrow along two or more squares: its shaft as an SVG `points` list, and its head as one too. */
  arrowOf(path: readonly Square[]): { shaft: string; head: string } {
    const [[fromX, fromY], [x, y]] = path.slice(-2).map((square) => this.centreOf(square));
    const angle = Math.atan2(y - fromY, x - fromX);
    const behindTip = (distance: number, turn: number): number[] =>
      [x - distance * Math.cos(angle + turn), y - distance * Math.sin(angle + turn)].map(Math.round);
    return {
      shaft: `${this.pointsOf(path.slice(0, -1))} ${behindTip(40, 0)}`,
      head: `${x},${y} ${behindTip(56, 0.53)} ${behindTip(56, -0.53)}`,
    };
  }

  /** An SVG path that covers these squares. */
  areaOf(squares: readonly Square[]): string {
    return squares.map((square) => `M${this.cornerOf(square).join(" ")}h${CELL}v${CELL}h-${CELL}z`).join("");
  }

  private linesOf(topology: Topology, directions: number): string {
    const gap = this.isStar ? LINE_GAP : 0;
    let path = "";
    for (const square of topology.squares) {
      // Each odd direction is the reverse of the one before.
      for (let direction = 0; direction < directions; direction += 2) {
        const next = topology.neighbour(square, direction);
        if (next === NO_SQUARE) continue;
        const ends = [gap, 1 - gap].map((share) => between(this.centreOf(square), this.centreOf(next), share));
        path += `M${ends.join("L")}`;
      }
    }
    return path;
  }

  /** Through the three holes of a point that are farthest from its middle. A wide, round stroke fills it out. */
  private triangleOf(squares: readonly Square[]): string {
    const points = squares.map((square) => this.centreOf(square));
    const spread = ([x, y]: Point): number =>
      points.reduce((sum, other) => sum + Math.hypot(x - other[0], y - other[1]), 0);
    const tips = points.sort((a, b) => spread(b) - spread(a)).slice(0, 3);
    return `M${tips.join("L")}z`;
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

const scaled = ([x, y]: Point): Point => [Math.round(x * CELL), Math.round(y * CELL)];

const between = (from: Point, to: Point, share: number): Point => [
  Math.round(from[0] + share * (to[0] - from[0])),
  Math.round(from[1] + share * (to[1] - from[1])),
];

function edgeLabelsOf(rows: Layout["rows"]): Layout["labels"] {
  const [topRow, secondRow] = rows;
  return {
    columns: topRow.map((square, column) => sharedLabel(square, secondRow[column])),
    rows: rows.map(([first, second]) => sharedLabel(first, second)),
  };
}

function innerLabelsOf(topology: Topology, orientation: Seat): Label[] {
  const { ranks, squares } = topology;
  const beside = (square: Square, files: number, ranks: number): Point =>
    scaled(topology.pointOf(orientation, square, [files, ranks]));
  return ranks.flatMap((row, line) => {
    const last = row[row.length - 1];
    const lowest = squares.find((square) => fileOf(square) === line) as Square;
    // In one notch a rank and a file end at the same place, so the file's letter steps aside.
    const isShared = topology.has(squareAt(line - 1, rankOf(lowest) - 1));
    return [
      { text: String(line + 1), at: beside(last, LABEL_STEPS, 0) },
      { text: fileName(line), at: beside(lowest, isShared ? 0.3 : 0, -LABEL_STEPS) },
    ];
  });
}

/** The name of the file or the rank that two squares have in common. */
function sharedLabel(a: Square, b: Square): string {
  return fileOf(a) === fileOf(b) ? fileName(fileOf(a)) : String(rankOf(a) + 1);
}

/** Each home, and each goal that is nobody's home. */
function campsOf({ homes, goals }: Topology): { seat: Seat; squares: readonly Square[] }[] {
  const withSeat = (squares: readonly Square[], seat: Seat) => ({ seat, squares });
  const emptyGoals = goals
    .map(withSeat)
    .filter(({ squares }) => homes.every((home) => String(home) !== String(squares)));
  return [...homes.map(withSeat), ...emptyGoals];
}

const cache = new WeakMap<Topology, Layout[]>();

export function layoutOf(variant: Variant, orientation: Seat): Layout {
  const topology = topologyOf(variant);
  const layouts = cache.get(topology) ?? [];
  cache.set(topology, layouts);
  layouts[orientation] ??= new Layout(variant, orientation);
  return layouts[orientation];
}
