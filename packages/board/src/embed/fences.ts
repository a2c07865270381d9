import { linesIn } from "../element-text.js";
import { createBoard, isSettable } from "./attributes.js";

/** How Markdown programs and highlighters name a block's language: on the block, inside it, or around it. */
const LANGUAGE = ".language-halma,.lang-halma,[data-language=halma],[data-lang=halma],pre[lang=halma],pre.halma";

const ATTRIBUTE_LINE = /^\s*([a-z][a-z-]+)\s*(?::(.*))?$/i;

function boardOf(block: Element): Element {
  const lines = linesIn(block).trim().split("\n");
  const attributes: [string, string][] = [];
  for (const line of lines) {
    const [, written = "", text] = ATTRIBUTE_LINE.exec(line) ?? [];
    const name = written.toLowerCase();
    if (!isSettable(name) && line.trim() !== "") break;
    attributes.push([name, (text ?? "").trim().replace(/^(["'“])(.*)["'”]$/, "$2")]);
  }
  const board = createBoard(attributes);
  const rest = lines.slice(attributes.length).join("\n");
  const stranger = /^\s*([a-z-]+):/.exec(rest)?.[1];
  if (!stranger) return Object.assign(board, { textContent: rest });
  const textContent = `A halma block has no attribute "${stranger}".`;
  return Object.assign(document.createElement("p"), { role: "alert", textContent });
}

function replaceFences(): void {
  for (const named of document.querySelectorAll(LANGUAGE)) {
    const block = named.closest("pre") ?? named.querySelector("pre");
    if (block?.isConnected && !block.isContentEditable) block.replaceWith(boardOf(block));
  }
}

/** Turns code blocks of the language `halma` into boards, now and whenever the page gains one. */
export function watchFences(): void {
  replaceFences();
  new MutationObserver(replaceFences).observe(document, { childList: true, subtree: true });
}
