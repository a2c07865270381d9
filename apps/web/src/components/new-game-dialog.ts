import { type Position, startPosition, type Variant } from "@halma/core";
import type { TimeControl } from "@halma/core/clock";
import { piecesEach } from "@halma/core/rules";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { PencilRuler } from "lucide";
import { appStore } from "../state/app-store.js";
import { giveClock } from "../state/games/game-clock.js";
import { OpenGame } from "../state/games/open-game.js";
import { lastSetup, lastVariant, Setup } from "../state/setup.js";
import { lastClock, timeControlOf } from "../state/time-control.js";
import { beginGame } from "../state/training/rated-games.js";
import { button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { attempt, faultView, problemView } from "../ui/faults.js";
import { thumbnail } from "../ui/pictures.js";
import { variantName } from "../ui/words.js";
import { clockFields } from "./clock.js";
import { fairStartView } from "./fair-start.js";
import { boardFields, firstMoveField, playersField, presetsView, rulesView, seatFields } from "./setup-form.js";

export interface NewGameOptions {
  /** Rules to propose, in place of those last chosen. */
  readonly variant?: Variant;
  readonly levels?: readonly number[];
  /** A position to play on from. Only the seats are then left to choose. */
  readonly start?: Position;
}

@customElement("halma-new-game")
export class NewGameDialog extends Dialog {
  protected readonly setup: Setup;
  protected readonly offersEvenGame: boolean = true;
  private readonly start: Position | undefined;
  private readonly hasOwnRules: boolean;

  constructor({ start, variant = start?.variant, levels = lastSetup.value.levels }: NewGameOptions = {}) {
    super();
    this.setup = new Setup(variant ?? lastVariant(), levels);
    this.setup.isByLot = lastSetup.value.isByLot;
    this.start = start;
    this.hasOwnRules = !this.setup.isPreset || this.setup.rules.handicap !== "off";
  }

  /** Null while what has been typed is not one. */
  protected get timeControl(): TimeControl | undefined | null {
    return timeControlOf(lastClock.value);
  }

  protected heading(): string {
    return this.start ? msg("Play from here") : msg("New game");
  }

  protected content(): TemplateResult {
    const { setup, start } = this;
    const { value: variant, fault } = attempt(() => setup.variant("A"));
    const ownRules = variant ? this.ownRulesView(variant) : nothing;
    const rules = html`<details ?open=${this.hasOwnRules}>
      <summary>${msg("More rules")}</summary>
      <div class="stack">
        ${boardFields(setup)}
        ${rulesView(setup)}
        ${this.hasOwnRules ? nothing : ownRules}
      </div>
    </details>`;
    const problem = this.problemView(variant, fault);
    return html`<div class="fields seating">${setup.isStar && !start ? playersField(setup) : nothing}${seatFields(setup, this.offersEvenGame)}${start ? nothing : firstMoveField(setup)}${this.moreFields()}</div>
      ${start ? nothing : [this.hasOwnRules ? ownRules : nothing, fairStartView(setup, variant, this.offersEvenGame), presetsView(setup), rules]}
      <div class="dialog-foot">${problem}${this.startView(!problem)}</div>`;
  }

  private ownRulesView(variant: Variant): TemplateResult {
    const design = (): void => {
      this.close();
      appStore.go("design", undefined, variant.name);
    };
    return html`<div class="own-rules">
      ${thumbnail(startPosition(variant))}
      <p>${variantName(variant)}</p>
      ${button(msg("Design a board"), design, { icon: PencilRuler })}
    </div>`;
  }

  protected moreFields(): unknown {
    return clockFields(lastClock, false);
  }

  /** Why the game cannot begin. */
  private problemView(variant: Variant | undefined, fault: unknown): TemplateResult | undefined {
    if (this.setup.hasBadLimit) return problemView(msg("A limit is a whole number from 1."));
    if (this.setup.hasBadHandicap) return problemView(msg("A handicap is a whole number from 0 to 999."));
    if (!variant) return faultView(fault);
    const pieces = piecesEach(variant);
    if (!this.start && [variant.homeLimit, variant.moveLimit].some((limit) => limit !== null && limit < pieces))
      return problemView(
        msg(str`Nobody could meet that limit, since every piece needs a move. The least is ${pieces}.`),
      );
    if (this.timeControl === null) return problemView(msg("A clock needs a time from one second to 14 days."));
    return undefined;
  }

  protected startView(isPlayable: boolean): TemplateResult {
    return button(msg("Start the game"), isPlayable && (() => this.begin()), { look: "primary" });
  }

  private begin(): void {
    const { setup, start } = this;
    lastSetup.set({
      levels: [...setup.levels],
      ...(!start && { variant: setup.variant().name, isByLot: setup.isByLot }),
    });
    this.close();
    const open = OpenGame.from(start ?? startPosition(setup.draw()), setup.levels.slice(0, setup.players));
    if (this.timeControl) giveClock(open, this.timeControl);
    beginGame(open);
  }
}
