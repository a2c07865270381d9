import { type Move, type Position, parseVariant, play, type Seat, startPosition } from "@halma/core";
import { isOut, moverOf } from "@halma/core/rules";
import { readLoneMove } from "@halma/notation/reading";

export interface SeatState {
  /** An engine's level, or 0 for a person. */
  readonly level: number;
  readonly name: string;
  readonly isTaken: boolean;
}

/** Something that the other people must agree to. */
export interface Offer {
  readonly kind: "take-back" | "rematch";
  /** For a take-back: how many moves are to stay. */
  readonly ply: number;
  /** The seat that asked comes first. */
  readonly agreed: readonly Seat[];
}

/** A room as plain data. Everyone who has the invitation may see all of it. */
export interface RoomState {
  readonly variant: string;
  readonly chairs: readonly SeatState[];
  /** Counts the room's games, from 1. */
  readonly game: number;
  /** Counts every change to the moves. Unlike their number it never repeats, so it tells a late message. */
  readonly step: number;
  readonly moves: readonly string[];
  readonly offer: Offer | null;
}

export type RoomEvent =
  | { readonly type: "seated"; readonly seat: Seat; readonly name: string }
  | { readonly type: "vacated"; readonly seat: Seat }
  | { readonly type: "moved"; readonly move: string }
  | { readonly type: "offered"; readonly offer: Offer | null }
  | { readonly type: "taken-back"; readonly ply: number }
  | { readonly type: "rematched"; readonly variant: string };

/** A move, the seat that made it, and the step at which it did so if that is known. */
export interface Played {
  readonly move: Move;
  readonly seat: Seat;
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

  /** The seat that the next arrival gets, if one is left. */
  get freeSeat(): Seat | undefined {
    const seat = this.state.chairs.findIndex(({ level, isTaken }) => level === 0 && !isTaken);
    return seat < 0 ? undefined : seat;
  }

  /** How many moves would stay if a seat took back its last. None can once the game is over, or past a resignation. */
  takeBackPly(seat: Seat): number | undefined {
    const ply = this.played.findLastIndex(
      (played) => "seat" in played.move || (played.seat === seat && played.move.kind === "move"),
    );
    return this.played[ply]?.move.kind === "move" && !this.position.places ? ply : undefined;
  }

  /** Who must agree to an offer. Those who are out of a game have no say in its moves. */
  votersOn(kind: Offer["kind"]): Seat[] {
    return this.people.filter((seat) => kind === "rematch" || !isOut(this.position.done, seat));
  }

  apply(event: RoomEvent): void {
    const { state } = this;
    const step = state.step + 1;
    switch (event.type) {
      case "seated":
        this.state = { ...state, chairs: state.chairs.with(event.seat, { level: 0, name: event.name, isTaken: true }) };
        break;
      case "vacated":
        this.state = {
          ...state,
          chairs: state.chairs.with(event.seat, { level: 0, name: "", isTaken: false }),
          offer: null,
        };
        break;
      case "offered":
        this.state = { ...state, offer: event.offer };
        break;
      case "moved": {
        this.position = this.advance(this.position, event.move, state.step);
        // A person who moves has answered any offer. An engine's move must not sweep it away unseen.
        const isAnswered = this.position.places || state.chairs[this.played[this.played.length - 1].seat].level === 0;
        this.state = { ...state, step, moves: [...state.moves, event.move], offer: isAnswered ? null : state.offer };
        break;
      }
      case "taken-back":
        this.state = { ...state, step, moves: state.moves.slice(0, event.ply), offer: null };
        this.position = this.replay();
        break;
      case "rematched":
        this.state = { ...state, step, variant: event.variant, game: state.game + 1, moves: [], offer: null };
        this.position = this.replay();
        break;
      default:
        throw new TypeError("that is no event of a room");
    }
  }

  private replay(): Position {
    this.played = [];
    return this.state.moves.reduce(
      (position, text) => this.advance(position, text),
      startPosition(parseVariant(this.state.variant)),
    );
  }

  private advance(position: Position, text: string, step?: number): Position {
    const { move } = readLoneMove(text);
    const next = play(position, move);
    this.played.push({ move, seat: moverOf(move, position.turn), step });
    return next;
  }
}
