import { escapeMarkup as text } from "@halma/notation/diagram";
import type { TournamentSummary } from "@halma/tournament";
import { whole } from "../numbers.js";
import { linkHtml } from "../page.js";
import { standingsOf } from "../tournament/wording.js";
import { gameHref, type SiteMap, sitePageHtml } from "./layout.js";

export type Result = "W" | "T" | "L";

/** All that one bot's page says besides its standing. */
export interface BotRecord {
  /** By rival. A game of more than two sides is listed under each. */
  readonly games: Map<string, { readonly id: number; readonly result: Result }[]>;
  readonly faults: { readonly id: number; readonly kind: string; readonly detail: string }[];
  /** By game and seat: the milliseconds of each move. */
  readonly times: Map<string, readonly number[]>;
}

const RESULT_WORDS: Readonly<Record<Result, string>> = { W: "won", T: "tied", L: "lost" };
const byId = (a: { id: number }, b: { id: number }): number => a.id - b.id;
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function duration(ms: number): string {
  const [amount, unit] = ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${amount.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`;
}

function factsHtml(facts: readonly (readonly [string, string])[]): string {
  return `<dl class="summary">${facts.map(([name, value]) => `<div><dt>${text(name)}</dt><dd>${text(value)}</dd></div>`).join("")}</dl>`;
}

function timesHtml({ times }: BotRecord): string {
  const games = [...times.values()];
  const moves = Float64Array.from(games.flat()).sort();
  if (moves.length === 0) return '<p class="note">None were kept. Built-in engines are not timed.</p>';
  const totals = games.map(sum);
  return factsHtml([
    ["Moves", whole(moves.length)],
    ["Median move", duration(moves[moves.length >> 1])],
    ["Longest move", duration(moves[moves.length - 1])],
    ["Average move", duration(sum(totals) / moves.length)],
    ["Average game", duration(sum(totals) / totals.length)],
    ["Longest game", duration(totals.reduce((most, total) => Math.max(most, total)))],
  ]);
}

/** A bot tends to fail in the same way again and again, so faults that differ only in their numbers are listed once. */
function faultsHtml({ faults }: BotRecord): string {
  if (faults.length === 0) return '<p class="note">None.</p>';
  const groups = new Map<string, typeof faults>();
  for (const fault of faults.toSorted(byId)) {
    const key = `${fault.kind} ${fault.detail.replace(/[a-z]?\d+/g, "")}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(fault);
  }
  const items = Array.from(groups.values(), (group) => {
    const [{ id, kind, detail }] = group;
    const others = group.slice(1).map((fault) => linkHtml(`../${gameHref(fault.id)}`, String(fault.id)));
    const likewise = `<details><summary>Likewise in ${whole(others.length)} more</summary>${others.join(", ")}</details>`;
    const game = linkHtml(`../${gameHref(id)}`, `game ${id}`);
    return `<li><b>${kind}.</b> In ${game} it ${text(detail)}${others.length > 0 ? likewise : ""}</li>`;
  });
  return `<ul class="faults">${items.join("\n")}</ul>`;
}

function gamesHtml({ games }: BotRecord, { standings }: TournamentSummary, map: SiteMap): string {
  const rows = standings.flatMap(({ name: rival }) => {
    const played = games.get(rival)?.toSorted(byId);
    if (!played) return [];
    const counts = Object.keys(RESULT_WORDS).map((some) =>
      whole(played.filter(({ result }) => result === some).length),
    );
    const links = played.map(
      ({ id, result }) =>
        `<a class="${result}" href="../${gameHref(id)}" title="Game ${id}: ${RESULT_WORDS[result]}">${result}</a>`,
    );
    const slug = map.slugOf(rival);
    return `<div id="${slug}"><span>${linkHtml(`${slug}.html`, rival)}</span><span>${counts.join(" – ")}</span><div class="games">${links.join("")}</div></div>`;
  });
  return `<p class="note">Won, tied and lost against each rival. Each letter leads to its game.</p><div class="rivals">${rows.join("\n")}</div>`;
}

export function botHtml(name: string, record: BotRecord, summary: TournamentSummary, map: SiteMap): string {
  const [header, ...rows] = standingsOf(summary);
  const [rank, , ...figures] = rows.find((row) => row[1] === name) ?? [];
  const facts = figures.map((figure, index): [string, string] => [header[index + 2], figure]);
  const main = `<nav>${linkHtml("../index.html", `← ${map.title}`)}</nav>
<h1>${text(name)}</h1>
<h2>Standing</h2>${factsHtml([["Rank", `${rank} of ${rows.length}`], ...facts])}
<h2>Faults</h2>${faultsHtml(record)}
<h2>Times</h2>${timesHtml(record)}
<h2>Games</h2>${gamesHtml(record, summary, map)}`;
  return sitePageHtml(`${name} – ${map.title}`, "../", main);
}
