import {
  Game,
  type GameNode,
  type HalmaError,
  type Move,
  type Seat,
  sameMove,
  seatName,
  startPosition,
} from "@halma/core";
import { createError } from "@halma/core/errors";
import { formatMove } from "@halma/notation";
import { readLoneMove } from "@halma/notation/reading";
import { type Presence, type Reply, Room, type RoomCommand } from "@halma/room";
import { msg } from "@lit/localize";
import { lastRoom, visitor } from "../../state/hosting.js";
import { OpenGame } from "../../state/open-game.js";
import { StoredValue } from "../../state/stored-value.js";
import { reportFault } from "../../ui/faults.js";
import { notify } from "../../ui/notices.js";
import { ReconnectingSocket } from "./reconnecting-socket.js";

/** These may pass, so the join is tried again. */
const TRANSIENT_CODES = ["storage", "room-full", "too-fast"];

/** The move that is not yet confirmed, for a tab that is reloaded meanwhile. */
const outbox = new StoredValue("outbox", { room: "", step: -1, move: "" }, "sessionStorage");

/** This browser's view of a room: what the server has confirmed, and at most one move of its own beyond that. */
export class LiveGame {
  room: Room | undefined;
  /** Null while watching. */
  seat: Seat | null = null;
  presence: Presence = { connected: [], watchers: 0 };
  isConnected = false;
  /** Why the room could not be entered. */
  fault: HalmaError | undefined;
  /** From the root, with the move that is not yet confirmed. */
  nodes: GameNode[] = [];
  private game: Game | undefined;
  private unconfirmed: { readonly step: number; readonly move: Move } | undefined;
  private readonly socket: ReconnectingSocket;

  constructor(
    readonly name: string,
    private readonly onChange: () => void,
  ) {
    const { room, step, move } = outbox.value;
    if (room === name && move) this.unconfirmed = { step, move: readLoneMove(move).move };
    this.socket = new ReconnectingSocket({
      firstRequest: () => ({ type: "join", room: name, ...visitor().value }),
      receive: (reply) => this.receive(reply),
      onDrop: () => {
        this.isConnected = false;
        onChange();
      },
    });
  }

  /** Whether trying again would not help. */
  get isBarred(): boolean {
    return this.fault !== undefined && !TRANSIENT_CODES.includes(this.fault.code);
  }

  get isOwnTurn(): boolean {
    const position = this.room?.position;
    return position?.turn === this.seat && !position.places && !this.unconfirmed;
  }

  get hasUnconfirmedMove(): boolean {
    return this.unconfirmed !== undefined;
  }

  /** Shows the move at once. It is sent again after each new connection, until the server has answered. */
  play(move: Move): void {
    if (!this.room || !this.isOwnTurn) return;
    this.unconfirmed = { step: this.room.state.step, move };
    this.sendUnconfirmed();
    this.follow();
  }

  ask(command: RoomCommand): void {
    if (this.isConnected) this.socket.send(command);
  }

  leave(): void {
    this.socket.end();
  }

  /** A copy for the library and for analysis. */
  toOpenGame({ position, played, state }: Room): OpenGame {
    const open = OpenGame.from(
      startPosition(position.variant),
      state.chairs.map(({ level }) => level),
    );
    for (const [seat, { name }] of state.chairs.entries()) if (name) open.tags.set(seatName(seat), name);
    for (const { move } of played) open.game.play(move);
    return Object.assign(open, { orientation: this.seat ?? 0 });
  }

  private receive(reply: Reply): void {
    if (reply.type === "joined") {
      Object.assign(this, { room: new Room(reply.state), seat: reply.seat, isConnected: true, fault: undefined });
    } else if (reply.type === "event") {
      const { event } = reply;
      const isOwnOffer = this.room?.state.offer?.agreed[0] === this.seat;
      if (event.type === "offered" && !event.offer && isOwnOffer) notify({ text: () => msg("The offer is off.") });
      this.room?.apply(event);
    } else if (reply.type === "presence") {
      this.presence = reply;
    } else if (reply.type === "refused") {
      this.takeRefusal(createError(reply.code, reply.message));
    } else {
      return;
    }
    if (this.room && (this.unconfirmed?.step !== this.room.state.step || this.seat === null))
      this.unconfirmed = undefined;
    if (reply.type === "joined") this.sendUnconfirmed();
    this.follow();
  }

  private takeRefusal(refusal: HalmaError): void {
    if (this.isConnected) {
      this.unconfirmed = undefined;
      reportFault(refusal);
    } else {
      this.fault = refusal;
      if (this.isBarred) this.socket.end();
      else this.socket.reconnect();
    }
  }

  private sendUnconfirmed(): void {
    if (this.unconfirmed)
      this.ask({ type: "move", step: this.unconfirmed.step, move: formatMove(this.unconfirmed.move) });
  }

  /** Brings the nodes in step. Those that still hold stay the same objects, so the board can animate. */
  private follow(): void {
    const { room, unconfirmed } = this;
    if (room) {
      const { variant } = room.position;
      const moves = [...room.played, ...(unconfirmed ? [unconfirmed] : [])].map(({ move }) => move);
      if (this.game?.root.position.variant.name !== variant.name) this.game = new Game(startPosition(variant));
      const nodes = [this.game.root];
      for (const move of moves) {
        const parent = nodes[nodes.length - 1];
        const [known] = parent.children;
        if (known?.move && !sameMove(known.move, move)) this.game.remove(known);
        nodes.push(parent.children[0] ?? this.game.add(parent, move));
      }
      for (const child of [...nodes[nodes.length - 1].children]) this.game.remove(child);
      this.nodes = nodes;
      outbox.set({
        room: this.name,
        step: unconfirmed?.step ?? -1,
        move: unconfirmed ? formatMove(unconfirmed.move) : "",
      });
    }
    const isUnderWay = room && !room.position.places && this.seat !== null && !this.isBarred;
    if (isUnderWay) lastRoom.set({ name: this.name });
    else if (lastRoom.value.name === this.name && (room || this.isBarred)) lastRoom.set({ name: "" });
    this.onChange();
  }
}
