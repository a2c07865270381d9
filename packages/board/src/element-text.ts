const LINE_BREAKING = /^(br|p|div|pre|blockquote|li|d[dt]|t[dhr]|h\d|section|figure)$/;

function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? "";
  const text = Array.from(node.childNodes, textOf).join("");
  return LINE_BREAKING.test((node as Element).localName) ? `\n${text}\n` : text;
}

/** An element's text with the line breaks that a reader sees. `innerText` has none for what is not rendered. */
export const linesIn = (element: Element): string => textOf(element).replace(/^\n/, "");

/** The record in a board's text. */
export function recordIn(board: Element): string {
  const text = Array.from(board.childNodes, textOf).join("");
  const { parentElement: paragraph, nextSibling } = board;
  // WordPress makes a paragraph of the moves after a blank line, and that ends the element after its tags.
  const isCutShort = paragraph?.localName === "p" && !nextSibling && /^\s*\[[^{}]*\]\s*$/.test(text);
  const next = isCutShort && paragraph.nextElementSibling;
  const rest = next ? linesIn(next) : "";
  return /^\s*(\{[^}]*\}\s*)*\d+[.…]+\s*[a-z]\d+\W/.test(rest) ? `${text}\n${rest}` : text;
}
