import { fileOf, rankOf, type Seat, type Square, squareAt } from "@halma/core";
import { type Board, cornerOf, isOnBoard, NOBODY, rotate, seatsOf, sideOf } from "@halma/core/internal";

/** Follows how the armies meet and part, and who stands in the centre in between. */
export class Encounter {
  /** The round in which a piece first stood next to a rival's, or jumped one. */
  contact: number | null = null;
  /** The round, from contact on, in which no piece had a rival between it and its goal's corner any more. */
  passed: number | null = null;
  /** By seat: its pieces in the centre, added up over the moves of contact. */
  private readonly inCentre: number[];
  /** By seat and square: the square as that seat sees it, with its home at a1. */
  private readonly views: Uint8Array[];
  /** By file or rank: how much of it lies in the middle half. On some boards that cuts squares in two. */
  private readonly centrality: number[];

  constructor(private readonly board: Board) {
    const { variant, geometry } = board;
    const { size } = variant;
    this.inCentre = seatsOf(variant).map(() => 0);
    this.views = seatsOf(variant).map((seat) => {
      const view = new Uint8Array(256);
      for (const square of geometry.squares) view[square] = rotate(size, square, -cornerOf(variant, seat));
      return view;
    });
    this.centrality = Array.from({ length: size }, (_, line) =>
      Math.max(0, Math.min(1, size / 4 + 0.5 - Math.abs(line - (size - 1) / 2))),
    );
  }

  /** Looks at the board after a move. */
  note(round: number, hasJumpedRival: boolean): void {
    if (this.passed !== null) return;
    if (this.contact === null && (hasJumpedRival || this.isTouching())) this.contact = round;
    if (this.contact === null) return;
    if (!this.isAnyoneInTheWay()) {
      this.passed = round;
      return;
    }
    const { centrality } = this;
    for (const seat of this.inCentre.keys()) {
      for (const square of this.armyOf(seat))
        this.inCentre[seat] += centrality[fileOf(square)] * centrality[rankOf(square)];
    }
  }

  /** By seat, or null if no piece stood in the centre during contact. */
  centreShares(): number[] | null {
    const total = this.inCentre.reduce((sum, pieces) => sum + pieces);
    return total > 0 ? this.inCentre.map((pieces) => pieces / total) : null;
  }

  private armyOf(seat: Seat): Uint8Array {
    const { pieces, geometry } = this.board;
    return pieces.subarray(
      seat * geometry.piecesEach,
      (seat + Number(this.board.isOnBoard(seat))) * geometry.piecesEach,
    );
  }

  private isTouching(): boolean {
    const { variant, owner } = this.board;
    const isRival = (seat: Seat, file: number, rank: number): boolean => {
      const other = isOnBoard(variant.size, file, rank) ? owner[squareAt(file, rank)] : NOBODY;
      return other !== NOBODY && sideOf(variant, other) !== sideOf(variant, seat);
    };
    // Of two neighbours, one finds the other in these four directions.
    const touches = (seat: Seat, square: Square): boolean => {
      const [file, rank] = [fileOf(square), rankOf(square)];
      return (
        isRival(seat, file + 1, rank) ||
        isRival(seat, file - 1, rank + 1) ||
        isRival(seat, file, rank + 1) ||
        isRival(seat, file + 1, rank + 1)
      );
    };
    return this.views.some((_, seat) => this.armyOf(seat).some((square) => touches(seat, square)));
  }

  private isAnyoneInTheWay(): boolean {
    const { board, views } = this;
    const { variant } = board;
    const racing = seatsOf(variant).filter((seat) => board.isActive(seat));
    const isBehind = (seat: Seat, rival: Seat): boolean => {
      const view = views[seat];
      const ahead = this.armyOf(rival);
      return this.armyOf(seat).some((own) =>
        ahead.some((other) => fileOf(view[other]) >= fileOf(view[own]) && rankOf(view[other]) >= rankOf(view[own])),
      );
    };
    return racing.some((seat) =>
      racing.some((rival) => sideOf(variant, rival) !== sideOf(variant, seat) && isBehind(seat, rival)),
    );
  }
}
