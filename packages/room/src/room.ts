import { type Move, type Position, parseVariant, play, type Seat, startPosition } from "@halma/core";
import { isOut, isStalled, moverOf } from "@halma/core/rules";
import { readLoneMove } from "@halma/notation/reading";
import {
  type Clocks,
  charge,
  completeMove,
  elapsedAt,
  freshClocks,
  type Offer,
  type RoomEvent,
  type RoomState,
  takeBack,
} from "./state.js";

/** A move, the seat that made it, the position before it, and the step at which it was made if that is known. */
export interface Played {
  readonly move: Move;
  readonly seat: Seat;
  readonly before: Position;
  readonly step?: number;
}

/** A live game. The server, its files and every browser keep theirs in step by applying the same events. */
export class Room {
  state: RoomState;
  position: Position;
  played: Played[] = [];

  /** Throws if the moves are not a game. */
  constructor(state: RoomState) {
    this.state = state;
    this.position = this.replay();
  }

  /** The seats that people have taken. */
  get people(): Seat[] {
    return this.state.chairs.flatMap(({ isTaken }, seat) => (isTaken ? [seat] : []));
  }

  /** The seats that neither a person nor an engine has. */
  get freeSeats(): Seat[] {
    return this.state.chairs.flatMap(({ level, isTaken }, seat) => (level === 0 && !isTaken ? [seat] : []));
  }

  /** All that the game has been through. */
  get positions(): Position[] {
    return [...this.played.map(({ before }) => before), this.position];
  }

  get isStalled(): boolean {
    return isStalled(this.positions);
  }

  /** The seat whose clock is running. An engine's never is: it is charged for its thinking when it moves. */
  get runningSeat(): Seat | undefined {
    const { clocks, chairs } = this.state;
    const { places, turn } = this.position;
    return clocks && clocks.since !== null && !places && chairs[turn].level === 0 ? turn : undefined;
  }

  /** The milliseconds on a seat's clock at a moment of server time. */
  timeLeft(seat: Seat, now: number): number {
    const { clocks } = this.state;
    if (!clocks) return Number.POSITIVE_INFINITY;
    return Math.max(0, clocks.times[seat] - (seat === this.runningSeat ? elapsedAt(clocks, now) : 0));
  }

  /** How many moves would stay if a seat took back its last. None can once the game is over, or past a resignation. */
  takeBackPly(seat: Seat): number | undefined {
    const ply = this.played.findLastIndex(
      (played) => "seat" in played.move || (played.seat === seat && played.move.kind === "move"),
    );
    return this.played[ply]?.move.kind === "move" && !this.position.places ? ply : undefined;
  }

  hasPlayed(seat: Seat): boolean {
    return this.played.some((played) => played.seat === seat);
  }

  /**
   * Who must agree to an offer. Those who are out of a game have no say in its moves. A seat that was given up in
   * mid-game keeps its say, for whoever takes it next.
   */
  votersOn(kind: Offer["kind"]): Seat[] {
    if (kind === "rematch") return this.people;
    const givenUp = this.freeSeats.filter((seat) => this.hasPlayed(seat));
    return [...this.people, ...givenUp].filter((seat) => !isOut(this.position.done, seat));
  }

  apply(event: RoomEvent): void {
    const { clocks } = this.state;
    const { runningSeat } = this;
    this.applyToGame(event);
    if (clocks) this.update({ clocks: this.clocksAfter(event, clocks, runningSeat) });
  }

  private update(changes: Partial<RoomState>): void {
    this.state = { ...this.state, ...changes };
  }

  private applyToGame(event: RoomEvent): void {
    const { state } = this;
    const step = state.step + 1;
    switch (event.type) {
      case "seated":
        this.update({ chairs: state.chairs.with(event.seat, { level: 0, name: event.name, isTaken: true }) });
        break;
      case "vacated": {
        const chairs = state.chairs.with(event.seat, { level: event.successor ?? 0, name: "", isTaken: false });
        this.update({ chairs, offer: null });
        break;
      }
      case "offered":
        this.update({ offer: event.offer });
        break;
      case "moved": {
        this.position = this.advance(this.position, event.move, state.step);
        const { move, seat } = this.played[this.played.length - 1];
        this.update({ step, moves: [...state.moves, event.move] });
        // A person who moves has answered any offer. An engine's move must not sweep it away unseen.
        if (this.position.places || "seat" in move || state.chairs[seat].level === 0) this.update({ offer: null });
        if (event.cause) this.update({ forfeits: [...state.forfeits, { seat, cause: event.cause }] });
        break;
      }
      case "taken-back":
        this.update({ step, moves: state.moves.slice(0, event.ply), offer: null });
        this.position = this.replay();
        break;
      case "rematched":
        this.update({ step, variant: event.variant, game: state.game + 1, moves: [], offer: null, forfeits: [] });
        this.position = this.replay();
        break;
    }
  }

  /** `before` and `runningSeat` are from before the event, which has been applied to the game. */
  private clocksAfter(event: RoomEvent, before: Clocks, runningSeat: Seat | undefined): Clocks {
    if (event.type === "rematched") return freshClocks(before.control, before.times.length);
    const { at = 0 } = event;
    const elapsed = elapsedAt(before, event.type === "resumed" ? event.pausedAt : at);
    let clocks = runningSeat === undefined ? before : charge(before, runningSeat, elapsed);
    if (event.type === "taken-back") clocks = takeBack(clocks);
    if (event.type === "moved") {
      const { move, seat } = this.played[this.played.length - 1];
      if (!("seat" in move)) clocks = completeMove(charge(clocks, seat, event.thinkingTime ?? 0), seat);
    }
    // The clocks wait for a seat that the others have freed. A player cannot stop them by leaving.
    const awaitsNewcomer = event.type === "vacated" && event.successor === 0;
    const keepsRunning = before.since !== null && !awaitsNewcomer;
    const isEveryoneSeated = this.freeSeats.every((seat) => isOut(this.position.done, seat));
    const canStart = this.played.length > 0 && isEveryoneSeated;
    return { ...clocks, since: keepsRunning || canStart ? at : null };
  }

  private replay(): Position {
    this.played = [];
    return this.state.moves.reduce(
      (position, text) => this.advance(position, text),
      startPosition(parseVariant(this.state.variant)),
    );
  }

  private advance(before: Position, text: string, step?: number): Position {
    const { move } = readLoneMove(text);
    const next = play(before, move);
    this.played.push({ move, seat: moverOf(move, before.turn), before, step });
    return next;
  }
}
