import "../../components/snippet-field.js";
import "./editor.css";
import "../../ui/copyable.js";
import "../../components/board-view.js";
import type { ViewIntents } from "@halma/board/view";
import { type Position, parseVariant, type Seat, type Square, startPosition } from "@halma/core";
import { piecesEach, seatsOf } from "@halma/core/rules";
import { formatPosition } from "@halma/notation";
import { DIAGRAM_TITLE, formatShapes, parseShapes } from "@halma/notation/diagram";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Eraser, ImageDown, Microscope, Play } from "lucide";
import { NewGameDialog } from "../../components/new-game-dialog.js";
import { stillButtons } from "../../components/picture-buttons.js";
import { undoButtons } from "../../components/undo.js";
import { appStore } from "../../state/app-store.js";
import { changeDraft, checkDraft, type Draft, type DraftCheck, draft, draftOf, draftUnder } from "../../state/draft.js";
import { OpenGame } from "../../state/games/open-game.js";
import { button, choice, numberField, textField } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { attempt, reasonView } from "../../ui/faults.js";
import { pawn, thumbnail } from "../../ui/pictures.js";
import { View } from "../../ui/view.js";
import { colourNames, colourOf, gameNames, variantName } from "../../ui/words.js";

/** Exports the editor's pieces, however many they are, as a picture or a snippet. */
@customElement("halma-diagram-export")
export class DiagramDialog extends Dialog {
  @state() private shapesText = "";

  constructor(private readonly picture: Position) {
    super();
  }

  protected heading(): string {
    return msg("Export a diagram");
  }

  protected content(): TemplateResult {
    const { picture, shapesText } = this;
    const { value = [], fault } = attempt(() => parseShapes(shapesText, picture.variant));
    const shapes = formatShapes(value);
    const given = Object.entries(shapes).filter(([, texts]) => texts.length > 0);
    const attributes = {
      diagram: "",
      coordinates: "",
      variant: picture.variant.name,
      position: formatPosition(picture).split(" ")[0],
      ...Object.fromEntries(given.map(([name, texts]) => [name, texts.join(" ")])),
    };
    const write = (text: string): unknown => Object.assign(this, { shapesText: text });
    return html`<div class="diagram-preview">${thumbnail(picture, { ...shapes, coordinates: true })}</div>
      ${textField(msg("Arrows and rings (optional)"), shapesText, write, { placeholder: "a1-c3-e5 b1-d3:red d4:blue" })}
      ${fault ? html`<p class="callout problem" role="status">${reasonView(fault)}</p>` : nothing}
      <halma-snippet .boardAttributes=${attributes}></halma-snippet>
      <div class="row">${stillButtons(picture, { ...shapes, title: DIAGRAM_TITLE })}</div>`;
  }
}

function verdictView({ surpluses, fault, position }: DraftCheck): TemplateResult {
  const count = ({ seat, surplus }: DraftCheck["surpluses"][number]): string =>
    surplus > 0
      ? msg(str`${colourOf(seat)} has too many pieces. Take away: ${surplus}.`)
      : msg(str`${colourOf(seat)} has too few pieces. Add: ${-surplus}.`);
  const problems = fault ? [reasonView(fault)] : surpluses.map(count);
  const praise = position?.places ? msg("The game is already over.") : msg("The position is ready.");
  return html`<div class="callout ${position ? "" : "problem"}" role="status">
    ${position ? html`<p>${praise}</p>` : problems.map((problem) => html`<p>${problem}</p>`)}
  </div>`;
}

@customElement("halma-editor")
export class EditorPage extends View {
  /** Null rubs out. */
  @state() private brush: Seat | null = 0;
  /** A stroke that begins on a piece of the brush's colour rubs out too. */
  private ink: Seat | null = 0;

  protected override render(): TemplateResult {
    const verdict = checkDraft(draft.value);
    const { variant, position } = verdict;
    const { pieces, turn, round } = draft.value;
    const seats = seatsOf(variant);
    // An undo may have taken the brush's seat away.
    if (this.brush !== null && !seats.includes(this.brush)) this.brush = 0;
    const picture: Position = { ...startPosition(variant), pieces };
    const intents: ViewIntents = { paint: (square, isStart) => this.paint(square, isStart) };
    const pick = (brush: Seat | null) => (): unknown => Object.assign(this, { brush });
    const brushView = (
      seat: Seat,
    ): TemplateResult => html`<button aria-pressed=${this.brush === seat} @click=${pick(seat)}>
      ${pawn(seat)}<span>${colourOf(seat)} <small>${pieces[seat].length}/${piecesEach(variant)}</small></span>
    </button>`;
    return html`<div class="table">
      <halma-board-view .content=${{ position: picture, orientation: 0 }} .intents=${intents}></halma-board-view>
      <div class="side">
        <section class="panel stack">
          <div class="brushes" role="group" aria-label=${msg("Pieces")}>
            ${seats.map(brushView)}
            ${button(msg("Eraser"), pick(null), { icon: Eraser, isPressed: this.brush === null })}
          </div>
          <p class="aside">${msg("Click or drag over the board to place pieces. Click a piece again to take it away.")}</p>
          ${choice(msg("Game"), { ...gameNames(), [variant.name]: variantName(variant) }, variant.name, (name) => this.changeGame(name))}
          <div class="fields">
            ${choice(msg("To move"), colourNames(seats), turn, (turn) => this.change({ turn }))}
            ${numberField(msg("Round"), round, (round) => this.change({ round }))}
          </div>
          <div class="row">
            ${button(msg("Starting position"), () => changeDraft(draftOf(startPosition(variant)), true))}
            ${button(msg("Clear the board"), () => changeDraft({ pieces: seats.map(() => []), out: [] }, true))}
            ${undoButtons()}
          </div>
        </section>
        ${verdictView(verdict)}
        <div class="row">
          ${button(msg("Analyse"), position ? () => appStore.keep("analyse", OpenGame.from(position)) : false, { icon: Microscope, look: "primary" })}
          ${button(msg("Play from here"), position && !position.places ? () => new NewGameDialog({ start: position }).show() : false, { icon: Play })}
          ${button(msg("Export a diagram"), () => new DiagramDialog(picture).show(), { icon: ImageDown })}
        </div>
        ${position ? html`<halma-copyable label=${msg("Position")} .text=${formatPosition(position)}></halma-copyable>` : nothing}
      </div>
    </div>`;
  }

  private changeGame(name: string): void {
    const next = draftUnder(parseVariant(name));
    const kept = new Set(next.pieces.flat());
    const losesPieces = draft.value.pieces.flat().some((square) => !kept.has(square));
    changeDraft(next, losesPieces);
  }

  private paint(square: Square, isStart: boolean): void {
    const { pieces, variant } = draft.value;
    if (parseVariant(variant).blocked.includes(square)) return;
    if (isStart) this.ink = this.brush !== null && pieces[this.brush].includes(square) ? null : this.brush;
    const paint = (squares: readonly number[], seat: Seat): number[] => [
      ...squares.filter((other) => other !== square),
      ...(seat === this.ink ? [square] : []),
    ];
    // A stroke is undone as a whole.
    if (isStart) this.change({ pieces: pieces.map(paint) });
    else draft.set({ pieces: pieces.map(paint) });
    this.requestUpdate();
  }

  private change(changes: Partial<Draft>): void {
    changeDraft({ isChanged: true, ...changes });
  }
}
