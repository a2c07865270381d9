import "../ui/copyable.js";
import { parseVariant, startPosition, type Variant } from "@halma/core";
import type { TimeControl } from "@halma/core/clock";
import { type Hosting, MAX_NAME } from "@halma/room";
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { hashOf, urlOf } from "../state/address.js";
import { appStore } from "../state/app-store.js";
import { OpenGame } from "../state/games/open-game.js";
import { beginByLink } from "../state/games/sharing.js";
import { askHosting, createRoom, isOnlyThisMachine } from "../state/live/hosting.js";
import { visitor } from "../state/live/visitor.js";
import { lastLiveClock, timeControlOf } from "../state/time-control.js";
import { type Action, button, choice, textField } from "../ui/controls.js";
import { faultView, problemView } from "../ui/faults.js";
import { colourNames } from "../ui/words.js";
import { clockFields } from "./clock.js";
import { NewGameDialog } from "./new-game-dialog.js";

/** For an address that friends cannot open. */
function reachView({ addresses = [] }: Hosting): unknown {
  if (!isOnlyThisMachine() || addresses.length > 0) return nothing;
  return html`<div class="callout">
    <p>${msg("Only this machine can open this address. To play over a home network, start Halma with:")}</p>
    <p><code>npm start -- --host 0.0.0.0</code></p>
  </div>`;
}

export function invitationView(room: string, hosting: Hosting | undefined, vacate: Action): TemplateResult {
  const address = { page: "room", rest: room } as const;
  const links = hosting?.addresses?.length ? hosting.addresses.map((base) => base + hashOf(address)) : [urlOf(address)];
  return html`<section class="panel stack">
    ${links.map((link) => html`<halma-copyable label=${msg("Send this link. Whoever opens it takes the next free seat.")} .text=${link}></halma-copyable>`)}
    ${vacate ? button(msg("Free my seat, for another device or person"), vacate) : nothing}
    ${hosting ? reachView(hosting) : nothing}
  </section>`;
}

@customElement("halma-friend")
export class FriendDialog extends NewGameDialog {
  @state() private hosting: Hosting | undefined;
  @state() private isUnreachable = false;
  @state() private chosenSeat = 0;
  @state() private fault: unknown;
  @state() private isBusy = false;
  private asked = this.askServer();

  protected override readonly offersEvenGame = false;

  constructor(variant: Variant = parseVariant()) {
    super({ variant, levels: [0] });
    this.setup.isByLot = false;
  }

  protected override get timeControl(): TimeControl | undefined | null {
    return this.isByLink ? undefined : timeControlOf(lastLiveClock.value);
  }

  private get isByLink(): boolean {
    return this.isUnreachable || this.hosting?.hasRooms === false;
  }

  private get people(): number[] {
    return this.setup.levels.slice(0, this.setup.players).flatMap((level, seat) => (level === 0 ? [seat] : []));
  }

  private get seat(): number {
    return this.people.includes(this.chosenSeat) ? this.chosenSeat : this.people[0];
  }

  protected override heading(): string {
    return msg("Play a friend");
  }

  protected override content(): TemplateResult {
    return html`${this.hostingView()}${super.content()}`;
  }

  protected override moreFields(): unknown {
    return html`${textField(msg("Your name"), visitor().value.name, (name) => visitor().set({ name }), { maxLength: MAX_NAME })}
      ${choice(msg("You play"), colourNames(this.people), this.seat, (chosenSeat) => Object.assign(this, { chosenSeat }))}
      ${this.isByLink ? nothing : clockFields(lastLiveClock, true)}`;
  }

  protected override startView(isPlayable: boolean): TemplateResult {
    const hasFriend = this.people.length > 1;
    return html`${hasFriend ? nothing : problemView(msg("At least two seats must be for people."))}
      ${this.fault ? faultView(this.fault) : nothing}
      ${button(msg("Create link"), isPlayable && hasFriend && !this.isBusy && (() => this.create()), { look: "primary" })}`;
  }

  private async askServer(): Promise<void> {
    this.hosting = await askHosting();
    this.isUnreachable = this.hosting === undefined;
  }

  private hostingView(): unknown {
    const { hosting } = this;
    if (this.isUnreachable) {
      const askAgain = (): void => {
        this.asked = this.askServer();
      };
      return html`<div class="callout problem">
        <p>${msg("The server cannot be reached just now. Try again for a live game, or go on and play by sending links.")}</p>
        ${button(msg("Try again"), askAgain)}
      </div>`;
    }
    if (!hosting) return nothing;
    if (!hosting.hasRooms) {
      return html`<p class="callout">${msg("This copy of Halma has no server for live games. You can still play by link: make your move, send the game's link, and open the one that comes back.")}</p>`;
    }
    if (hosting.isOriginAllowed) return reachView(hosting);
    return html`<div class="callout problem">
      <p>${msg("The server does not take live games at this address. Whoever runs it must start it with:")}</p>
      <p><code>--origin ${location.origin}</code></p>
    </div>`;
  }

  private async create(): Promise<void> {
    const { setup } = this;
    const levels = setup.levels.slice(0, setup.players);
    this.isBusy = true;
    try {
      const wasByLink = this.isByLink;
      await this.asked;
      if (!this.isConnected) return;
      if (this.isUnreachable && !wasByLink) {
        // They asked for a live game, so they get to choose what now.
        this.isBusy = false;
        return;
      }
      if (!this.isByLink) {
        const room = await createRoom({
          variant: setup.variant().name,
          levels,
          seat: this.seat,
          isByLot: setup.isByLot,
          timeControl: this.timeControl ?? undefined,
        });
        if (this.isConnected) appStore.go("room", undefined, room);
      } else {
        const open = beginByLink(OpenGame.from(startPosition(setup.draw()), levels), this.seat);
        open.rename(this.seat, visitor().value.name.trim());
        appStore.keep("play", open);
      }
      this.close();
    } catch (fault) {
      Object.assign(this, { fault, isBusy: false });
    }
  }
}
