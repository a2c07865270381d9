// Which moves of the others can upset a seat's plan. A proof need not try the rest one by one.
import { fileOf, rankOf, type Seat, type Square, squareAt } from "@halma/core";
import { type Board, checkMove, moveFrom, moveTo, type PackedMove, unpackMove } from "@halma/core/movegen";
import { MAX_SEATS, NOBODY, pathOf } from "@halma/core/rules";
import { CELLS, type Cell, cellOf, NO_SQUARE } from "@halma/core/topology";

/** The cells that a legal move passes over and lands on. It stays legal for as long as those stay as they are. */
export function cellsUsedBy(board: Board, move: PackedMove): Cell[] {
  const played = checkMove(board, unpackMove(board, move));
  const path = played.kind === "move" ? pathOf(played) : [];
  const cells: Cell[] = [];
  for (let hop = 1; hop < path.length; hop++) {
    const [file, rank] = [fileOf(path[hop - 1]), rankOf(path[hop - 1])];
    const [files, ranks] = [fileOf(path[hop]) - file, rankOf(path[hop]) - rank];
    for (let step = 1; step <= Math.max(Math.abs(files), Math.abs(ranks)); step++)
      cells.push(cellOf(squareAt(file + step * Math.sign(files), rank + step * Math.sign(ranks))));
  }
  return cells;
}

/** All that the rivals may have done so far, and more: as if each piece had made all of its moves at once. */
class RivalsReach {
  /** By cell: the seats whose pieces may have come there, one bit each. */
  private readonly arrivals = new Uint8Array(CELLS);
  /** The seats that have had a turn. */
  private movers = 0;
  /** By seat: in how many turns a square of its goal may have been filled. */
  private readonly fills = new Uint8Array(MAX_SEATS);

  constructor(private readonly board: Board) {}

  mayHaveChanged(cell: Cell): boolean {
    return this.board.owner[cell] === NOBODY ? this.arrivals[cell] !== 0 : this.mayBeEmpty(cell);
  }

  mayHaveFinished(seat: Seat, missing: number): boolean {
    return this.fills[seat] >= missing;
  }

  /** Notes that the seat to move may have entered these cells, from outside the goals that they lie in. */
  enter(cells: readonly Cell[]): void {
    const { topology, variant, turn } = this.board;
    for (const goal of new Set(cells.map((cell) => topology.goalOwner[cell])))
      if (goal === turn || (goal !== NOBODY && variant.win === "full")) this.fills[goal]++;
  }

  /** Gives the seat to move its turn. */
  spread(): void {
    const { owner, topology, turn, variant } = this.board;
    const origins = topology.squares
      .map(cellOf)
      .filter((cell) => owner[cell] === turn || this.arrivals[cell] & (1 << turn));
    const isInGoal = (cell: Cell): boolean => topology.goalOwner[cell] === turn;
    const fromOutside = this.targetsOf(origins.filter((cell) => !isInGoal(cell)));
    const fromInside = this.targetsOf(origins.filter(isInGoal)).filter(
      (cell) => variant.lock === "off" || isInGoal(cell),
    );
    this.enter([...fromOutside, ...fromInside.filter((cell) => !isInGoal(cell))]);
    for (const cell of [...fromOutside, ...fromInside]) this.arrivals[cell] |= 1 << turn;
    this.movers |= 1 << turn;
  }

  private mayBeEmpty(cell: Cell): boolean {
    const seat = this.board.owner[cell];
    return seat === NOBODY || (this.movers & (1 << seat)) !== 0;
  }

  private targetsOf(origins: readonly Cell[]): Cell[] {
    const { owner, topology, variant } = this.board;
    const isOpen = (square: Square): boolean => square !== NO_SQUARE && this.mayBeEmpty(cellOf(square));
    const steps: Cell[] = [];
    const landings = new Set<Cell>();
    const queue = [...origins];
    for (const [index, from] of queue.entries()) {
      for (let direction = 0; direction < variant.directions; direction++) {
        let hurdle = topology.neighbour(from, direction);
        if (index < origins.length && isOpen(hurdle)) steps.push(cellOf(hurdle));
        let to = topology.neighbour(hurdle, direction);
        while (to !== NO_SQUARE) {
          const mayJump = owner[cellOf(hurdle)] !== NOBODY || this.arrivals[cellOf(hurdle)] !== 0;
          if (mayJump && isOpen(to) && !landings.has(cellOf(to))) {
            landings.add(cellOf(to));
            queue.push(cellOf(to));
          }
          if (variant.jump === "short") break;
          hurdle = topology.neighbour(hurdle, direction);
          to = topology.neighbour(topology.neighbour(to, direction), direction);
        }
      }
    }
    return [...steps, ...landings];
  }
}

/** Whether a rival can change what the home rule demands of a seat, and so make its planned move illegal. */
export const mayBeDiverted = (board: Board, seat: Seat): boolean =>
  board.variant.homeRule === "forced-exit" && board.piecesAtHome(seat) > 0;

/** A move fills at most one square of the goal, so a seat needs at least so many. */
export const squaresToFill = (board: Board, seat: Seat): number =>
  board.variant.win === "full" ? board.goalHoles(seat) : board.topology.piecesEach - board.piecesInGoal(seat);

/** Whether a seat wins by a line in which the others pass, whatever they play instead. No means only that it is not obvious. */
export function isOutOfReach(board: Board, seat: Seat, line: readonly PackedMove[]): boolean {
  const { variant, topology } = board;
  const reach = new RivalsReach(board);
  const rivals = topology.goals.flatMap((_, rival) => (rival !== seat && board.isActive(rival) ? rival : []));
  const missing = rivals.map((rival) => squaresToFill(board, rival));
  const undos: number[] = [];
  let holds = !mayBeDiverted(board, seat);
  for (const move of line) {
    if (!holds) break;
    if (board.turn === seat) {
      // Under win=full the plan may count on a rival's piece to fill a square.
      const filled =
        variant.win === "full" ? topology.goals[seat].map(cellOf).filter((cell) => board.owner[cell] !== NOBODY) : [];
      holds =
        moveFrom(move) !== moveTo(move) &&
        ![...cellsUsedBy(board, move), ...filled].some((cell) => reach.mayHaveChanged(cell));
      reach.enter([moveTo(move)]);
    } else {
      reach.spread();
    }
    holds &&= rivals.every((rival, index) => !reach.mayHaveFinished(rival, missing[index]));
    undos.push(board.make(move));
  }
  while (undos.length > 0) board.unmake(line[undos.length - 1], undos.pop() ?? 0);
  return holds;
}
