import { NearBestBot } from "@halma/ai/bots";
import { HalmaError, type Move, type Position, parseVariant, type Seat, seatName, terminationOf } from "@halma/core";
import { type Clock, clockAfterMove } from "@halma/core/clock";
import { createError, quote } from "@halma/core/errors";
import { Board, type PackedMove, playOn, unpackMove } from "@halma/core/movegen";
import { mixSeed } from "@halma/core/random";
import { isDead, PASS, passesLeft } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import { readLoneMove } from "@halma/notation/reading";
import { LRUCache } from "lru-cache";
import { type LoggedForfeit, type LoggedGame, startOf, type Termination } from "../log/logged-game.js";
import { type Conditions, defaultMaxRounds } from "../settings/tournament.js";
import { Forfeit, type GameState, limitsOfMove, type Player } from "./player.js";

/** A game that is to be played. */
export interface Pairing extends Pick<LoggedGame, "id" | "opening" | "variant" | "start" | "moves"> {
  /** By seat: an index into the engines. */
  readonly engines: readonly number[];
  /**
   * In a study: the rounds in which the referee draws near-best moves. All chance then follows `opening`, not `id`, so
   * that variants are compared with the same seeds, and each one's games do not depend on what it is compared with.
   */
  readonly variedRounds?: number;
  /** Added to `opening` for that. The strengths of a study are pooled, so each needs games of its own. */
  readonly seedOffset?: number;
}

/** By variant. */
const nearBestBots = new LRUCache<string, NearBestBot>({
  max: 8,
  memoMethod: (name) => new NearBestBot(parseVariant(name)),
});

/** Mixed into the seed of the varied rounds, as a seat's number is into its player's. Stored studies depend on it. */
const OPENING_STREAM = 4;

type RefereeSettings = Omit<Conditions, "engines">;

/** Plays one game to its end. Every move is checked, and a player that fails loses the game, not the run. */
export function playGame(pairing: Pairing, players: readonly Player[], settings: RefereeSettings): Promise<LoggedGame> {
  return new Referee(pairing, players, settings).run();
}

class Referee implements GameState {
  readonly start: Position;
  readonly board: Board;
  readonly moves: string[] = [];
  readonly clocks: (Clock | undefined)[];
  private readonly forfeits: LoggedForfeit[] = [];

  constructor(
    private readonly pairing: Pairing,
    private readonly players: readonly Player[],
    private readonly settings: RefereeSettings,
  ) {
    this.start = startOf(pairing);
    this.board = new Board(this.start);
    this.clocks = players.map(({ limits }) => limits.clock);
  }

  async run(): Promise<LoggedGame> {
    const { board, players, settings } = this;
    const { id, opening, variant, start, variedRounds, seedOffset = 0 } = this.pairing;
    const maxRounds = settings.maxRounds ?? defaultMaxRounds(board.variant);
    const seedKey = variedRounds === undefined ? id : opening + seedOffset;
    for (const text of this.pairing.moves) this.play(readLoneMove(text).move);
    const goesOn = (): boolean => !board.isOver && board.round - this.start.round < maxRounds;
    const varier = variedRounds ? this.varierFor(mixSeed(settings.seed, seedKey, OPENING_STREAM)) : undefined;
    while (goesOn() && this.playUnasked(varier));
    for (const [seat, player] of players.entries()) {
      try {
        if (board.isActive(seat) && !board.isOver)
          await player.newGame(this.start, mixSeed(settings.seed, seedKey, seat));
      } catch (error) {
        this.forfeit(seat, error);
      }
    }
    while (goesOn() && !isDead(board)) {
      if (this.playUnasked(varier)) continue;
      const seat = board.turn;
      try {
        const allowed = this.timeAllowed(seat);
        const asked = allowed === undefined ? 0 : performance.now();
        const answer = players[seat].choose(this, allowed ?? settings.timeout);
        // Built-in players answer at once, so they are spared the cost of an await.
        const choice = typeof answer === "number" ? answer : await answer;
        if (allowed !== undefined) this.charge(seat, performance.now() - asked, allowed);
        this.playChoice(seat, choice);
      } catch (error) {
        this.forfeit(seat, error);
      }
    }
    const { moves, forfeits } = this;
    const seats = players.map(({ name }) => name);
    return {
      id,
      opening,
      variant,
      start,
      seats,
      moves,
      places: board.places(),
      termination: this.termination(),
      ...(isDead(board) && { dead: true }),
      forfeits,
    };
  }

  private varierFor(seed: number): NearBestBot {
    const bot = nearBestBots.memo(this.start.variant.name);
    bot.newGame(seed);
    return bot;
  }

  /** Plays a handicap's pass or a varied move, if one is due. A seat that waits has as many varied moves as the others. */
  private playUnasked(varier: NearBestBot | undefined): boolean {
    const { board, start, pairing } = this;
    const ownRounds = board.round - start.round - passesLeft(start, board.turn);
    if (board.mustWait) this.play(PASS);
    else if (varier && ownRounds < (pairing.variedRounds ?? 0)) this.play(unpackMove(board, varier.choose(board)));
    else return false;
    return true;
  }

  private timeAllowed(seat: Seat): number | undefined {
    const { movetime } = this.players[seat].limits;
    const left = this.clocks[seat]?.time;
    const time = left === undefined ? movetime : Math.min(left, movetime ?? left);
    return time === undefined ? undefined : Math.max(0, time + this.settings.timeMargin);
  }

  /** A clock may go below zero, so that the margin is granted once a game and not once a move. */
  private charge(seat: Seat, elapsed: number, allowed: number): void {
    const { lastMoveTime, limits } = this.players[seat];
    // A built-in engine keeps to its time, unless the machine has held it up.
    const { movetime: planned = 0 } = limitsOfMove(limits, this);
    const taken = lastMoveTime ?? (elapsed > planned + this.settings.timeMargin ? planned : elapsed);
    if (lastMoveTime !== undefined && taken > allowed)
      throw new Forfeit("timeout", `took ${Math.ceil(taken)} ms of the ${Math.floor(allowed)} ms allowed`);
    const clock = this.clocks[seat];
    if (clock) this.clocks[seat] = clockAfterMove(clock, taken);
  }

  private playChoice(seat: Seat, choice: PackedMove | string): void {
    let move: Move | undefined;
    try {
      move = typeof choice === "number" ? unpackMove(this.board, choice) : readAnswer(seat, choice);
      this.play(move);
    } catch (error) {
      if (!(error instanceof HalmaError)) throw error;
      const text = typeof choice === "number" ? formatMove(unpackMove(this.board, choice)) : choice;
      const publicText = move ? `played ${formatMove(move)}: ${error.reason}` : "gave an answer that is no move";
      // The reason names squares in our way, which a course bot's author may not know.
      const reading = move && formatMove(move) !== text ? `, which is ${formatMove(move)}` : "";
      throw new Forfeit("illegal-move", publicText, `played ${quote(text)}${reading}: ${error.reason}`);
    }
  }

  private play(move: Move): void {
    this.moves.push(formatMove(playOn(this.board, move)));
  }

  private forfeit(seat: Seat, error: unknown): void {
    if (!(error instanceof Forfeit)) throw error;
    this.forfeits.push({
      seat: seatName(seat),
      reason: error.kind,
      detail: error.detail,
      publicText: error.publicText,
    });
    this.play({ kind: "forfeits", seat });
    this.players[seat].restart();
  }

  private termination(): Termination {
    const { board } = this;
    const cause = terminationOf(board.toPosition());
    if (cause === null) return "unfinished";
    // The other two causes come from a withdrawal, or from an opening that had a seat out already.
    if (cause === "forfeited" || cause === "out") return this.forfeits.at(-1)?.reason ?? "resigned";
    return cause;
  }
}

const MAX_ANSWER = 2000;

function readAnswer(seat: Seat, text: string): Move {
  if (text.length > MAX_ANSWER) throw createError("bad-move", "that is too long to be a move");
  if (/^\s*resigns?\s*$/i.test(text)) return { kind: "resigns", seat };
  const { move } = readLoneMove(text);
  if ("seat" in move && (move.seat !== seat || move.kind === "forfeits")) {
    throw createError("bad-move", "a player may only resign, and only its own seat");
  }
  return move;
}
