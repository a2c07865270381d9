import type { Square } from "@halma/core";
import { parseSquare } from "@halma/notation";

export type Gesture =
  | { readonly kind: "idle" }
  /** A movable piece is pressed, and may yet be clicked or dragged. */
  | { readonly kind: "pressed"; readonly from: Square; readonly x: number; readonly y: number }
  /** `at` is in the drawing's coordinates. */
  | { readonly kind: "dragging"; readonly from: Square; readonly at: DOMPoint }
  | { readonly kind: "drawing"; readonly from: Square };

export interface PointerTarget {
  canMove(square: Square): boolean;
  /** A click, or the end of a drag. */
  choose(square: Square, event: MouseEvent): void;
  pickUp(square: Square): void;
  point(square: Square | null): void;
  draw(from: Square, to: Square, event: MouseEvent): void;
}

const IDLE: Gesture = { kind: "idle" };
const DRAG_PIXELS = 5;

export function squareOf(element: EventTarget | null): Square | null {
  const name = (element as HTMLElement | null)?.dataset?.square;
  return name ? parseSquare(name) : null;
}

/** Turns the grid's mouse, pen and touch events into gestures. It asks the browser afresh where things are each time. */
export class PointerInput {
  gesture: Gesture = IDLE;
  #hasDragged = false;
  readonly #target: PointerTarget;

  constructor(target: PointerTarget) {
    this.#target = target;
  }

  cancel(): void {
    this.gesture = IDLE;
  }

  handleEvent(event: PointerEvent): void {
    const { type, clientX: x, clientY: y } = event;
    const { gesture } = this;
    const target = this.#target;
    const grid = event.currentTarget as HTMLElement;
    if (type === "contextmenu") {
      event.preventDefault();
    } else if (type === "click") {
      const clicked = squareOf(event.target);
      if (clicked !== null && !(this.#hasDragged && event.detail > 0)) target.choose(clicked, event);
    } else if (type === "pointerdown" && event.isPrimary) {
      const from = squareOf(event.target);
      this.#hasDragged = false;
      if (from !== null && event.button === 2) this.gesture = { kind: "drawing", from };
      else
        this.gesture =
          from !== null && event.button === 0 && target.canMove(from) ? { kind: "pressed", from, x, y } : IDLE;
      if (this.gesture.kind === "drawing") grid.setPointerCapture(event.pointerId);
    } else if (event.isPrimary) {
      const isOver = type === "pointermove" || type === "pointerup";
      const under = isOver ? (grid.getRootNode() as ShadowRoot).elementFromPoint(x, y) : null;
      const square = grid.contains(under) ? squareOf(under) : null;
      if (type === "pointermove") {
        this.#move(event, grid);
      } else if (type !== "pointerleave") {
        this.gesture = IDLE;
        if (gesture.kind === "drawing" && square !== null) target.draw(gesture.from, square, event);
        if (gesture.kind === "dragging" && square !== null && square !== gesture.from) target.choose(square, event);
      }
      target.point(type === "pointermove" ? square : null);
    }
  }

  #move({ clientX, clientY, pointerId, buttons }: PointerEvent, grid: HTMLElement): void {
    const { gesture } = this;
    // The button may have been released outside the board.
    if (buttons === 0) this.gesture = IDLE;
    if (buttons === 0 || gesture.kind === "idle" || gesture.kind === "drawing") return;
    if (gesture.kind === "pressed") {
      if (Math.hypot(clientX - gesture.x, clientY - gesture.y) < DRAG_PIXELS) return;
      grid.setPointerCapture(pointerId);
      this.#hasDragged = true;
      this.#target.pickUp(gesture.from);
    }
    const toDrawing = (grid.nextElementSibling as SVGSVGElement).getScreenCTM()?.inverse();
    this.gesture = {
      kind: "dragging",
      from: gesture.from,
      at: new DOMPoint(clientX, clientY).matrixTransform(toDrawing),
    };
  }
}
