import type { ReactiveController, ReactiveElement } from "lit";
import { revealCurrentMove } from "./panels.js";

/** In rem: what the panels take beside the board, and the least that leaves the board any room then. */
const SIDE_WIDTH = 16;
const MIN_WIDTH_BESIDE = 25;

/**
 * Where the page sets the element's height, this gives it the width to match, as an image has. Styles alone cannot, since
 * the lines below the board do not scale. They do keep everything inside whatever box is chosen here.
 */
export class HeightFit implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: ResizeObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addEventListener("halma-load", () => requestAnimationFrame(() => this.#fit()));
  }

  hostConnected(): void {
    // To resize the element from within the observer would make the browser report a loop.
    this.#observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #fit(): void {
    const host = this.#host;
    const [sizer, box, board, status, side] = [".sizer", ".box", "[part=board]", "[part=status]", ".side"].map(
      (selector) => host.renderRoot.querySelector<HTMLElement>(selector),
    );
    if (!sizer || !box || !board?.offsetHeight) return;
    sizer.style.removeProperty("--width");
    box.style.cssText = "";
    box.classList.remove("beside", "below");
    const { paddingTop, paddingBottom } = getComputedStyle(host);
    const height = host.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom);
    const natural = box.offsetHeight;
    if (Math.abs(height - natural) < 2) return;

    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const boardWidth = ((height - (status?.offsetHeight ?? 0)) * board.offsetWidth) / board.offsetHeight;
    const width = `${boardWidth + (side ? SIDE_WIDTH * rem : 0)}px`;
    sizer.style.setProperty("--width", width);
    // Where the page is too narrow for that, the frame does not stretch to fill the height.
    if (box.offsetWidth < Number.parseFloat(width) - 2 && box.offsetHeight <= height) return;
    // With the margin, the element grows back as soon as the page lets it, and is then fitted anew.
    Object.assign(box.style, { height: `${height}px`, maxWidth: width, marginBottom: `${natural - height}px` });
    box.classList.add(side && box.offsetWidth >= Math.max(MIN_WIDTH_BESIDE * rem, height) ? "beside" : "below");
    revealCurrentMove(host.renderRoot);
  }
}
