import { Game, type GameNode, type HalmaError, type Move, type Seat, sameMove, startPosition } from "@halma/core";
import { createError } from "@halma/core/errors";
import { formatMove } from "@halma/notation";
import { readLoneMove } from "@halma/notation/reading";
import { type Presence, type Reply, type Request, Room, type RoomEvent } from "@halma/room";
import { msg, str } from "@lit/localize";
import { faultNotice } from "../../ui/faults.js";
import { dismiss, type Notice, notify } from "../../ui/notices.js";
import { colourOf } from "../../ui/words.js";
import { StoredValue } from "../stored-value.js";
import { trackGame } from "./keep-game.js";
import { ReconnectingSocket } from "./reconnecting-socket.js";
import { forgetSeat, hasBeenInRoom, rememberRoom, visitor } from "./visitor.js";

/** These may pass, so the join is tried again. */
const TRANSIENT_CODES = ["storage", "room-full", "too-fast"];

/** What is not yet confirmed, for a tab that is reloaded meanwhile: a move, and the number of a game to resign. */
const outbox = new StoredValue("outbox", { room: "", step: -1, move: "", resigns: 0 }, "sessionStorage");

/** This browser's view of a room: what the server has confirmed, and at most one move of its own beyond that. */
export class LiveGame {
  room: Room | undefined;
  /** Null while watching. */
  seat: Seat | null = null;
  presence: Presence = { connected: [], watchers: 0, claimableAt: [], pausedAt: null };
  isConnected = false;
  /** Why the room could not be entered. */
  fault: HalmaError | undefined;
  /** From the root, with the move that is not yet confirmed. */
  nodes: GameNode[] = [];
  private game: Game | undefined;
  private unconfirmed: { readonly step: number; readonly move: Move } | undefined;
  /** The game that is being resigned, until the server has answered. */
  private resigning: number | undefined;
  /** The last refusal, which is out of date once something happens in the room. */
  private notice: Notice | undefined;
  private hasJoined = false;
  /** Server time less this page's own. */
  private timeOffset = 0;
  private readonly socket: ReconnectingSocket;

  constructor(
    readonly name: string,
    private readonly onChange: () => void,
  ) {
    const { room, step, move, resigns } = outbox.value;
    if (room === name && resigns > 0) this.resigning = resigns;
    if (room === name && move) this.unconfirmed = { step, move: readLoneMove(move).move };
    this.socket = new ReconnectingSocket({
      firstRequest: () => ({
        type: "join",
        room: name,
        isReturning: this.hasJoined || hasBeenInRoom(name),
        ...visitor().value,
      }),
      receive: (reply) => this.receive(reply),
      onDrop: () => {
        this.isConnected = false;
        onChange();
      },
      onNoRooms: () => {
        this.fault = createError("no-room", "this host has no rooms");
        onChange();
      },
    });
  }

  /** Whether trying again would not help. */
  get isBarred(): boolean {
    return this.fault !== undefined && !TRANSIENT_CODES.includes(this.fault.code);
  }

  get isOwnTurn(): boolean {
    return this.isPlaying && this.room?.position.turn === this.seat && !this.unconfirmed;
  }

  get hasUnconfirmedMove(): boolean {
    return this.unconfirmed !== undefined;
  }

  get isResigning(): boolean {
    return this.resigning !== undefined;
  }

  /** Whether this browser has a seat that is still in play. */
  get isPlaying(): boolean {
    return this.room !== undefined && this.seat !== null && this.room.racingSeats.includes(this.seat);
  }

  get serverTime(): number {
    return performance.now() + this.timeOffset;
  }

  /** Shows the move at once. It is sent again after each new connection, until the server has answered. */
  play(move: Move): void {
    if (!this.room || !this.isOwnTurn) return;
    this.unconfirmed = { step: this.room.state.step, move };
    this.sendUnconfirmed();
    this.follow();
  }

  /** Like a move, it is sent again until the server has answered. */
  resign(game: number): void {
    this.resigning = game;
    if (this.isConnected) this.socket.send({ type: "resign", game });
    this.follow();
  }

  /** For what would be out of date after an outage, and so is not sent again. */
  ask(request: Request): void {
    if (this.isConnected) this.socket.send(request);
    else this.report(createError("no-server", "the server cannot be reached"));
  }

  leave(): void {
    this.clearNotice();
    this.socket.end();
  }

  private report(fault: HalmaError): void {
    this.clearNotice();
    this.notice = faultNotice(fault);
    notify(this.notice);
  }

  private clearNotice(): void {
    if (this.notice) dismiss(this.notice);
    this.notice = undefined;
  }

  private receive(reply: Reply): void {
    if ("now" in reply && reply.now !== undefined) this.timeOffset = reply.now - performance.now();
    if (reply.type === "joined") {
      Object.assign(this, { room: new Room(reply.state), seat: reply.seat, isConnected: true, fault: undefined });
      this.hasJoined = true;
      rememberRoom(this.name);
    } else if (reply.type === "event") {
      this.takeEvent(reply.event);
    } else if (reply.type === "presence") {
      this.presence = reply;
    } else if (reply.type === "refused") {
      this.takeRefusal(createError(reply.code, reply.message));
    } else {
      // A seat becomes claimable by time alone.
      if (this.presence.claimableAt.some((time) => time !== null)) this.onChange();
      return;
    }
    if (this.room && (this.resigning !== this.room.state.game || !this.isPlaying)) this.resigning = undefined;
    if (this.room && (this.unconfirmed?.step !== this.room.state.step || this.seat === null))
      this.unconfirmed = undefined;
    if (reply.type === "joined") this.sendUnconfirmed();
    const isGone = reply.type === "refused" && reply.code === "no-room";
    if (reply.type === "joined" || reply.type === "event" || isGone)
      trackGame(this.name, isGone ? undefined : this.room, this.seat, Date.now());
    this.follow();
  }

  private takeEvent(event: RoomEvent): void {
    const { room, seat } = this;
    if (!room) return;
    const hadAgreed = seat !== null && room.state.offer?.agreed.includes(seat);
    // A refused move has still to be made again when the room resumes.
    if (event.type !== "resumed") this.clearNotice();
    room.apply(event);
    if (event.type === "vacated" && event.seat === seat && event.successor === undefined) forgetSeat(this.name);
    if (!hadAgreed || room.state.offer) return;
    if (event.type === "offered" && event.decliner !== undefined && event.decliner !== seat) {
      const { decliner } = event;
      notify({ text: () => msg(str`${colourOf(decliner)} has said no.`) });
    } else if (event.type === "vacated" || (event.type === "moved" && !room.isOver)) {
      notify({ text: () => msg("The game has gone on, so the offer is off.") });
    }
  }

  private takeRefusal(refusal: HalmaError): void {
    if (this.isConnected) {
      this.unconfirmed = this.resigning = undefined;
      this.report(refusal);
    } else {
      this.fault = refusal;
      if (this.isBarred) this.socket.end();
      else this.socket.reconnect();
    }
  }

  private sendUnconfirmed(): void {
    const { unconfirmed, resigning, socket } = this;
    if (!this.isConnected) return;
    if (unconfirmed) socket.send({ type: "move", step: unconfirmed.step, move: formatMove(unconfirmed.move) });
    if (resigning !== undefined) socket.send({ type: "resign", game: resigning });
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
        resigns: this.resigning ?? 0,
      });
    }
    this.onChange();
  }
}
