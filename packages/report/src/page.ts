import { escapeMarkup as text } from "@halma/notation/diagram";
import type { NotableGame } from "@halma/tournament/results";
import { parseHTML } from "linkedom";
import { draw, type Figure } from "./figure.js";

import { PAGE_STYLE } from "./page-style.js";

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

/** Two decimals are enough for any coordinate. */
function markupOf(figure: Figure): string {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const svg: string = draw({ ...figure, options: { ...figure.options, document } }).outerHTML;
  return svg.replace(/="[^"]*"/g, (value) => value.replace(/(\.\d\d)\d+/g, "$1"));
}

/** A picture that stands alone, with its legend, on white. */
export function figureSvg(figure: Figure): string {
  const { options, legend = [] } = figure;
  const height = (options.height ?? 0) + 34;
  const keys = legend.map(
    ([label, colour], index) =>
      `<circle cx="${20 + 80 * index}" cy="16" r="5" fill="${colour}"/><text x="${30 + 80 * index}" y="20">${text(label)}</text>`,
  );
  const plot = markupOf(figure).replace('font-size="10"', 'font-size="12"');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="560" viewBox="0 0 420 ${height}" color="#241d15" font-family="system-ui,sans-serif" font-size="12">
<rect width="420" height="${height}" rx="6" fill="#fff"/>${keys.join("")}<g transform="translate(0 30)">${plot}</g></svg>
`;
}

export function figureHtml(figure: Figure, heading: "h2" | "h3" = "h2"): string {
  const { title, caption, legend = [] } = figure;
  const svg = markupOf(figure);
  const keys = legend.map(
    ([label, colour]) =>
      `<span><svg width="11" height="11" aria-hidden="true"><rect width="11" height="11" rx="2" fill="${colour}"/></svg>${text(label)}</span>`,
  );
  return `<figure><figcaption><${heading}>${title}</${heading}>${caption}</figcaption>${svg}<div class="legend">${keys.join("")}</div></figure>`;
}

export function captionOf({ kind, value }: NotableGame): [title: string, note: string] {
  if (kind === "shortest") return ["Shortest game", `${value} moves in all`];
  if (kind === "closest") return ["Closest game", `won by ${value} ${value === 1 ? "move" : "moves"}`];
  return ["Longest chain", `${value} jumps`];
}

export function notableHtml(games: readonly NotableGame[]): string {
  const board = (game: NotableGame): string => {
    const { id, ply, record } = game;
    const [title, note] = captionOf(game);
    return `<figure><figcaption><h3>${title}</h3>Game ${id}: ${note}.</figcaption>
<halma-board controls readonly coordinates ply="${ply}">${record.split("\n").map(text).join("\n")}</halma-board></figure>`;
  };
  return `<div class="thirds boards">${games.map(board).join("\n")}</div>`;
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
