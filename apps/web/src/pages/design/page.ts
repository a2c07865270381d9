import "./design.css";
import "../../components/board-view.js";
import "../../ui/copyable.js";
import type { ViewIntents } from "@halma/board/view";
import { parseVariant, type Square, startPosition, type Variant } from "@halma/core";
import { piecesEach } from "@halma/core/rules";
import { MAX_SIZE, MIN_SIZE, STAR_SIZES } from "@halma/core/topology";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { BrickWall, FlaskConical, Play, Tent, Users } from "lucide";
import { FriendDialog } from "../../components/friend-dialog.js";
import { NewGameDialog } from "../../components/new-game-dialog.js";
import { playersField, rulesView } from "../../components/setup-form.js";
import { undoButtons } from "../../components/undo.js";
import { urlOf, variantIn } from "../../state/address.js";
import { appStore } from "../../state/app-store.js";
import { Setup } from "../../state/setup.js";
import { button, choice, textOf } from "../../ui/controls.js";
import { attempt, faultView } from "../../ui/faults.js";
import { View } from "../../ui/view.js";
import { presetNames, variantName } from "../../ui/words.js";
import { BLOCK_BRUSH, type Brush, CAMP_BRUSH } from "./painting.js";

const FIRST_DESIGN = "10x10";

function slider(label: string, value: string, range: readonly number[], set: (value: string) => void): TemplateResult {
  const [min, max, step = 1] = range;
  return html`<label class="slider">
    <span>${label}</span>
    <input type="range" min=${min} max=${max} step=${step} .value=${live(value)} @input=${(event: Event) => set(textOf(event))} />
    <output aria-hidden="true">${value}</output>
  </label>`;
}

function sizeSliders(setup: Setup): unknown {
  const [files, ranks = files] = setup.rules.size.split("x");
  const setSize = (size: string): void => setup.set("size", size);
  const [least, next] = STAR_SIZES;
  if (setup.isStar) return slider(msg("Size"), files, [least, Math.max(...STAR_SIZES), next - least], setSize);
  const range = [MIN_SIZE, MAX_SIZE];
  if (setup.players > 2) return slider(msg("Size"), files, range, setSize);
  return [
    slider(msg("Width"), files, range, (width) => setSize(`${width}x${ranks}`)),
    slider(msg("Height"), ranks, range, (height) => setSize(`${files}x${height}`)),
  ];
}

/** A variant, built by looking at it. The address always holds the last one that could be played. */
@customElement("halma-design")
export class DesignPage extends View {
  @state() private brush: Brush = BLOCK_BRUSH;
  /** Why the last stroke, or the address, was refused. */
  @state() private refusal: unknown;
  private variant = parseVariant(FIRST_DESIGN);
  private setup = new Setup(this.variant, []);
  private shownRest = "";
  /** A stroke that begins on what the brush paints rubs it out. */
  private isInk = true;
  /** A stroke or a drag that is under way, which is undone as a whole. */
  private gesture: { step?: { after: Variant } } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const options = { capture: true, signal: this.signal };
    addEventListener("pointerdown", () => Object.assign(this, { gesture: {} }), options);
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => Object.assign(this, { gesture: undefined }), options);
  }

  protected override willUpdate(): void {
    const { address } = appStore;
    if (address.page === "design" && address.rest !== this.shownRest) {
      const { value, fault } = attempt(() => variantIn(address) ?? parseVariant(FIRST_DESIGN));
      this.shownRest = address.rest;
      this.refusal = fault;
      this.variant = value ?? this.variant;
      this.setup = new Setup(this.variant, []);
    }
    const chosen = attempt(() => this.setup.variant()).value;
    if (chosen && chosen.name !== this.variant.name) this.change(chosen);
  }

  protected override render(): TemplateResult {
    const { setup, variant } = this;
    const { fault } = attempt(() => setup.variant());
    const problem = fault ?? this.refusal;
    const intents: ViewIntents = { paint: (square, isStart) => this.paint(square, isStart) };
    const act = (action: () => unknown): (() => unknown) | false => !fault && action;
    return html`<div class="table">
      <halma-board-view .content=${{ position: startPosition(variant), orientation: 0 }} .intents=${intents}></halma-board-view>
      <div class="side">
        <section class="panel stack">
          ${this.brushesView()}
          ${problem ? faultView(problem) : nothing}
          ${sizeSliders(setup)}
          <div class="fields">
            ${choice(msg("Start from"), presetNames(), setup.preset, (preset) => setup.choosePreset(preset))}
            ${playersField(setup)}
          </div>
          <details>
            <summary>${msg("More rules")}</summary>
            <div class="stack">${rulesView(setup)}</div>
          </details>
        </section>
        <p role="status">${variantName(variant)}<br />${msg(str`Pieces each: ${piecesEach(variant)}`)}</p>
        <div class="row">
          ${button(
            msg("Play"),
            act(() => new NewGameDialog({ variant }).show()),
            { icon: Play, look: "primary" },
          )}
          ${button(msg("Play a friend"), variant.players > 1 && act(() => new FriendDialog(variant).show()), { icon: Users })}
          ${button(
            msg("Study it in the Lab"),
            act(() => appStore.go("lab", undefined, variant.name)),
            { icon: FlaskConical },
          )}
        </div>
        <halma-copyable label=${msg("Link to this board")} .text=${urlOf({ page: "design", rest: variant.name })}></halma-copyable>
        <halma-copyable label=${msg("Its name for commands and embeds")} .text=${variant.name}></halma-copyable>
      </div>
    </div>`;
  }

  /** All of the star's holes are open. */
  private get usedBrush(): Brush {
    return this.setup.isStar ? CAMP_BRUSH : this.brush;
  }

  private brushesView(): TemplateResult {
    const pick = (brush: Brush) => (): unknown => Object.assign(this, { brush });
    const { usedBrush } = this;
    return html`<div class="row">
        ${button(msg("Walls"), !this.setup.isStar && pick(BLOCK_BRUSH), { icon: BrickWall, isPressed: usedBrush === BLOCK_BRUSH })}
        ${button(msg("Camp"), pick(CAMP_BRUSH), { icon: Tent, isPressed: usedBrush === CAMP_BRUSH })}
        ${undoButtons()}
      </div>
      <p class="aside">${msg("Click or drag over the board to paint, and again to rub out. Every player gets the same.")}</p>`;
  }

  private paint(square: Square, isStart: boolean): void {
    const { usedBrush: brush } = this;
    // A stroke may paint several squares before the page is drawn again.
    const variant = attempt(() => this.setup.variant()).value ?? this.variant;
    if (isStart) this.isInk = !brush.covers(variant, square);
    if (brush.covers(variant, square) === this.isInk) return;
    const { value, fault } = attempt(() => brush.paint(variant, square, this.isInk));
    this.refusal = fault;
    if (value) this.setup = new Setup(value, []);
    this.requestUpdate();
  }

  private change(after: Variant): void {
    const before = this.variant;
    this.variant = after;
    this.refusal = undefined;
    this.shownRest = after.name;
    appStore.describe(after.name);
    const { gesture = {} } = this;
    const isNew = gesture.step === undefined;
    const step = Object.assign(gesture.step ?? {}, { after });
    gesture.step = step;
    const show = ({ name }: Variant): void => appStore.describe(name);
    if (isNew) appStore.history.add({ subject: "design", undo: () => show(before), redo: () => show(step.after) });
  }
}
