import type { Seat, Square } from "@halma/core";
import type { Board } from "@halma/core/movegen";
import { NOBODY, seatsOf, sideOf } from "@halma/core/rules";
import { cellOf } from "@halma/core/topology";

/** Follows how the armies meet and part, and who stands in the centre in between. */
export class ContactTracker {
  /** The round in which a piece first stood next to a rival's, or jumped one. */
  contact: number | null = null;
  /** The round, from contact on, in which no piece had a rival between it and its goal's corner any more. */
  passed: number | null = null;
  /** By seat: its pieces in the centre, added up over the moves of contact. */
  private readonly inCentre: number[];
  /** By cell. */
  private readonly centrality: number[] = [];
  private readonly touching: Square[][] = [];
  /** By seat and cell. */
  private readonly axes: (readonly number[])[][];

  constructor(private readonly board: Board) {
    const { variant, topology } = board;
    this.inCentre = seatsOf(variant).map(() => 0);
    this.axes = seatsOf(variant).map(() => []);
    for (const square of topology.squares.map(cellOf)) {
      this.centrality[square] = topology.centrality(square);
      this.touching[square] = topology.touching(square).map(cellOf);
      for (const [seat, axes] of this.axes.entries()) axes[square] = topology.axesOf(seat, square);
    }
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
    for (const seat of this.inCentre.keys()) {
      for (const square of this.armyOf(seat)) this.inCentre[seat] += this.centrality[square];
    }
  }

  /** By seat, or null if no piece stood in the centre during contact. */
  centreShares(): number[] | null {
    const total = this.inCentre.reduce((sum, pieces) => sum + pieces);
    return total > 0 ? this.inCentre.map((pieces) => pieces / total) : null;
  }

  private armyOf(seat: Seat): Uint8Array {
    const { pieces, topology } = this.board;
    const start = seat * topology.piecesEach;
    return pieces.subarray(start, this.board.isOnBoard(seat) ? start + topology.piecesEach : start);
  }

  private isTouching(): boolean {
    const { variant, owner } = this.board;
    const isRival = (seat: Seat, other: Seat): boolean =>
      other !== NOBODY && sideOf(variant, other) !== sideOf(variant, seat);
    const touchesRival = (square: Square): boolean =>
      this.touching[square].some((next) => isRival(owner[square], owner[next]));
    return seatsOf(variant).some((seat) => this.armyOf(seat).some(touchesRival));
  }

  private isAnyoneInTheWay(): boolean {
    const { board } = this;
    const { variant } = board;
    const racing = seatsOf(variant).filter((seat) => board.isActive(seat));
    const isBehind = (seat: Seat, rival: Seat): boolean => {
      const axes = this.axes[seat];
      const isAhead = (other: Square, own: Square): boolean =>
        axes[other][0] >= axes[own][0] && axes[other][1] >= axes[own][1];
      const rivals = this.armyOf(rival);
      return this.armyOf(seat).some((own) => rivals.some((other) => isAhead(other, own)));
    };
    return racing.some((seat) =>
      racing.some((rival) => sideOf(variant, rival) !== sideOf(variant, seat) && isBehind(seat, rival)),
    );
  }
}
