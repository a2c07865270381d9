import { marginAt, progressOf } from "@halma/ai/analysis";
import type { PieceMove, Position, Seat, Square } from "@halma/core";
import { Board, checkMove, createMoveBuffer, generateMoves, playOn } from "@halma/core/movegen";
import { NOBODY, seatsOf, sideCount, sideOf, winnersOf } from "@halma/core/rules";
import { cellOf, SEAT_TABLE_SIZE, tableIndex } from "@halma/core/topology";
import { readLoneMove } from "@halma/notation/reading";
import { type LoggedGame, startOf } from "../log/logged-game.js";
import { isDecided } from "../results/margin.js";

/** Follows how the armies meet and part, and who stands in the centre in between. */
class ContactTracker {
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

/** What one game shows. Rounds count from 1 at its start, and a null is something that did not happen. */
export interface GameMeasures {
  readonly winners: readonly Seat[];
  /** The rounds in which anyone moved. */
  readonly rounds: number;
  readonly wholeRounds: number;
  readonly margin: number | null;
  readonly outByLimit: readonly Seat[];
  /** By round, from index 0: the turns taken in it, and the legal moves that they had together. */
  readonly turns: readonly number[];
  readonly choices: readonly number[];
  /** By number of jumps: how many moves had that many. Steps are at 0. */
  readonly chains: readonly number[];
  readonly jumpsOverOwn: number;
  readonly jumpsOverOthers: number;
  readonly contact: number | null;
  readonly passed: number | null;
  /** By seat. */
  readonly homeCleared: readonly (number | null)[];
  readonly leadChanges: number;
  /** A side. */
  readonly halfTimeLeader: number | null;
  /** By seat. */
  readonly centreShares: readonly number[] | null;
  /** By `tableIndex`: how often a step or a jump landed there, and after how many rounds a piece stood there. */
  readonly landings: Uint32Array;
  readonly standings: Uint32Array;
}

/** The one side with the highest figure, if there is one. `bySeat` is added up for partners. */
export function leaderOf({ variant }: Pick<Position, "variant">, bySeat: readonly number[]): number | null {
  const totals: number[] = Array(sideCount(variant)).fill(0);
  for (const [seat, value] of bySeat.entries()) totals[sideOf(variant, seat)] += value;
  const best = Math.max(...totals);
  const leaders = totals.flatMap((total, side) => (best - total < 1e-9 ? [side] : []));
  return leaders.length === 1 && totals.length > 1 ? leaders[0] : null;
}

/** Replays a game move by move, and counts as it goes. */
class GameObserver {
  readonly board: Board;
  readonly contactTracker: ContactTracker;
  readonly turns: number[] = [];
  readonly choices: number[] = [];
  readonly chains: number[] = [0];
  readonly homeCleared: (number | null)[];
  /** By round, until the game is decided: the side that is furthest on by distance, once all have moved. */
  readonly leaders: (number | null)[] = [];
  readonly landings = new Uint32Array(SEAT_TABLE_SIZE);
  readonly standings = new Uint32Array(SEAT_TABLE_SIZE);
  private readonly legalMoves: Uint16Array;
  wholeRounds = 0;
  jumpsOverOwn = 0;
  jumpsOverOthers = 0;
  decided: { readonly position: Position; readonly round: number } | undefined;

  constructor(private readonly start: Position) {
    this.board = new Board(start);
    this.legalMoves = createMoveBuffer(start.variant);
    this.contactTracker = new ContactTracker(this.board);
    this.homeCleared = seatsOf(start.variant).map(() => null);
  }

  play(text: string): void {
    const { board, start } = this;
    const move = checkMove(board, readLoneMove(text).move);
    const { turn } = board;
    const round = board.round - start.round + 1;
    if (!("seat" in move)) {
      this.turns[round - 1] = (this.turns[round - 1] ?? 0) + 1;
      const choices = move.kind === "move" ? generateMoves(board, this.legalMoves) : 0;
      this.choices[round - 1] = (this.choices[round - 1] ?? 0) + choices;
    }
    const hasJumpedRival = move.kind === "move" && this.follow(move, turn);
    const wasAtHome = this.homeCleared[turn] === null && board.piecesAtHome(turn) > 0;
    playOn(board, move);
    if (wasAtHome && board.isOnBoard(turn) && board.piecesAtHome(turn) === 0) this.homeCleared[turn] = round;
    if (!board.isOver) this.contactTracker.note(round, hasJumpedRival);
    if (!this.decided && isDecided(board)) this.decided = { position: board.toPosition(), round };
    if (board.round - start.round >= round) this.endRound();
  }

  /** Counts a move that is about to be made. Returns whether it jumps a rival. */
  private follow({ path }: PieceMove, seat: Seat): boolean {
    const { owner, topology, variant } = this.board;
    const jumps = topology.distance(path[0], path[1]) === 1 ? 0 : path.length - 1;
    let hasJumpedRival = false;
    while (this.chains.length <= jumps) this.chains.push(0);
    this.chains[jumps]++;
    for (let hop = 1; hop < path.length; hop++) {
      this.landings[tableIndex(seat, path[hop])]++;
      if (jumps === 0) break;
      const jumped = owner[cellOf(topology.midpoint(path[hop - 1], path[hop]))];
      if (jumped === seat) this.jumpsOverOwn++;
      else this.jumpsOverOthers++;
      hasJumpedRival ||= sideOf(variant, jumped) !== sideOf(variant, seat);
    }
    return hasJumpedRival;
  }

  private endRound(): void {
    const position = this.board.toPosition();
    this.wholeRounds++;
    for (const [seat, squares] of position.pieces.entries()) {
      for (const square of squares) this.standings[tableIndex(seat, square)]++;
    }
    if (this.decided) return;
    const progress = position.pieces.map((_, seat) => progressOf(position, seat));
    this.leaders.push(leaderOf(position, progress));
  }
}

/** Replays a game. Throws if a move is illegal. */
export function measureGame(game: LoggedGame): GameMeasures {
  const start = startOf(game);
  const observer = new GameObserver(start);
  for (const text of game.moves) observer.play(text);
  const { turns, choices, chains, jumpsOverOwn, jumpsOverOthers, homeCleared, landings, standings } = observer;
  const { contactTracker, leaders, decided } = observer;
  const winners = winnersOf(start.variant, game.places);
  const soleLeaders = leaders.filter((side) => side !== null);
  return {
    ...{ winners, turns, choices, chains, jumpsOverOwn, jumpsOverOthers, homeCleared, landings, standings },
    rounds: turns.length,
    wholeRounds: observer.wholeRounds,
    outByLimit: observer.board.done.filter(({ cause }) => cause.endsWith("-limit")).map(({ seat }) => seat),
    margin: decided ? marginAt(decided.position, winners) : null,
    contact: contactTracker.contact,
    passed: contactTracker.passed,
    centreShares: contactTracker.centreShares(),
    leadChanges: soleLeaders.filter((side, index) => index > 0 && side !== soleLeaders[index - 1]).length,
    halfTimeLeader: leaders[Math.floor((decided?.round ?? turns.length) / 2) - 1] ?? null,
  };
}
