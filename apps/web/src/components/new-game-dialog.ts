import { type Position, parseVariant, startPosition, type Variant } from "@halma/core";
import type { TimeControl } from "@halma/core/clock";
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { giveClock } from "../state/games/game-clock.js";
import { OpenGame } from "../state/games/open-game.js";
import { Setup, TOTAL_TIMES } from "../state/setup.js";
import { StoredValue } from "../state/stored-value.js";
import { beginGame } from "../state/training/rated-games.js";
import { button, choice, type Option } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { attempt, faultView, problemView } from "../ui/faults.js";
import { thumbnail } from "../ui/pictures.js";
import { variantName } from "../ui/words.js";
import { timeControlName } from "./clock.js";
import { firstMoveField, playersField, presetsView, rulesView, seatFields } from "./setup-form.js";

const last = new StoredValue("new-game", { variant: "classic", levels: [0, 3], isByLot: false });

export interface NewGameOptions {
  /** Rules to propose, in place of those last chosen. */
  readonly variant?: Variant;
  readonly levels?: readonly number[];
  /** A position to play on from. Only the seats are then left to choose. */
  readonly start?: Position;
}

@customElement("halma-new-game")
export class NewGameDialog extends Dialog {
  @state() protected timeControl: TimeControl | undefined;
  protected readonly setup: Setup;
  protected readonly offersEvenGame: boolean = true;
  private readonly start: Position | undefined;
  private readonly hasOwnRules: boolean;

  constructor({ start, variant = start?.variant, levels = last.value.levels }: NewGameOptions = {}) {
    super();
    const proposed = variant ?? attempt(() => parseVariant(last.value.variant)).value ?? parseVariant();
    this.setup = new Setup(proposed, levels);
    this.setup.isByLot = last.value.isByLot;
    this.start = start;
    this.hasOwnRules = !this.setup.isPreset;
  }

  protected heading(): string {
    return this.start ? msg("Play from here") : msg("New game");
  }

  protected content(): TemplateResult {
    const { setup, start } = this;
    const { value: variant, fault } = attempt(() => setup.variant("A"));
    const rules = html`<details ?open=${this.hasOwnRules}>
      <summary>${msg("More rules")}</summary>
      <div class="stack">
        ${rulesView(setup)}
        ${variant ? html`<p class="own-rules">${thumbnail(startPosition(variant))}${variantName(variant)}</p>` : nothing}
      </div>
    </details>`;
    return html`${start ? nothing : presetsView(setup)}
      <div class="fields seating">${setup.isStar && !start ? playersField(setup) : nothing}${seatFields(setup, this.offersEvenGame)}${start ? nothing : firstMoveField(setup)}${this.moreFields()}</div>
      ${start ? nothing : rules}
      <div class="dialog-foot">
        ${fault ? (setup.hasBadLimit ? problemView(msg("A limit is a whole number from 1.")) : faultView(fault)) : nothing}
        ${this.startView(!fault)}
      </div>`;
  }

  protected moreFields(): unknown {
    return this.clockField(TOTAL_TIMES);
  }

  protected clockField(offered: readonly TimeControl[]): TemplateResult {
    const options = offered.map((control, index): Option<number> => [index, timeControlName(control)]);
    const chosen = this.timeControl ? offered.indexOf(this.timeControl) : -1;
    const choose = (index: number): unknown => Object.assign(this, { timeControl: offered[index] });
    return choice(msg("Clock"), [[-1, msg("No clock")], ...options], chosen, choose);
  }

  protected startView(isPlayable: boolean): TemplateResult {
    return button(msg("Start the game"), isPlayable && (() => this.begin()), { look: "primary" });
  }

  private begin(): void {
    const { setup, start } = this;
    last.set({ levels: [...setup.levels], ...(!start && { variant: setup.variant().name, isByLot: setup.isByLot }) });
    this.close();
    const open = OpenGame.from(start ?? startPosition(setup.draw()), setup.levels.slice(0, setup.players));
    if (this.timeControl) giveClock(open, this.timeControl);
    beginGame(open);
  }
}
