import { progressOf } from "@halma/ai/analysis";
import type { PieceMove, Position, Seat } from "@halma/core";
import { Board, checkMove, createMoveBuffer, generateMoves, playOn } from "@halma/core/movegen";
import { seatsOf, sideCount, sideOf, winnersOf } from "@halma/core/rules";
import { cellOf, SEAT_TABLE_SIZE, tableIndex } from "@halma/core/topology";
import { readLoneMove } from "@halma/notation/reading";
import { type LoggedGame, startOf } from "../log/logged-game.js";
import { isDecided, marginAt } from "../results/margin.js";
import { ContactTracker } from "./contact.js";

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
