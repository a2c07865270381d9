import { parseVariant } from "@halma/core";
import { sideCount } from "@halma/core/rules";
import { correctedChances, isRotated } from "@halma/report";
import { draw, type Figure, legalMoves, lengths, winsByOrder, winsBySeat } from "@halma/report/plots";
import type { StudySummary } from "@halma/tournament";
import { type Mean, SIGNIFICANT } from "@halma/tournament/stats";
import type { VariantSummary } from "@halma/tournament/study";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { colourOf, formatNumber, percent, sideName, tenths, variantName } from "../../ui/words.js";

interface Words {
  readonly title: string;
  readonly x: string;
  readonly y?: string;
  readonly key: (index: number) => string;
}

/** One of the report's figures, in the visitor's language. */
function figureView(figure: Figure, { title, x, y, key }: Words): TemplateResult {
  const { options, legend = [] } = figure;
  const labelled = { ...options, x: { ...options.x, label: x }, y: { ...options.y, label: y } };
  return html`<figure class="panel">
    <figcaption>${title}</figcaption>
    ${draw({ title, caption: "", options: labelled })}
    <ul class="legend">${legend.map(([, colour], index) => html`<li style="--colour: ${colour}">${key(index)}</li>`)}</ul>
  </figure>`;
}

const meanText = ({ mean, high }: Mean): string =>
  mean === null ? "–" : tenths(mean) + (high === null ? "" : ` ± ${tenths(high - mean)}`);

/** What one test of evenness found, among sides that have won these shares. */
function evennessText(chance: number | null, rates: readonly number[], nameOf: (index: number) => string): string {
  if (chance === null) return msg("Too few games to tell");
  if (chance >= SIGNIFICANT) return msg("No significant difference");
  const best = Math.max(...rates);
  const leader = `${nameOf(rates.indexOf(best))} ${percent(best)}`;
  return msg(str`Uneven: ${leader}`);
}

const orderName = (order: number): string => msg(str`No. ${order + 1} to move`);

function fairnessCells(summary: VariantSummary, fairness: VariantSummary["fairness"]): TemplateResult {
  const { seats, turnOrder } = summary;
  const variant = parseVariant(summary.variant);
  if (sideCount(variant) === 1) return html`<td colspan="2">${msg("Played alone")}</td>`;
  const ratesOf = (rows: readonly { readonly winRate: number }[]): number[] => rows.map(({ winRate }) => winRate);
  const bySeat = evennessText(fairness.seats, ratesOf(seats.slice(0, sideCount(variant))), (side) =>
    sideName(variant, side),
  );
  return html`<td>${bySeat}</td><td>${isRotated(summary) ? evennessText(fairness.turnOrder, ratesOf(turnOrder), orderName) : "–"}</td>`;
}

export function resultsView(summary: StudySummary): unknown {
  const variants = summary.variants.filter(({ games }) => games > 0);
  const rotated = variants.filter(isRotated);
  const nameOf = ({ variant }: VariantSummary): string => variantName(parseVariant(variant));
  const key = (index: number): string => nameOf(variants[index]);
  const [bySeat, byOrder] = [correctedChances(variants, "seats"), correctedChances(variants, "turnOrder")];
  const row = (some: VariantSummary, index: number): TemplateResult => html`<tr>
    <th scope="row">${nameOf(some)}</th>${fairnessCells(some, { seats: bySeat[index], turnOrder: byOrder[index] })}
    <td>${formatNumber(some.games)}</td><td>${formatNumber(some.draws)}</td><td>${formatNumber(some.unfinished)}</td><td>${meanText(some.rounds)}</td><td>${meanText(some.legalMoves)}</td>
  </tr>`;
  const won = msg("Games won (%)");
  if (variants.length === 0) return nothing;
  return html`<div class="panel scroll" tabindex="0" role="region" aria-label=${msg("Results")}>
      <table>
        <thead><tr>${[msg("Game"), msg("Seats"), msg("Turn order"), msg("Games"), msg("Draws"), msg("Unfinished"), msg("Rounds"), msg("Legal moves")].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
        <tbody>${variants.map(row)}</tbody>
      </table>
    </div>
    <div class="figures">
      ${figureView(winsBySeat(variants, nameOf), { title: msg("Wins by seat, with 95% intervals"), x: won, key: colourOf })}
      ${rotated.length > 0 ? figureView(winsByOrder(rotated, nameOf), { title: msg("Wins by turn order"), x: won, key: orderName }) : nothing}
      ${figureView(lengths(variants), { title: msg("Length of games"), x: msg("Rounds"), y: `${msg("Games")} (%)`, key })}
      ${figureView(legalMoves(variants), { title: msg("Legal moves a turn"), x: msg("Round"), y: msg("Legal moves"), key })}
    </div>`;
}
