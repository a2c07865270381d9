import { HalmaBoard } from "../halma-board.js";

/** Whoever writes an address or a post must not get to choose a script for the page to run. */
export const isSettable = (name: string): boolean =>
  name === "lang" || (name !== "worker-url" && HalmaBoard.observedAttributes.includes(name));

/** Makes a board from names and texts. Unlike in HTML, a switch can be turned off by its text. */
export function createBoard(attributes: Iterable<readonly [name: string, text: string]>): HalmaBoard {
  const board = document.createElement("halma-board");
  for (const [name, text] of attributes) {
    const isSwitch = typeof Reflect.get(board, name.replace("-l", "L")) === "boolean";
    if (isSettable(name) && !(isSwitch && /^(false|0|off|no)$/i.test(text))) board.setAttribute(name, text);
  }
  return board;
}
