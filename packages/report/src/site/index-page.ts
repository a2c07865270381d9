import { escapeMarkup as text } from "@halma/notation/diagram";
import type { TournamentSummary } from "@halma/tournament";
import { figureHtml } from "../figure-markup.js";
import { captionOf } from "../notable.js";
import { whole } from "../numbers.js";
import { linkHtml, paragraphsHtml, tableHtml } from "../page.js";
import { ratings } from "../tournament/plots.js";
import { headlineOf, scoreNoteOf, standingsOf, verdictsOf } from "../tournament/wording.js";
import { gameHref, type SiteMap, sitePageHtml } from "./layout.js";

const botHref = (map: SiteMap, name: string): string => `bots/${map.slugOf(name)}.html`;

/** Columns have numbers and cells a bare percentage, so that thirty fit across a screen. Ranks may be shared. */
function crosstableHtml({ standings, crosstable }: TournamentSummary, map: SiteMap): string {
  const meetings = new Map(crosstable.map((entry) => [JSON.stringify([entry.name, entry.rival]), entry]));
  function cell(name: string, rival: string): string {
    const met = meetings.get(JSON.stringify([name, rival]));
    if (!met || met.wins + met.draws + met.losses === 0)
      return `<td${name === rival ? "" : ' style="--share:0%"'}></td>`;
    const style = `--tint:var(--${met.score > 0.5 ? "win" : "loss"});--share:${Math.round(200 * Math.abs(met.score - 0.5))}%`;
    const title = `${name} against ${rival}: ${met.wins} won, ${met.draws} tied, ${met.losses} lost`;
    const href = `${botHref(map, name)}#${map.slugOf(rival)}`;
    return `<td style="${style}"><a href="${href}" title="${text(title)}">${Math.round(100 * met.score)}</a></td>`;
  }
  const names = standings.map(({ name }) => name);
  const header = names.map((name, index) => `<th scope="col" title="${text(name)}">${index + 1}</th>`);
  const rows = names.map((name, index) => {
    const label = `<th scope="row"><span>${index + 1}</span>${linkHtml(botHref(map, name), name)}</th>`;
    return `<tr>${label}${names.map((rival) => cell(name, rival)).join("")}</tr>`;
  });
  return `<div class="cross" tabindex="0" role="region" aria-label="Crosstable"><table>
<thead><tr><th scope="col">Score against</th>${header.join("")}</tr></thead><tbody>${rows.join("\n")}</tbody></table></div>`;
}

function listSection(title: string, items: readonly string[]): string {
  return items.length > 0
    ? `<h2>${title}</h2><ul class="faults">${items.map((item) => `<li>${item}</li>`).join("\n")}</ul>`
    : "";
}

export function indexHtml(summary: TournamentSummary, map: SiteMap, caveats: readonly string[]): string {
  const [header, ...rows] = standingsOf(summary);
  const linked = rows.map(([rank, name, ...rest]) => [rank, { text: name, href: botHref(map, name) }, ...rest]);
  const { replacedGames } = summary;
  const replaced =
    replacedGames > 0 ? [`${whole(replacedGames)} games of bots that were resubmitted do not count.`] : [];
  const notable = summary.notable.map(
    (game) => `${linkHtml(gameHref(game.id), captionOf(game)[0])}: ${captionOf(game)[1]}.`,
  );
  const skipped = summary.skipped.map(
    ({ name, publicText = "failed the check" }) => `<b>${text(name)}</b> ${text(publicText)}`,
  );
  const main = `<h1>${text(map.title)}</h1>
<div class="summary">${paragraphsHtml([`${headlineOf(summary)}.`, ...replaced], ' class="note"')}
<div class="verdict">${paragraphsHtml(verdictsOf(summary))}</div>
${paragraphsHtml(caveats, ' class="warning"')}</div>
<div class="side-by-side"><div><h2>Standings</h2><p class="note">${scoreNoteOf(summary)}</p>
${tableHtml("Standings", [header, ...linked], [1])}</div>
${figureHtml(ratings(summary))}</div>
<h2>Crosstable</h2><p class="note">Each row's score in percent against each other bot. Column 1 is the bot of row 1, and so on. A cell leads to its games.</p>
${crosstableHtml(summary, map)}
${listSection("Notable games", notable)}
${listSection("Left out", skipped)}`;
  return sitePageHtml(map.title, "", main);
}
