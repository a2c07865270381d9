import { progressOf } from "@halma/ai/internal";
import { fileOf, type PieceMove, type Position, rankOf, type Seat, type Square } from "@halma/core";
import { Board, checkMove, generateMoves, playOn, SQUARES, seatsOf, sideCount, sideOf } from "@halma/core/internal";
import { readLoneMove } from "@halma/notation/internal";
import { type LoggedGame, startOf } from "../log.js";
import { Encounter } from "./encounter.js";
import { isDecided, marginAt, winnersOf } from "./margin.js";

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
  /** By `seat * 256 + square`: how often a step or a jump landed there, and after how many rounds a piece stood there. */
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

class Observer {
  readonly board: Board;
  readonly encounter: Encounter;
  readonly turns: number[] = [];
  readonly choices: number[] = [];
  readonly chains: number[] = [0];
  readonly homeCleared: (number | null)[];
  /** By round, until the game is decided: the side that is furthest on by distance, once all have moved. */
  readonly leaders: (number | null)[] = [];
  readonly landings = new Uint32Array(4 * SQUARES);
  readonly standings = new Uint32Array(4 * SQUARES);
  wholeRounds = 0;
  jumpsOverOwn = 0;
  jumpsOverOthers = 0;
  decided: { readonly position: Position; readonly round: number } | undefined;

  constructor(private readonly start: Position) {
    this.board = new Board(start);
    this.encounter = new Encounter(this.board);
    this.homeCleared = seatsOf(start.variant).map(() => null);
  }

  play(text: string): void {
    const { board, start } = this;
    const move = checkMove(board, readLoneMove(text).move);
    const { turn } = board;
    const round = board.round - start.round + 1;
    if (!("seat" in move)) {
      this.turns[round - 1] = (this.turns[round - 1] ?? 0) + 1;
      this.choices[round - 1] = (this.choices[round - 1] ?? 0) + (move.kind === "move" ? generateMoves(board) : 0);
    }
    const hasJumpedRival = move.kind === "move" && this.follow(move, turn);
    const wasAtHome = this.homeCleared[turn] === null && board.piecesAtHome(turn) > 0;
    playOn(board, move);
    if (wasAtHome && board.isOnBoard(turn) && board.piecesAtHome(turn) === 0) this.homeCleared[turn] = round;
    if (!board.isOver) this.encounter.note(round, hasJumpedRival);
    if (!this.decided && isDecided(board)) this.decided = { position: board.toPosition(), round };
    if (board.round - start.round >= round) this.endRound();
  }

  /** Counts a move that is about to be made. Returns whether it jumps a rival. */
  private follow({ path }: PieceMove, seat: Seat): boolean {
    const { owner, variant } = this.board;
    const jumps = isStep(path[0], path[1]) ? 0 : path.length - 1;
    let hasJumpedRival = false;
    while (this.chains.length <= jumps) this.chains.push(0);
    this.chains[jumps]++;
    for (let hop = 1; hop < path.length; hop++) {
      this.landings[seat * SQUARES + path[hop]]++;
      if (jumps === 0) break;
      // The piece is midway, in a long jump too.
      const jumped = owner[(path[hop - 1] + path[hop]) / 2];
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
      for (const square of squares) this.standings[seat * SQUARES + square]++;
    }
    if (!this.decided)
      this.leaders.push(
        leaderOf(
          position,
          position.pieces.map((_, seat) => progressOf(position, seat)),
        ),
      );
  }
}

const isStep = (from: Square, to: Square): boolean =>
  Math.abs(fileOf(from) - fileOf(to)) <= 1 && Math.abs(rankOf(from) - rankOf(to)) <= 1;

/** Replays a game. Throws if a move is illegal. */
export function measureGame(game: LoggedGame): GameMeasures {
  const start = startOf(game);
  const seen = new Observer(start);
  for (const text of game.moves) seen.play(text);
  const { turns, choices, chains, jumpsOverOwn, jumpsOverOthers, homeCleared, landings, standings } = seen;
  const { encounter, leaders, decided } = seen;
  const winners = winnersOf(start.variant, game.places);
  const soleLeaders = leaders.filter((side) => side !== null);
  return {
    ...{ winners, turns, choices, chains, jumpsOverOwn, jumpsOverOthers, homeCleared, landings, standings },
    rounds: turns.length,
    wholeRounds: seen.wholeRounds,
    outByLimit: seen.board.done.filter(({ cause }) => cause.endsWith("-limit")).map(({ seat }) => seat),
    margin: decided ? marginAt(decided.position, winners) : null,
    contact: encounter.contact,
    passed: encounter.passed,
    centreShares: encounter.centreShares(),
    leadChanges: soleLeaders.filter((side, index) => index > 0 && side !== soleLeaders[index - 1]).length,
    halfTimeLeader: leaders[Math.floor((decided?.round ?? turns.length) / 2) - 1] ?? null,
  };
}
