import { nearestChoice, quote, suggest } from "@halma/core/errors";
import { HalmaBoard } from "../halma-board.js";
import { linesIn } from "../loader.js";

/** Whoever writes an address or a post must not get to choose a script for the page to run. */
export const NAMES: readonly string[] = [
  "lang",
  ...HalmaBoard.observedAttributes.filter((name) => name !== "worker-url"),
];

/** Given twice, these add up. */
const LISTS = ["arrows", "marks"];

/** Makes a board from names and texts. */
function createBoard(attributes: Iterable<readonly [name: string, text: string]>): HalmaBoard {
  const board = document.createElement("halma-board");
  for (const [name, text] of attributes) {
    if (!NAMES.includes(name)) continue;
    board.setAttribute(name, LISTS.includes(name) ? `${board.getAttribute(name) ?? ""} ${text}` : text);
  }
  return board;
}

function warningOf(name: string): Element {
  const textContent = `A Halma board has no attribute ${quote(name)}; ${suggest(name, NAMES)}`;
  return Object.assign(document.createElement("p"), { role: "alert", textContent });
}

/** How Markdown programs and highlighters name a block's language: on the block, inside it, or around it. */
const LANGUAGE = ".language-halma,.lang-halma,[data-language=halma],[data-lang=halma],pre[lang=halma],pre.halma";

const ATTRIBUTE_LINE = /^\s*([a-z][a-z-]+)\s*(?:[:=](.*))?$/i;

/** The board, and a warning for each name that it does not know. */
function boardOf(block: Element): Element[] {
  const lines = linesIn(block).trim().split("\n");
  const attributes: [string, string][] = [];
  // Lines are blanked and not removed, so that errors count them as the author does.
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const [, written, text] = ATTRIBUTE_LINE.exec(line) ?? [];
    const name = written?.toLowerCase();
    if (text === undefined && !NAMES.includes(name)) break;
    const value = (text ?? "").trim().replace(/^["'“](.*)["'”]$/, "$1");
    lines[index] = name === "game" ? value : "";
    if (name !== "game") attributes.push([name, value]);
  }
  const board = Object.assign(createBoard(attributes), { textContent: lines.join("\n") });
  return [board, ...attributes.flatMap(([name]) => (NAMES.includes(name) ? [] : warningOf(name)))];
}

/** Replaces the block that an element is part of, or else those inside it. */
function replaceFences(element: Element): void {
  const around = element.closest(LANGUAGE);
  for (const named of around ? [around] : element.querySelectorAll(LANGUAGE)) {
    const block = named.closest("pre") ?? named.querySelector("pre");
    if (block?.isConnected && !block.isContentEditable) block.replaceWith(...boardOf(block));
  }
}

/** Turns code blocks of the language `halma` into boards, now and whenever the page gains one. */
export function watchFences(): void {
  replaceFences(document.documentElement);
  const observer = new MutationObserver((changes) => {
    for (const { addedNodes } of changes)
      for (const node of addedNodes) if (node instanceof Element) replaceFences(node);
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** Runs `embed.html`. It has no script or style of its own, which a Content Security Policy would block. */
export function fillFrame(): void {
  // An address that was typed, or copied from HTML, may have a bare % before a comment's command, and &amp; for &.
  const query = `${location.search.slice(1)}&${location.hash.slice(1)}`
    .replaceAll("&amp;", "&")
    .replace(/\[%(?=[a-z]{3})/g, "[%25");
  const attributes = new URLSearchParams(query);
  const board = createBoard(attributes);
  // Sites add names of their own to an address, such as utm_source, so only a near miss gets a warning.
  const typos = [...attributes.keys()].filter((name) => !NAMES.includes(name) && nearestChoice(name, NAMES));
  document.body.style.margin = "0";
  Object.assign(board.style, { width: "100%", maxHeight: "100vh" });
  document.querySelector("main")?.append(...typos.map(warningOf), board);
  addEventListener("hashchange", () => location.reload());
}
