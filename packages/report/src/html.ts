import { escapeMarkup as text } from "@halma/notation/internal";
import type { TournamentSummary } from "@halma/tournament";
import { plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { PAGE_STYLE } from "./page-style.js";
import { type Figure, figuresOf } from "./plots.js";
import { crosstableOf, headlineOf, type Rows, standingsOf, verdictsOf } from "./wording.js";

function table(title: string, note: string, [header, ...body]: Rows, textColumns: readonly number[]): string {
  const row = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell, column) => `<${tag}${textColumns.includes(column) ? ' class="text"' : ""}>${text(cell)}</${tag}>`).join("")}</tr>`;
  return `<h2>${title}</h2><p class="note">${note}</p>
<div class="scroll" tabindex="0" role="region" aria-label="${title}"><table>
<thead>${row(header, "th")}</thead><tbody>${body.map((cells) => row(cells, "td")).join("\n")}</tbody></table></div>`;
}

function figure({ title, caption, legend = [], options }: Figure): string {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const frame = { width: 420, height: 240, marginTop: 28, marginLeft: 52, marginRight: 24, marginBottom: 42 };
  const svg = plot({ ...frame, ...options, document });
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", `${title}. ${caption}`);
  // Plot labels its groups, which is not allowed on elements without a role.
  for (const group of Array.from<typeof svg>(svg.querySelectorAll("[aria-label]"))) group.removeAttribute("aria-label");
  const keys = legend.map(
    ([label, colour]) =>
      `<span><svg width="11" height="11" aria-hidden="true"><rect width="11" height="11" rx="2" fill="${colour}"/></svg>${text(label)}</span>`,
  );
  return `<figure><figcaption><h2 style="color: var(--ink)">${title}</h2>${caption}</figcaption>${svg.outerHTML}<div class="legend">${keys.join("")}</div></figure>`;
}

/** One page that needs no other file, no network and no script. */
export function reportHtml(summary: TournamentSummary): string {
  const endings = Object.entries(summary.terminations).filter(([, games]) => games > 0);
  const endingRows = endings.map(([ending, games]) => [ending, games.toLocaleString("en")]);
  const engineRows = summary.standings.map(({ name, engine }) => [name, engine]);
  const verdicts = verdictsOf(summary).map((verdict) => `<p>${text(verdict)}</p>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Halma tournament: ${text(summary.variant)}</title>
<style>${PAGE_STYLE}</style>
</head>
<body><main>
<h1>Halma tournament</h1>
<p class="note">${text(headlineOf(summary))}. Seed ${summary.seed}.</p>
<div class="verdict">${verdicts.join("")}</div>
${summary.warnings.map((warning) => `<p class="warning">${text(warning)}</p>`).join("\n")}
${table("Standings", "Score is the share of rivals beaten, with a tie as half.", standingsOf(summary), [1])}
<div class="figures">${figuresOf(summary).map(figure).join("\n")}</div>
${table("Crosstable", "Each row against each column, with the likelihood that the row is the stronger.", crosstableOf(summary), [0])}
${table("How games ended", "Forfeits are illegal-move, timeout and crash.", [["Ending", "Games"], ...endingRows], [0])}
${table("Engines", "As they would be given to --engine.", [["Name", "Engine"], ...engineRows], [0, 1])}
</main></body>
</html>
`;
}
