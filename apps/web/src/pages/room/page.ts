import "./room.css";
import "../../components/game-board.js";
import "../../components/move-entry.js";
import "../../components/move-list.js";
import type { GameNode, Move, Seat } from "@halma/core";
import type { Hosting, Room } from "@halma/room";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Flag, Link, Undo2 } from "lucide";
import { FriendDialog, invitationView } from "../../components/friend-dialog.js";
import {
  alertsView,
  askToResign,
  clockStripView,
  lookingBackView,
  resultView,
  seatsView,
  stalledView,
  variantHeadView,
} from "../../components/game-panels.js";
import { headlineOf, offerView } from "../../components/live-status.js";
import { type Steps, stepperView, stepsAlong } from "../../components/stepping.js";
import { appStore } from "../../state/app-store.js";
import { askHosting } from "../../state/live/hosting.js";
import { saveRoomGame } from "../../state/live/keep-game.js";
import type { LiveGame } from "../../state/live/live-game.js";
import { visitedRoom } from "../../state/live/visit.js";
import { visitor } from "../../state/live/visitor.js";
import { button } from "../../ui/controls.js";
import { faultView } from "../../ui/faults.js";
import { listenToKeys } from "../../ui/input.js";
import { View } from "../../ui/view.js";
import { clockView, emptySeatsView, forfeitText, nameView, occupantView, outageView } from "./panels.js";

@customElement("halma-room")
export class RoomPage extends View {
  /** An earlier move that is being looked at. */
  @state() private earlier: GameNode | undefined;
  @state() private turns = 0;
  @state() private showsLink = false;
  @state() private hosting: Hosting | undefined;
  private readonly live = visitedRoom() as LiveGame;
  private end: GameNode | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    listenToKeys(() => ({ ...this.steps(), f: () => this.turns++ }), this.signal);
    askHosting().then((hosting) => Object.assign(this, { hosting }));
  }

  protected override willUpdate(): void {
    const { live } = this;
    const end = live.nodes.at(-1);
    if (end !== this.end) this.earlier = undefined;
    this.end = end;
    if (this.isConnected) document.title = `${headlineOf(live)} · Halma`;
  }

  protected override render(): TemplateResult {
    const { live, end, earlier } = this;
    const { room, seat, nodes, presence, isConnected, isOwnTurn } = live;
    if (!room || !end || live.isBarred) return this.waitingView();
    const shown = earlier ?? end;
    const { position } = room;
    const lastForfeit = end.move?.kind === "forfeits" ? room.state.forfeits.at(-1) : undefined;
    const pick = ({ detail }: CustomEvent<GameNode>): void => this.show(detail);
    const play = ({ detail }: CustomEvent<Move>): void => ("seat" in detail ? this.resign(room) : live.play(detail));
    const clockOf = (some: Seat): unknown => clockView(live, room, some);
    const audience = [
      seat === null && msg("You are watching."),
      presence.watchers > 0 && msg(str`Watching: ${presence.watchers}`),
    ]
      .filter(Boolean)
      .join(" ");
    return html`<div class="table">
      <halma-game-board .node=${shown} .orientation=${((seat ?? 0) + this.turns) % position.variant.players} ?readonly=${!isOwnTurn || shown !== end} @played=${play}></halma-game-board>
      <div class="side">
        ${room.state.clocks ? clockStripView(position.variant, clockOf) : nothing}
        <div class="alerts" aria-live="polite">
          ${isConnected ? offerView(live, room) : outageView(live)}
          ${position.places ? nothing : room.state.forfeits.map((forfeit) => html`<p class="callout">${forfeitText(forfeit)}</p>`)}
          ${seat === null || visitor().isKept ? nothing : html`<p class="callout">${msg("This browser's storage is blocked, so a reload would cost you your seat.")}</p>`}
        </div>
        ${resultView(position, this.offersView(room), lastForfeit && forfeitText(lastForfeit))}
        ${alertsView(position)}
        ${room.isStalled ? stalledView(room.positions, live.isPlaying && (() => live.ask({ type: "adjudicate", game: room.state.game }))) : nothing}
        ${emptySeatsView(live, room)}
        ${room.freeSeats.length > 0 || this.showsLink ? invitationView(live.name, this.hosting, seat !== null && this.showsLink && (() => live.ask({ type: "vacate" }))) : nothing}
        ${this.showsLink && live.isPlaying && room.state.clocks ? html`<p class="aside">${msg("Your clock keeps running while your seat is free.")}</p>` : nothing}
        ${earlier ? lookingBackView(() => this.show(end)) : nothing}
        <div class="tiles">${this.actionsView(room)}</div>
        <section class="panel">
          ${variantHeadView(position.variant, html`<span class="aside">${audience}</span>`, room.state.clocks?.control)}
          ${seatsView(shown.position, (some) => occupantView(live, room, some), clockOf)}
        </section>
        <section class="panel fill">
          <halma-move-list .line=${nodes} .current=${shown} @pick=${pick}></halma-move-list>
          ${stepperView(this.steps(), () => this.turns++)}
        </section>
        ${seat === null ? nothing : html`<div class="fields top"><halma-move-entry .position=${end.position} ?waiting=${!isOwnTurn} @played=${play}></halma-move-entry>${nameView(live, room, seat)}</div>`}
      </div>
    </div>`;
  }

  private waitingView(): TemplateResult {
    const { fault } = this.live;
    const isHopeless = this.hosting && !this.hosting.isOriginAllowed;
    const trouble = isHopeless
      ? html`<p class="callout problem">${msg("No server for live games answers at this address.")}</p>`
      : nothing;
    return html`<div class="page">
      ${fault ? faultView(fault) : html`<p role="status">${msg("Connecting…")}</p>${trouble}`}
      ${fault || isHopeless ? html`<p>${button(msg("Play a friend"), () => new FriendDialog().show(), { look: "primary" })}</p>` : nothing}
    </div>`;
  }

  private actionsView(room: Room): TemplateResult {
    const { live } = this;
    const seat = live.isConnected ? live.seat : null;
    const ply = seat === null || room.state.offer ? undefined : room.takeBackPly(seat);
    const takeBack =
      ply !== undefined && (() => live.ask({ type: "offer", game: room.state.game, kind: "take-back", ply }));
    const canResign = live.isPlaying && !live.isResigning;
    return html`${button(msg("Take back"), takeBack, { icon: Undo2, look: "tile" })}
      ${button(msg("Resign"), canResign && (() => this.resign(room)), { icon: Flag, look: "tile" })}
      ${button(msg("Invite"), () => Object.assign(this, { showsLink: !this.showsLink }), { icon: Link, look: "tile", isPressed: this.showsLink })}`;
  }

  private offersView(room: Room): TemplateResult {
    const { live } = this;
    const rematch = (): void => live.ask({ type: "offer", game: room.state.game, kind: "rematch", ply: 0 });
    const analyse = async (): Promise<void> => appStore.go("analyse", await saveRoomGame(live.name, room, live.seat));
    return html`${live.seat === null ? nothing : button(msg("Rematch"), live.isConnected && rematch)}${button(msg("Analyse"), analyse)}`;
  }

  private resign({ position, state: { game } }: Room): void {
    const { live } = this;
    if (live.seat !== null) askToResign(position.variant, [live.seat], () => live.resign(game));
  }

  private steps(): Steps {
    const { nodes } = this.live;
    return stepsAlong(nodes, this.earlier ?? { ply: nodes.length - 1 }, (node) => this.show(node));
  }

  private show(node: GameNode): void {
    this.earlier = node === this.end ? undefined : node;
  }
}
