import { type Move, type Position, parseVariant, play, type Seat, startPosition } from "@halma/core";
import { activeSeats, isFinished, isOut, isStalled, moverOf, passesLeft, seatsOf, sideOf } from "@halma/core/rules";
import { readLoneMove } from "@halma/notation/reading";
import {
  type Clocks,
  charge,
  completeMove,
  elapsedAt,
  freshClocks,
  NEW_GAME,
  type Offer,
  type RoomEvent,
  type RoomState,
  type SeatState,
  takeBack,
} from "./state.js";

const MAX_CHAT_LINES = 50;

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

  get isOver(): boolean {
    return this.position.places !== null || this.state.ending !== null;
  }

  /** Null while the game goes on, and for one that was aborted. */
  get places(): readonly number[] | null {
    return this.state.ending === "drawn" ? this.state.chairs.map(() => 1) : this.position.places;
  }

  /** The seats that are still in play. */
  get racingSeats(): Seat[] {
    return this.isOver ? [] : activeSeats(this.position);
  }

  /** By seat: who plays this game, or played it. */
  get players(): SeatState[] {
    return this.state.chairs.map((chair, seat) => this.state.formerChairs[seat] ?? chair);
  }

  /** Until every seat has had a turn, nobody has won or lost anything. */
  get canAbort(): boolean {
    return this.racingSeats.some((seat) => !this.hasPlayed(seat));
  }

  /** Whether a game that is ended by agreement is a draw. Once a rival has left play, distance gives the other places. */
  get canDraw(): boolean {
    return this.position.variant.teams || this.position.done.length === 0;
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
    return !this.isOver && isStalled(this.positions);
  }

  /** The seat whose clock is running. An engine's never is: it is charged for its thinking when it moves. */
  get runningSeat(): Seat | undefined {
    const { clocks, chairs } = this.state;
    const { turn } = this.position;
    return clocks && clocks.since !== null && !this.isOver && chairs[turn].level === 0 ? turn : undefined;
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
    return this.played[ply]?.move.kind === "move" && !this.isOver ? ply : undefined;
  }

  /** A handicap's passes are not the player's doing. */
  hasPlayed(seat: Seat): boolean {
    return this.played.some((played) => played.seat === seat && passesLeft(played.before, seat) === 0);
  }

  /**
   * Who must agree to an offer. Those who are out of a game have no say in its moves, nor those who would still have
   * finished after a take-back. A seat that was given up in mid-game keeps its say, for whoever takes it next.
   */
  votersOn({ kind, ply }: Pick<Offer, "kind" | "ply">): Seat[] {
    if (kind === "rematch") return this.people;
    const givenUp = this.freeSeats.filter((seat) => this.hasPlayed(seat));
    const done = kind === "take-back" ? this.positions[ply].done : [];
    return [...this.people, ...givenUp].filter((seat) => !isOut(this.position.done, seat) && !isFinished(done, seat));
  }

  /** Those who are out of a game under way have no say in how it ends. */
  hasSay(seat: Seat): boolean {
    return this.isOver || !isOut(this.position.done, seat);
  }

  /** Whether the others cannot go on without a seat: it has moves to make, or an offer to answer. */
  awaits(seat: Seat): boolean {
    const { offer } = this.state;
    const isAsked = offer !== null && this.votersOn(offer).includes(seat) && !offer.agreed.includes(seat);
    return isAsked || this.racingSeats.includes(seat);
  }

  /** Whether a seat could make another forfeit for being away. A partner's forfeit would be its own. */
  canClaim(seat: Seat, absent: Seat): boolean {
    const { variant } = this.position;
    const isRival = sideOf(variant, seat) !== sideOf(variant, absent);
    return isRival && this.hasSay(seat) && this.racingSeats.includes(absent) && !this.canAbort;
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
        if (!state.chairs[event.seat].isTaken) this.keepPlayerOf(event.seat);
        this.update({ chairs: state.chairs.with(event.seat, { level: 0, name: event.name, isTaken: true }) });
        break;
      case "vacated": {
        this.keepPlayerOf(event.seat);
        const chairs = state.chairs.with(event.seat, { level: event.successor ?? 0, name: "", isTaken: false });
        const agreed = state.offer?.kind === "rematch" ? state.offer.agreed.filter((seat) => seat !== event.seat) : [];
        this.update({ chairs, offer: agreed.length > 0 ? { kind: "rematch", ply: 0, agreed } : null });
        break;
      }
      case "ended":
        this.update({ step, ending: event.ending, offer: null });
        break;
      case "said": {
        const line = { seat: event.seat, name: state.chairs[event.seat].name, text: event.text };
        this.update({ chat: [...state.chat, line].slice(-MAX_CHAT_LINES) });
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
        const isStillMeant = state.offer?.kind === "end" && state.offer.agreed.includes(seat);
        const isAnswer = state.chairs[seat].level === 0 && !isStillMeant;
        if (this.isOver || "seat" in move || isAnswer) this.update({ offer: null });
        if (event.cause) this.update({ forfeits: [...state.forfeits, { seat, cause: event.cause }] });
        break;
      }
      case "taken-back":
        this.update({ step, moves: state.moves.slice(0, event.ply), offer: null });
        this.position = this.replay();
        this.update({
          formerChairs: state.formerChairs.map((chair, seat) => (this.racingSeats.includes(seat) ? null : chair)),
        });
        break;
      case "rematched":
        this.update({ ...NEW_GAME, step, variant: event.variant, game: state.game + 1 });
        this.update({ previous: { ...state, offer: null, chat: [], previous: null } });
        this.position = this.replay();
        break;
    }
  }

  /** A seat that has left play was played by whoever had it then. */
  private keepPlayerOf(seat: Seat): void {
    if (this.racingSeats.includes(seat)) return;
    const former = seatsOf(this.position.variant).map((some) => this.state.formerChairs[some] ?? null);
    this.update({ formerChairs: former.with(seat, this.players[seat]) });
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
    const awaitsNewcomer = event.type === "vacated" && event.successor === 0 && this.racingSeats.includes(event.seat);
    const keepsRunning = before.since !== null && !awaitsNewcomer;
    const isEveryoneSeated = this.freeSeats.every((seat) => !this.racingSeats.includes(seat));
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
