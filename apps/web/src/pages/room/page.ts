import "./room.css";
import "../../components/game-board.js";
import "../../components/move-entry.js";
import "../../components/move-list.js";
import "../../components/game-result.js";
import "./chat.js";
import type { GameNode, Move } from "@halma/core";
import { passesLeft } from "@halma/core/rules";
import type { Hosting, Offer, Room } from "@halma/room";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Ban, Flag, Handshake, Link, Undo2 } from "lucide";
import { FriendDialog, invitationView } from "../../components/friend-dialog.js";
import {
  alertsView,
  askToResign,
  lookingBackView,
  stalledView,
  variantHeadView,
} from "../../components/game-panels.js";
import { headlineOf, offerView } from "../../components/live-status.js";
import { boardWithBarsView } from "../../components/player-bars.js";
import { rulesButton } from "../../components/rules-dialog.js";
import { type Steps, stepperView, stepsAlong } from "../../components/stepping.js";
import { appStore } from "../../state/app-store.js";
import { askHosting } from "../../state/live/hosting.js";
import { saveRoomGame } from "../../state/live/keep-game.js";
import type { LiveGame } from "../../state/live/live-game.js";
import { visitedRoom } from "../../state/live/visit.js";
import { visitor } from "../../state/live/visitor.js";
import { type Action, button } from "../../ui/controls.js";
import { askToConfirm } from "../../ui/dialog.js";
import { faultView } from "../../ui/faults.js";
import { listenToKeys } from "../../ui/input.js";
import { View } from "../../ui/view.js";
import { emptySeatsView } from "./empty-seats.js";
import { clockView, forfeitText, greetingView, nameView, occupantView, outageView } from "./panels.js";

@customElement("halma-room")
export class RoomPage extends View {
  /** An earlier move that is being looked at. */
  @state() private earlier: GameNode | undefined;
  @state() private turns = 0;
  @state() private showsLink = false;
  @state() private hosting: Hosting | undefined;
  private readonly live = visitedRoom() as LiveGame;
  private end: GameNode | undefined;
  private wasAsked = false;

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
    const { room, seat, nodes, presence, isOwnTurn } = live;
    if (!room || !end || live.isBarred) return this.waitingView();
    const shown = earlier ?? end;
    const { position } = room;
    const pick = ({ detail }: CustomEvent<GameNode>): void => this.show(detail);
    const play = ({ detail }: CustomEvent<Move>): void => ("seat" in detail ? this.resign(room) : live.play(detail));
    const audience = [
      seat === null && msg("You are watching."),
      presence.watchers > 0 && msg(str`Watching: ${presence.watchers}`),
    ]
      .filter(Boolean)
      .join(" ");
    const orientation = ((seat ?? 0) + this.turns) % position.variant.players;
    const isGreeted = seat !== null && live.isPlaying && !room.hasPlayed(seat);
    const board = html`<halma-game-board .node=${shown} .orientation=${orientation} .headline=${room.state.ending && !earlier ? msg("Game over") : undefined}
      ?readonly=${!isOwnTurn || shown !== end || passesLeft(position, position.turn) > 0} @played=${play}></halma-game-board>`;
    return html`<div class="table">
      ${boardWithBarsView(board, {
        position: shown.position,
        orientation,
        places: room.isOver && !earlier ? (room.places ?? []) : null,
        playerOf: (some) => occupantView(live, room, some),
        clockOf: (some) => clockView(live, room, some),
      })}
      <div class="side">
        ${isGreeted ? greetingView(live, room, seat) : nothing}
        ${this.urgentView(room)}
        ${room.isOver ? this.resultView(room) : nothing}
        ${earlier ? lookingBackView(() => this.show(end)) : nothing}
        <div class="tiles">${this.actionsView(room)}</div>
        ${room.isOver ? nothing : [room.state.forfeits.map((forfeit) => html`<p class="callout">${forfeitText(forfeit)}</p>`), alertsView(position)]}
        <section class="panel">${variantHeadView(position.variant, html`<span class="aside">${audience}</span>`, room.state.clocks?.control)}</section>
        ${seat === null ? nothing : html`<halma-chat .live=${live} .lines=${room.state.chat}></halma-chat>`}
        <section class="panel fill">
          <halma-move-list .line=${nodes} .current=${shown} @pick=${pick}></halma-move-list>
          ${stepperView(this.steps(), () => this.turns++)}
        </section>
        ${seat === null ? nothing : html`<div class="fields top"><halma-move-entry .position=${end.position} ?waiting=${!isOwnTurn} @played=${play}></halma-move-entry>${isGreeted ? nothing : nameView(live, room, seat)}</div>`}
      </div>
    </div>`;
  }

  /** On a phone, a question that has just come lies partly under the menu. Afterwards the board comes back. */
  protected override updated(): void {
    const question = this.querySelector(".urgent .question:has(button)");
    if (question && !this.wasAsked) question.scrollIntoView({ block: "nearest" });
    if (!question && this.wasAsked) scrollTo(0, 0);
    this.wasAsked = question !== null;
  }

  /** What keeps the game from going on. */
  private urgentView(room: Room): TemplateResult {
    const { live } = this;
    const { seat, isConnected, presence } = live;
    const decide =
      seat !== null && room.hasSay(seat) && (() => live.ask({ type: "adjudicate", game: room.state.game }));
    return html`<div class="alerts urgent"><div class="alerts question" aria-live="polite">
        ${isConnected ? offerView(live, room) : outageView(live)}
        ${isConnected && presence.pausedAt !== null ? html`<p class="callout problem">${msg("The server cannot save moves just now. The game and its clocks wait until it can.")}</p>` : nothing}
        ${seat === null || visitor().isKept ? nothing : html`<p class="callout">${msg("This browser's storage is blocked, so a reload would cost you your seat.")}</p>`}
      </div>
      ${emptySeatsView(live, room)}
      ${room.isStalled ? stalledView(room.positions, decide) : nothing}
      ${room.freeSeats.some((free) => room.awaits(free)) || this.showsLink ? invitationView(live.name, this.hosting, seat !== null && this.showsLink && (() => live.ask({ type: "vacate" }))) : nothing}
      ${this.showsLink && live.isPlaying && room.state.clocks ? html`<p class="aside">${msg("Your clock keeps running while your seat is free.")}</p>` : nothing}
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

  /** False unless this seat can make an offer now. */
  private offer(room: Room, kind: Offer["kind"], ply = 0): Action {
    const { live } = this;
    const isAnswer = room.state.offer?.kind === kind && room.state.offer.ply === ply;
    const canAsk = live.isConnected && live.seat !== null && room.hasSay(live.seat) && (!room.state.offer || isAnswer);
    return canAsk && (() => live.ask({ type: "offer", game: room.state.game, kind, ply }));
  }

  private actionsView(room: Room): TemplateResult {
    const { live } = this;
    const { seat } = live;
    const ply = seat === null ? undefined : room.takeBackPly(seat);
    const question = msg("The game ends at once for everyone, and has no result.");
    const abort = (): void =>
      askToConfirm(msg("Abort"), question, () => live.ask({ type: "abort", game: room.state.game }));
    const canEnd = !room.isOver && room.votersOn({ kind: "end", ply: 0 }).length > 1;
    const ending = room.canAbort
      ? button(msg("Abort"), seat !== null && room.hasSay(seat) && abort, { icon: Ban, look: "tile" })
      : button(room.canDraw ? msg("Offer a draw") : msg("Offer to end"), canEnd && this.offer(room, "end"), {
          icon: Handshake,
          look: "tile",
        });
    return html`${rulesButton(room.position.variant, false)}
      ${button(msg("Take back"), ply !== undefined && this.offer(room, "take-back", ply), { icon: Undo2, look: "tile" })}
      ${ending}
      ${button(msg("Resign"), live.isPlaying && !live.isResigning && (() => this.resign(room)), { icon: Flag, look: "tile" })}
      ${button(msg("Invite"), () => Object.assign(this, { showsLink: !this.showsLink }), { icon: Link, look: "tile", isPressed: this.showsLink })}`;
  }

  private resultView(room: Room): TemplateResult {
    const { live } = this;
    const { ending, forfeits, offer } = room.state;
    const forfeit = room.played.at(-1)?.move.kind === "forfeits" && !ending ? forfeits.at(-1) : undefined;
    const cause = forfeit ? forfeitText(forfeit) : ending === "drawn" ? msg("By agreement.") : "";
    const review = async (): Promise<void> =>
      appStore.go("analyse", await saveRoomGame(live.name, room, live.seat), "review");
    const offers = html`${live.seat === null || offer ? nothing : button(msg("Rematch"), this.offer(room, "rematch"), { look: "primary" })}
      ${room.places ? button(msg("Review the game"), review) : nothing}`;
    return html`<halma-result .positions=${room.positions} .places=${room.places} cause=${cause} .offers=${offers}></halma-result>`;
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
