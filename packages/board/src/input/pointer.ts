import type { Square } from "@halma/core";
import { parseSquare } from "@halma/notation";

interface Point {
  readonly x: number;
  readonly y: number;
}

export type Gesture =
  | { readonly kind: "idle" }
  /** A movable piece is pressed, and may yet be clicked or dragged. */
  | { readonly kind: "pressed"; readonly from: Square; readonly x: number; readonly y: number }
  /** `at` is in the drawing's coordinates. */
  | { readonly kind: "dragging"; readonly from: Square; readonly at: DOMPoint }
  | { readonly kind: "drawing"; readonly from: Square }
  | { readonly kind: "painting"; readonly last: Square; readonly x: number; readonly y: number };

export interface PointerTarget {
  readonly isPainting: boolean;
  paint(square: Square, isStart: boolean): void;
  canMove(square: Square): boolean;
  /** A click, or the end of a drag. */
  choose(square: Square, event: MouseEvent): void;
  pickUp(square: Square): void;
  point(square: Square | null): void;
  draw(from: Square, to: Square, event: MouseEvent): void;
}

const IDLE: Gesture = { kind: "idle" };
const DRAG_PIXELS = 5;
const MAIN_BUTTON = 0;
const RIGHT_BUTTON = 2;

export function squareOf(element: EventTarget | null): Square | null {
  const name = (element as HTMLElement | null)?.dataset?.square;
  return name ? parseSquare(name) : null;
}

/** The square under the pointer. The event's own target would be whatever has captured the pointer. */
function squareUnder({ x, y }: Point, grid: HTMLElement): Square | null {
  const under = (grid.getRootNode() as ShadowRoot).elementFromPoint(x, y);
  return grid.contains(under) ? squareOf(under) : null;
}

/** Turns the grid's mouse, pen and touch events into gestures. It asks the browser afresh where things are each time. */
export class PointerInput {
  gesture: Gesture = IDLE;
  /** Whether the press has done its work already, so that the click which ends it is to be ignored. */
  #isClickSpent = false;
  readonly #target: PointerTarget;

  constructor(target: PointerTarget) {
    this.#target = target;
  }

  cancel(): void {
    this.gesture = IDLE;
  }

  handleEvent(event: PointerEvent): void {
    const grid = event.currentTarget as HTMLElement;
    if (event.type === "contextmenu") event.preventDefault();
    else if (event.type === "click") this.#click(event);
    else if (!event.isPrimary) return;
    else if (event.type === "pointerdown") this.#press(event, grid);
    else if (event.type === "pointermove") this.#move(event, grid);
    else if (event.type === "pointerleave") this.#target.point(null);
    else this.#release(event, event.type === "pointerup" ? squareUnder(event, grid) : null);
  }

  #click(event: MouseEvent): void {
    const square = squareOf(event.target);
    // A click that assistive technology makes has no press, and a count of 0.
    if (square !== null && !(this.#isClickSpent && event.detail > 0)) this.#target.choose(square, event);
  }

  #press({ target, button, clientX: x, clientY: y, pointerId }: PointerEvent, grid: HTMLElement): void {
    const from = squareOf(target);
    this.#isClickSpent = false;
    this.gesture = IDLE;
    if (from === null) return;
    if (this.#target.isPainting) {
      this.#isClickSpent = true;
      if (button !== MAIN_BUTTON) return;
      this.gesture = { kind: "painting", last: from, x, y };
      this.#target.paint(from, true);
    } else if (button === RIGHT_BUTTON) {
      this.gesture = { kind: "drawing", from };
      grid.setPointerCapture(pointerId);
    } else if (button === MAIN_BUTTON && this.#target.canMove(from)) {
      this.gesture = { kind: "pressed", from, x, y };
    }
  }

  #move(event: PointerEvent, grid: HTMLElement): void {
    const square = squareUnder(event, grid);
    // The button may have been released outside the board.
    if (event.buttons === 0) this.gesture = IDLE;
    const { gesture } = this;
    if (gesture.kind === "painting") this.#paint(gesture, event, grid);
    if (gesture.kind === "pressed" || gesture.kind === "dragging") this.#drag(gesture, event, grid);
    this.#target.point(square);
  }

  #release(event: PointerEvent, square: Square | null): void {
    const { gesture } = this;
    this.gesture = IDLE;
    if (gesture.kind === "drawing" && square !== null) this.#target.draw(gesture.from, square, event);
    if (gesture.kind === "dragging" && square !== null && square !== gesture.from) this.#target.choose(square, event);
    this.#target.point(null);
  }

  /** A quick drag is reported only here and there, so the line between is followed. */
  #paint(from: Extract<Gesture, { kind: "painting" }>, { x, y }: Point, grid: HTMLElement): void {
    const steps = Math.ceil(Math.hypot(x - from.x, y - from.y) / DRAG_PIXELS);
    let { last } = from;
    for (let left = steps - 1; left >= 0; left--) {
      const square = squareUnder({ x: x + ((from.x - x) * left) / steps, y: y + ((from.y - y) * left) / steps }, grid);
      if (square !== null && square !== last) this.#target.paint(square, false);
      last = square ?? last;
    }
    this.gesture = { kind: "painting", last, x, y };
  }

  #drag(gesture: Extract<Gesture, { kind: "pressed" | "dragging" }>, event: PointerEvent, grid: HTMLElement): void {
    const { clientX, clientY, pointerId } = event;
    if (gesture.kind === "pressed") {
      if (Math.hypot(clientX - gesture.x, clientY - gesture.y) < DRAG_PIXELS) return;
      grid.setPointerCapture(pointerId);
      this.#isClickSpent = true;
      this.#target.pickUp(gesture.from);
    }
    const toDrawing = (grid.nextElementSibling as SVGSVGElement).getScreenCTM()?.inverse();
    const at = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
    this.gesture = { kind: "dragging", from: gesture.from, at };
  }
}
