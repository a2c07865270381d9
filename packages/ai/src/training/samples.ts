import type { Seat, Variant } from "@halma/core";
import type { Board } from "@halma/core/movegen";
import { piecesEach } from "@halma/core/rules";

/** Positions of one variant, with what a network should say of them. As objects, millions would choke the garbage collector. */
export interface Samples {
  readonly variant: string;
  /** Whether each has one target, the mover's score. Otherwise each seat has its rounds to go, or 0 once it has finished. */
  readonly isScored: boolean;
  readonly turns: Uint8Array;
  /** For each position, `Board.pieces`. */
  readonly cells: Uint8Array;
  readonly targets: Float32Array;
}

export class SampleWriter {
  private readonly turns: number[] = [];
  private readonly cells: number[] = [];
  private readonly targets: number[] = [];

  constructor(
    private readonly variant: Variant,
    private readonly isScored: boolean,
  ) {}

  get count(): number {
    return this.turns.length;
  }

  add(turn: Seat, cells: Iterable<number>, targets: readonly number[]): void {
    this.turns.push(turn);
    for (const cell of cells) this.cells.push(cell);
    this.targets.push(...targets);
  }

  finish(): Samples {
    return {
      variant: this.variant.name,
      isScored: this.isScored,
      turns: Uint8Array.from(this.turns),
      cells: Uint8Array.from(this.cells),
      targets: Float32Array.from(this.targets),
    };
  }
}

/** Sets up a sample's position. No seat counts as having left play. */
export function loadSample(board: Board, { turns, cells }: Samples, index: number): void {
  const { variant } = board;
  const count = piecesEach(variant);
  const pieces: number[][] = [];
  for (let seat = 0, at = index * variant.players * count; seat < variant.players; seat++) {
    const squares: number[] = [];
    for (let piece = 0; piece < count; piece++) squares.push(cells[at++]);
    pieces.push(squares);
  }
  board.load({ variant, pieces, turn: turns[index], round: 1, done: [], places: null });
}

export const countOf = (all: readonly Samples[]): number => all.reduce((sum, { turns }) => sum + turns.length, 0);
