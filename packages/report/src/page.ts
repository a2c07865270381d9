import { escapeMarkup as text } from "@halma/notation/diagram";

export const PAGE_STYLE = `
:root { color-scheme: light dark; --ink: light-dark(#241d15, #ece4d6); --soft: light-dark(#645748, #b5a995);
  --rule: light-dark(#ddd3c2, #40382e); background: light-dark(#fbf9f4, #1b1815); color: var(--ink);
  font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 60rem; margin: auto; padding: 1.5rem 1rem 3rem; overflow-wrap: anywhere; }
h1 { margin: 0; font: 600 1.9rem/1.2 Georgia, serif; }
h2 { margin: 2rem 0 0.25rem; font-size: 1.15rem; break-after: avoid; }
h3 { margin: 1.25rem 0 0.1rem; font-size: 1rem; }
h2, h3 { color: var(--ink); }
section > h2 { margin-top: 3rem; padding-top: 1rem; border-top: 2px solid var(--rule); font: 600 1.5rem/1.2 Georgia, serif; }
nav { display: flex; flex-wrap: wrap; gap: 0.25rem 1rem; margin-top: 2rem; }
a { color: light-dark(#0f569a, #8fc1f2); }
p { margin: 0.4rem 0; }
.note, figcaption { color: var(--soft); font-size: 0.9rem; }
.verdict, .warning { margin: 1rem 0; padding: 0.5rem 1rem; border-left: 4px solid #0b7fc2; background: #0b7fc214; }
.verdict p:first-child { font-weight: 600; }
.warning { border-color: #d55e00; background: #d55e0018; }
.scroll { margin-bottom: 1rem; overflow-x: auto; break-inside: avoid; }
dl { margin: 0; columns: 22rem; column-gap: 2.5rem; font-size: 0.94rem; font-variant-numeric: tabular-nums; }
dl div { display: flex; gap: 1rem; justify-content: space-between; padding: 0.25rem 0.6rem; border-bottom: 1px solid var(--rule); break-inside: avoid; }
dd { margin: 0; white-space: nowrap; }
.thirds { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)); gap: 0 1.25rem; }
halma-board { width: 100%; margin-top: 0.5rem; }
halma-board::part(moves) { height: 5.5em; }
halma-board:not(:defined) { display: block; max-height: 12rem; overflow: auto; font-size: 0.8rem; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: 0.35rem 0.6rem; border-bottom: 1px solid var(--rule); text-align: right; }
thead th { color: var(--soft); font-size: 0.85rem; }
.text { text-align: left; }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr)); gap: 0 2.5rem; }
figure { margin: 0; break-inside: avoid; }
figure > svg { width: 100%; height: auto; margin-top: 0.5rem; font-size: 13px; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; font-size: 0.9rem; }
.legend svg { margin-right: 0.35em; }
@media (max-width: 30rem) { dl { font-size: 0.8rem; } table { font-size: 0.8rem; white-space: normal; overflow-wrap: normal; } th, td { padding: 0.35rem 0.3rem; } thead th { font-size: 0.75rem; } }
@media print { :root { color-scheme: light; background: none; font-size: 12px; } .scroll { overflow: visible; }
  nav, halma-board::part(moves) { display: none; } section { break-inside: avoid; } .thirds { grid-template-columns: repeat(3, 1fr); }
  .figures { grid-template-columns: 1fr 1fr; } th, td { padding-block: 0.15rem; } }
`;

/** On a phone a cell may wrap, but not within an interval. */
const UNBROKEN: Readonly<Record<string, string>> = { "–": "–&#8288;", "± ": "±&nbsp;" };

export type Cell = string | { readonly text: string; readonly href: string };

export const linkHtml = (href: string, label: string): string => `<a href="${text(href)}">${text(label)}</a>`;

function cellHtml(cell: Cell): string {
  return typeof cell === "string"
    ? text(cell).replace(/–|± /g, (sign) => UNBROKEN[sign])
    : linkHtml(cell.href, cell.text);
}

/** `label` must be unique in the page. */
export function tableHtml(
  label: string,
  [header, ...body]: readonly (readonly Cell[])[],
  textColumns: readonly number[] = [0],
): string {
  const cell = (content: Cell, column: number, tag: string): string =>
    `<${tag}${textColumns.includes(column) ? ' class="text"' : ""}>${cellHtml(content)}</${tag}>`;
  const row = (cells: readonly Cell[], tag: string): string =>
    `<tr>${cells.map((content, column) => cell(content, column, tag)).join("")}</tr>`;
  return `<div class="scroll" tabindex="0" role="region" aria-label="${text(label)}"><table>
<thead>${row(header, "th")}</thead><tbody>${body.map((cells) => row(cells, "td")).join("\n")}</tbody></table></div>`;
}

export const paragraphsHtml = (texts: readonly string[], attributes = ""): string =>
  texts.map((content) => `<p${attributes}>${text(content)}</p>`).join("\n");

/** All but the title are markup. */
export function documentHtml(title: string, head: string, main: string, scripts = ""): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(title)}</title>
${head}
</head>
<body><main>
${main}
</main>
${scripts}
</body>
</html>
`;
}

export interface Page {
  readonly title: string;
  readonly heading: string;
  readonly notes: readonly string[];
  readonly verdicts: readonly string[];
  readonly warnings: readonly string[];
  /** Markup. */
  readonly body: string;
  /** The text of `halma-board.js`. */
  readonly script: string;
}

/** One page that needs no other file and no network. Only the games need its script. */
export function pageHtml({ title, heading, notes, verdicts, warnings, body, script }: Page): string {
  const main = `<h1>${heading}</h1>
${paragraphsHtml(notes, ' class="note"')}
<div class="verdict">${paragraphsHtml(verdicts)}</div>
${paragraphsHtml(warnings, ' class="warning"')}
${body}`;
  const inlined = `<script>${script.replace(/<(?=\/?script|!--)/gi, "\\x3c")}</script>`;
  return documentHtml(title, `<style>${PAGE_STYLE}</style>`, main, inlined);
}
