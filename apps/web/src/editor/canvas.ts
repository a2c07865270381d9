import { fileOf, type Position, pieceAt, rankOf, type Square, squareAt, squareName } from "@halma/core";
import { renderSvg } from "@halma/notation";
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { svgAddress } from "../ui/pictures.js";
import { View } from "../ui/view.js";
import { colourOf } from "../ui/words.js";

export interface Stroke {
  readonly square: Square;
  /** Whether it begins here, rather than being dragged on from another square. */
  readonly isStart: boolean;
}

const ARROWS: Readonly<Record<string, readonly number[]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A board to paint on: `<halma-board>` takes only legal positions. It fires `stroke` for each square touched. */
@customElement("halma-canvas")
export class Canvas extends View {
  @property({ attribute: false }) position!: Position;
  @state() private cursor: Square = 0;
  private painted: Square | undefined;

  protected override render(): TemplateResult {
    const { position } = this;
    const { size } = position.variant;
    const indices = Array.from({ length: size }, (_, index) => index);
    const stop = Math.max(fileOf(this.cursor), rankOf(this.cursor)) < size ? this.cursor : 0;
    const cell = (square: Square): TemplateResult => {
      const seat = pieceAt(position, square);
      const label = seat === null ? squareName(square) : `${squareName(square)}, ${colourOf(seat)}`;
      return html`<div role="gridcell" aria-label=${label} data-square=${squareName(square)} .square=${square} tabindex=${square === stop ? 0 : -1}></div>`;
    };
    return html`<img alt="" draggable="false" src=${svgAddress(renderSvg(position))} />
      <div role="grid" aria-label=${msg("Board")} @pointerdown=${this.onPointer} @pointermove=${this.onPointer} @keydown=${this.onKey}>
        ${indices.toReversed().map((rank) => html`<div role="row">${indices.map((file) => cell(squareAt(file, rank)))}</div>`)}
      </div>`;
  }

  private onPointer({ type, buttons, clientX, clientY }: PointerEvent): void {
    const isStart = type === "pointerdown";
    const square = squareOf(document.elementFromPoint(clientX, clientY));
    if (buttons !== 1) this.painted = undefined;
    else if (square !== undefined && (isStart || (this.painted ?? square) !== square)) this.touch(square, isStart);
  }

  private async onKey(event: KeyboardEvent): Promise<void> {
    const square = squareOf(event.target) ?? 0;
    const arrow = ARROWS[event.key];
    if (event.key === "Enter" || event.key === " ") this.touch(square, true);
    else if (!arrow) return;
    event.preventDefault();
    if (!arrow) return;
    const within = (index: number): number => Math.max(0, Math.min(this.position.variant.size - 1, index));
    this.cursor = squareAt(within(fileOf(square) + arrow[0]), within(rankOf(square) + arrow[1]));
    await this.updateComplete;
    this.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }

  private touch(square: Square, isStart: boolean): void {
    this.painted = this.cursor = square;
    this.dispatchEvent(new CustomEvent<Stroke>("stroke", { detail: { square, isStart } }));
  }
}

const squareOf = (target: EventTarget | null): Square | undefined => (target as { square?: Square } | null)?.square;
