import { escapeMarkup as text } from "@halma/notation/diagram";
import type { NotableGame } from "@halma/tournament/results";
import { parseHTML } from "linkedom";
import { draw, type Figure } from "./figure.js";
import type { Rows } from "./numbers.js";
import { PAGE_STYLE } from "./page-style.js";

/** On a phone a cell may wrap, but not within an interval. */
const UNBROKEN: Readonly<Record<string, string>> = { "–": "–&#8288;", "± ": "±&nbsp;" };

/** `label` must be unique in the page. */
export function tableHtml(label: string, [header, ...body]: Rows, textColumns: readonly number[] = [0]): string {
  const cell = (content: string, column: number, tag: string): string =>
    `<${tag}${textColumns.includes(column) ? ' class="text"' : ""}>${text(content).replace(/–|± /g, (sign) => UNBROKEN[sign])}</${tag}>`;
  const row = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((content, column) => cell(content, column, tag)).join("")}</tr>`;
  return `<div class="scroll" tabindex="0" role="region" aria-label="${text(label)}"><table>
<thead>${row(header, "th")}</thead><tbody>${body.map((cells) => row(cells, "td")).join("\n")}</tbody></table></div>`;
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

export function notableHtml(games: readonly NotableGame[]): string {
  const board = ({ kind, id, value, ply, record }: NotableGame): string => {
    const [title, note] = {
      shortest: ["Shortest game", `${value} moves in all`],
      closest: ["Closest game", `won by ${value} ${value === 1 ? "move" : "moves"}`],
      "longest-chain": ["Longest chain", `${value} jumps`],
    }[kind];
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
  const paragraphs = (texts: readonly string[], attributes = ""): string =>
    texts.map((content) => `<p${attributes}>${text(content)}</p>`).join("\n");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(title)}</title>
<style>${PAGE_STYLE}</style>
</head>
<body><main>
<h1>${heading}</h1>
${paragraphs(notes, ' class="note"')}
<div class="verdict">${paragraphs(verdicts)}</div>
${paragraphs(warnings, ' class="warning"')}
${body}
</main>
<script>${script.replace(/<(?=\/?script|!--)/gi, "\\x3c")}</script>
</body>
</html>
`;
}
