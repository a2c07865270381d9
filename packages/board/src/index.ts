import { HalmaBoard } from "./halma-board.js";

export type { HalmaBoardEventMap, MoveDetail } from "./events.js";
export { HalmaBoard };

// Registering twice, or where there is no page, is harmless.
if (globalThis.customElements && !customElements.get("halma-board")) customElements.define("halma-board", HalmaBoard);

declare global {
  interface HTMLElementTagNameMap {
    "halma-board": HalmaBoard;
  }
}
