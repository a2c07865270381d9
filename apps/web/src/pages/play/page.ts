import "../../components/game-board.js";
import "../../components/move-entry.js";
import "../../components/move-list.js";
import "../../components/clock.js";
import "../../components/game-result.js";
import "../../components/live-games.js";
import { arrowsOfMove, type Shape } from "@halma/board/view";
import type { GameNode, Move, Seat } from "@halma/core";
import { activeSeats, adjudicate, isStalled, passesLeft, variantWith } from "@halma/core/rules";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Flag, Lightbulb, Microscope, Plus, Share2, Undo2, Users } from "lucide";
import { showExport } from "../../components/export-dialog.js";
import { FriendDialog } from "../../components/friend-dialog.js";
import {
  alertsView,
  askToResign,
  lookingBackView,
  stalledView,
  variantHeadView,
} from "../../components/game-panels.js";
import { NewGameDialog } from "../../components/new-game-dialog.js";
import { boardWithBarsView, levelView } from "../../components/player-bars.js";
import { rulesButton } from "../../components/rules-dialog.js";
import { shortcutsButton, showShortcuts } from "../../components/shortcuts-dialog.js";
import { type Steps, stepperView, stepsAlong } from "../../components/stepping.js";
import { appStore } from "../../state/app-store.js";
import { engine } from "../../state/engine/pool.js";
import { playOnClock, runningSeat, TIME_FORFEIT, takeBackOnClock } from "../../state/games/game-clock.js";
import { canPlayOn, rematchOf } from "../../state/games/sharing.js";
import { roomOfGame } from "../../state/live/visitor.js";
import { beginGame, noteEnd, noteHelp, noteStart, visitorSeatOf } from "../../state/training/rated-games.js";
import { button } from "../../ui/controls.js";
import { askToConfirm } from "../../ui/dialog.js";
import { reportFault } from "../../ui/faults.js";
import { DOUBLE_TAP_MILLISECONDS, listenToKeys } from "../../ui/input.js";
import { notify } from "../../ui/notices.js";
import { View } from "../../ui/view.js";
import { colourOf, playerName } from "../../ui/words.js";
import { byLinkView, isSeatUnsure, ratedResultView, ratingStateView, welcomeView } from "./panels.js";
import { Timekeeper } from "./timekeeper.js";

const HINT_MILLISECONDS = 500;

/** A step's arrow is short on a large board, so its piece gets a ring too. */
function shapesOfHint(move: string): Shape[] {
  return arrowsOfMove(move, "green").flatMap((arrow) => [arrow, { ...arrow, path: arrow.path.slice(0, 1) }]);
}

function startButtons(look?: "tile"): TemplateResult {
  return html`${button(msg("New game"), () => new NewGameDialog().show(), { icon: Plus, look })}
    ${button(msg("Play a friend"), () => new FriendDialog().show(), { icon: Users, look })}`;
}

@customElement("halma-play")
export class PlayPage extends View {
  @state() private hint: { readonly node: GameNode; readonly move: string } | undefined;
  private readonly open = appStore.open;
  private lastTakeBack = Number.NEGATIVE_INFINITY;
  private readonly timekeeper = new Timekeeper(this.open);

  override connectedCallback(): void {
    super.connectedCallback();
    listenToKeys(
      () => ({ ...this.steps(), f: () => appStore.rotate(), "?": () => showShortcuts("play") }),
      this.signal,
    );
    this.timekeeper.start(this.signal);
  }

  protected override willUpdate(): void {
    noteEnd(this.open);
  }

  protected override render(): TemplateResult {
    const { open } = this;
    const { end, line, levels, variant, places, clock } = open;
    const { current, orientation } = open.view;
    const positions = line.map(({ position }) => position);
    const isPresent = current === end;
    const isRunning = isPresent && !places;
    const { turn } = end.position;
    // In a game by link, nobody should have to send a link back for a handicap's pass.
    const isForPerson = isRunning && (this.ownSeats.includes(turn) || passesLeft(end.position, turn) > 0);
    const hint = this.hint?.node === current ? this.hint.move : undefined;
    const offerFairerGame = (): void =>
      new NewGameDialog({ variant: variantWith(variant, { win: "full" }), levels }).show();
    const welcome = open.isBlank ? msg("Your move: race to the far corner") : undefined;
    const headline = places && isPresent ? msg("Game over") : welcome;
    const liveGames = html`<halma-live-games></halma-live-games>`;
    const board = html`<halma-game-board .node=${current} .orientation=${orientation} .levels=${isRunning ? levels : []} .clock=${clock} .headline=${headline}
      .arrows=${hint ? shapesOfHint(hint) : []} ?readonly=${!isForPerson} @played=${this.onPlayed}></halma-game-board>`;
    const hasLostClock = !clock && !places && open.tags.has("TimeControl");
    return html`<div class="table">
      ${boardWithBarsView(board, {
        position: current.position,
        orientation,
        places: isPresent ? places : null,
        playerOf: (seat) => this.playerView(seat),
        clockOf: (seat) => this.clockView(seat),
      })}
      <div class="side">
        ${places ? html`<halma-result .positions=${positions} .places=${places} cause=${this.causeOfEnd()} .offers=${this.offersView()} .more=${ratedResultView(open)}></halma-result>` : nothing}
        ${!places && isStalled(positions) ? stalledView(positions, () => this.decideByDistance()) : nothing}
        ${isPresent ? byLinkView(open) : lookingBackView(() => appStore.show(end))}
        ${open.isBlank ? liveGames : nothing}
        <div class="tiles">${this.actionsView(isForPerson)}</div>
        ${places ? nothing : alertsView(end.position, offerFairerGame)}
        ${open.isBlank ? welcomeView() : nothing}
        ${open.isBlank ? nothing : liveGames}
        <div class="row starts">
          ${open.isBlank ? nothing : startButtons()}
          ${button(msg("Share"), showExport, { icon: Share2 })}
        </div>
        <section class="panel">
          ${variantHeadView(variant, shortcutsButton("play"), clock?.control)}
          ${hasLostClock ? html`<p class="aside">${msg("This game had a clock. A link or a record does not carry the times, so it goes on without one.")}</p>` : nothing}
          ${ratingStateView(open)}
        </section>
        <section class="panel fill">
          <halma-move-list .line=${line} .current=${current} @pick=${({ detail }: CustomEvent<GameNode>) => appStore.show(detail)}></halma-move-list>
          ${stepperView(this.steps(), () => appStore.rotate())}
        </section>
        <p class="unseen" role="status">${hint ? `${msg("Hint")}: ${hint}` : ""}</p>
        <halma-move-entry .position=${current.position} ?waiting=${!isForPerson} @played=${this.onPlayed}></halma-move-entry>
      </div>
    </div>`;
  }

  /** The seats that people play at this screen. */
  private get ownSeats(): Seat[] {
    const { end, levels, ownSeat, places } = this.open;
    return places || isSeatUnsure(this.open)
      ? []
      : activeSeats(end.position).filter((seat) => levels[seat] === 0 && (ownSeat ?? seat) === seat);
  }

  private playerView(seat: Seat): unknown {
    const { open } = this;
    const level = open.levels[seat];
    if (level > 0) return levelView(level);
    return seat === visitorSeatOf(open) ? msg("You") : html`<bdi>${open.names[seat] || playerName(0)}</bdi>`;
  }

  private clockView(seat: Seat): unknown {
    const { open } = this;
    if (!open.clock) return nothing;
    return html`<halma-clock .read=${() => open.clock?.times[seat] ?? 0} ?running=${seat === runningSeat(open)}></halma-clock>`;
  }

  private causeOfEnd(): string {
    const { end, tags } = this.open;
    const isOnTime = tags.get("Termination") === TIME_FORFEIT && end.move?.kind === "forfeits";
    return isOnTime ? msg(str`${colourOf(end.move.seat)} ran out of time.`) : "";
  }

  private actionsView(isForPerson: boolean): TemplateResult {
    const { end, beforeLastChoice } = this.open;
    const people = this.ownSeats;
    const takeBack = beforeLastChoice ? () => this.askToTakeBack() : false;
    const resign = people.length > 0 && (() => askToResign(this.open.variant, people, (seat) => this.resign(seat)));
    const inPlay = html`${button(msg("Take back"), takeBack, { icon: Undo2, look: "tile" })}
      ${button(msg("Resign"), resign, { icon: Flag, look: "tile" })}`;
    return html`${rulesButton(this.open.variant, true)}
      ${button(msg("Hint"), isForPerson && (() => this.findHint(end)), { icon: Lightbulb, look: "tile" })}
      ${this.open.isBlank ? startButtons("tile") : inPlay}
      ${button(msg("Analyse"), () => appStore.go("analyse"), { icon: Microscope, look: "tile" })}`;
  }

  private offersView(): TemplateResult {
    const { open } = this;
    const rematch = async (): Promise<void> => {
      const [room, next] = [roomOfGame(open.id), rematchOf(open)];
      if (room) appStore.go("room", undefined, room);
      else if (next.isByLink) appStore.go("play", (await appStore.adopt(next)).open);
      else beginGame(next);
    };
    return html`${canPlayOn(open.end.position) ? button(msg("Play on for the other places"), () => appStore.editUndoably(() => open.playOn())) : nothing}
      ${button(msg("Rematch"), rematch, { look: "primary" })}
      ${button(msg("Review the game"), () => appStore.go("analyse", open, "review"))}`;
  }

  private steps(): Steps {
    const { view, line } = this.open;
    return stepsAlong(line, view.current, (node) => appStore.show(node));
  }

  private onPlayed({ detail: move }: CustomEvent<Move>): void {
    const { open } = this;
    if (open.isBlank) noteStart(open);
    if ("seat" in move && !this.ownSeats.includes(move.seat))
      notify({ text: () => msg("You can only resign for yourself.") });
    else if (this.timekeeper.tick()) appStore.edit(() => playOnClock(open, move), open);
  }

  /** The engines may have ended the game while the dialog was open. */
  private resign(seat: Seat): void {
    const { open } = this;
    if (this.ownSeats.includes(seat)) appStore.edit(() => open.play({ kind: "resigns", seat }), open);
  }

  private decideByDistance(): void {
    appStore.editUndoably((open) => {
      for (const forfeit of adjudicate(open.line.map(({ position }) => position))) open.play(forfeit);
    });
  }

  private askToTakeBack(): void {
    const isDoubleTap = performance.now() - this.lastTakeBack < DOUBLE_TAP_MILLISECONDS;
    if (isDoubleTap) return;
    this.lastTakeBack = performance.now();
    const question = msg("This game is over. A take-back opens it again, and keeps its ending as a variation.");
    if (this.open.places) askToConfirm(msg("Take back"), question, () => this.takeBack());
    else this.takeBack();
  }

  private takeBack(): void {
    const { open } = this;
    const target = open.beforeLastChoice;
    if (!target) return;
    noteHelp(open);
    appStore.editUndoably(() => takeBackOnClock(open, target), { text: () => msg("The move is taken back.") });
  }

  private async findHint(node: GameNode): Promise<void> {
    if (this.open.isBlank) noteStart(this.open);
    noteHelp(this.open);
    const found = await engine
      .analyse(node.position, { movetime: HINT_MILLISECONDS, signal: this.signal })
      .catch(reportFault);
    if (found?.best) this.hint = { node, move: found.best };
  }
}
