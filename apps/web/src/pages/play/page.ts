import { arrowsOfMove } from "@halma/board/view";
import type { GameNode, Move, Seat } from "@halma/core";
import { activeSeats, adjudicate, isStalled, variantWith } from "@halma/core/rules";
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Flag, Lightbulb, Microscope, Plus, Share2, Undo2, Users } from "lucide";
import { ExportDialog } from "../../components/export-dialog.js";
import { engine } from "../../state/engine/pool.js";
import "../../components/game-board.js";
import "../../components/move-entry.js";
import "../../components/move-list.js";
import { FriendDialog } from "../../components/friend-dialog.js";
import {
  alertsView,
  lookingBackView,
  resultView,
  seatsView,
  stalledView,
  variantHeadView,
} from "../../components/game-panels.js";
import { NewGameDialog } from "../../components/new-game-dialog.js";
import { ResignDialog } from "../../components/resign-dialog.js";
import { listenToKeys, type Steps, stepperView, stepsAlong } from "../../components/stepping.js";
import { appStore } from "../../state/app-store.js";
import { lastRoom } from "../../state/hosting.js";
import { canPlayOn, playedOn, rematchOf, withSamePlayers } from "../../state/rematch.js";
import { button } from "../../ui/controls.js";
import { reportFault } from "../../ui/faults.js";
import { notify } from "../../ui/notices.js";
import { View } from "../../ui/view.js";
import { nameOf, playerName } from "../../ui/words.js";
import { linkToSendView } from "./by-link.js";

const HINT_MILLISECONDS = 500;

@customElement("halma-play")
export class PlayPage extends View {
  @state() private hint: { readonly node: GameNode; readonly move: string } | undefined;
  private readonly open = appStore.open;

  override connectedCallback(): void {
    super.connectedCallback();
    listenToKeys(() => ({ ...this.steps(), f: () => appStore.rotate() }), this.signal);
  }

  protected override render(): TemplateResult {
    const { game, end, levels, orientation, variant, names } = this.open;
    const { current } = game;
    const isPresent = current === end;
    const isForPerson = isPresent && !end.position.places && levels[end.position.turn] === 0;
    const room = lastRoom.value.name;
    const hint = this.hint?.node === current ? this.hint.move : undefined;
    const playerOf = (seat: Seat): string => nameOf(names[seat]) || playerName(0);
    const offerFairerGame = (): void =>
      new NewGameDialog({ variant: variantWith(variant, { win: "full" }), levels }).show();
    return html`<div class="table">
      <halma-game-board .node=${current} .orientation=${orientation} .levels=${isPresent ? levels : []}
        .arrows=${hint ? arrowsOfMove(hint, "green") : []} ?readonly=${!isPresent} @played=${this.onPlayed}></halma-game-board>
      <div class="side">
        ${resultView(end.position, this.offersView())}
        ${alertsView(end.position, offerFairerGame)}
        ${isStalled(game.lineTo(end).map(({ position }) => position)) ? stalledView(end.position, () => this.decideByDistance()) : nothing}
        ${isPresent ? linkToSendView(this.open) : lookingBackView(() => appStore.show(end))}
        ${room ? html`<div class="callout row">${msg("You have a live game under way.")}${button(msg("Back to the game"), () => appStore.go("room", undefined, room))}</div>` : nothing}
        <div class="tiles">${this.actionsView(isForPerson)}</div>
        <div class="row starts">
          ${button(msg("New game"), () => new NewGameDialog().show(), { icon: Plus, look: "primary" })}
          ${button(msg("Play a friend"), () => new FriendDialog().show(), { icon: Users })}
        </div>
        <section class="panel">
          ${variantHeadView(variant, nothing)}
          ${seatsView(current.position, playerOf)}
        </section>
        <section class="panel fill">
          <halma-move-list .line=${game.lineTo(end)} .current=${current} @pick=${({ detail }: CustomEvent<GameNode>) => appStore.show(detail)}></halma-move-list>
          ${stepperView(this.steps(), () => appStore.rotate())}
        </section>
        <p class="unseen" role="status">${hint ? `${msg("Hint")}: ${hint}` : ""}</p>
        <halma-move-entry .position=${current.position} ?waiting=${!isForPerson} @played=${this.onPlayed}></halma-move-entry>
      </div>
    </div>`;
  }

  private actionsView(isForPerson: boolean): TemplateResult {
    const { end, levels, beforeLastChoice } = this.open;
    const people = activeSeats(end.position).filter((seat) => levels[seat] === 0);
    const takeBack = beforeLastChoice ? () => this.takeBack(beforeLastChoice) : false;
    const resign = people.length > 0 && (() => new ResignDialog(people, (seat) => this.resign(seat)).show());
    return html`${button(msg("Hint"), isForPerson && (() => this.findHint(end)), { icon: Lightbulb, look: "tile" })}
      ${button(msg("Take back"), takeBack, { icon: Undo2, look: "tile" })}
      ${button(msg("Resign"), resign, { icon: Flag, look: "tile" })}
      ${button(msg("Analyse"), () => appStore.go("analyse"), { icon: Microscope, look: "tile" })}
      ${button(msg("Share"), () => new ExportDialog().show(), { icon: Share2, look: "tile" })}`;
  }

  private offersView(): TemplateResult {
    const { open } = this;
    return html`${canPlayOn(open.end.position) ? button(msg("Play on for the other places"), () => appStore.keep("play", playedOn(open))) : nothing}
      ${button(msg("Rematch"), () => appStore.keep("play", rematchOf(open)))}
      ${button(msg("Review the game"), () => appStore.go("analyse", open, "review"))}`;
  }

  private steps(): Steps {
    const { game, end } = this.open;
    return stepsAlong(game.lineTo(end), game.current, (node) => appStore.show(node));
  }

  private onPlayed({ detail }: CustomEvent<Move>): void {
    if ("seat" in detail && this.open.levels[detail.seat] > 0)
      notify({ text: () => msg("An engine does not resign.") });
    else appStore.edit((open) => open.playInEarnest(detail), this.open);
  }

  /** The engines may have ended the game while the dialog was open. */
  private resign(seat: Seat): void {
    const { open } = this;
    if (activeSeats(open.end.position).includes(seat))
      appStore.edit(() => open.playInEarnest({ kind: "resigns", seat }), open);
  }

  private decideByDistance(): void {
    appStore.edit((open) => {
      for (const forfeit of adjudicate(open.end.position)) open.playInEarnest(forfeit);
    }, this.open);
  }

  private takeBack(target: GameNode): void {
    const { open } = this;
    // No variation can hold the notes, so they stay in the library with the old game.
    if (!target.parent && open.hasNotesAfter(target)) appStore.keep("play", withSamePlayers(open, target.position));
    else appStore.edit(() => open.takeBackTo(target));
  }

  private async findHint(node: GameNode): Promise<void> {
    const found = await engine
      .analyse(node.position, { movetime: HINT_MILLISECONDS, signal: this.signal })
      .catch(reportFault);
    if (found?.best) this.hint = { node, move: found.best };
  }
}
