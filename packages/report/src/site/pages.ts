import { escapeMarkup as text } from "@halma/notation/diagram";
import type { TournamentSummary } from "@halma/tournament";
import { figureHtml } from "../figure-markup.js";
import { captionOf } from "../notable.js";
import { whole } from "../numbers.js";
import { linkHtml, paragraphsHtml, tableHtml } from "../page.js";
import { ratings } from "../tournament/plots.js";
import { headlineOf, scoreNoteOf, standingsOf, verdictsOf } from "../tournament/wording.js";
import { GAMES_PER_SCRIPT, gameHref, type SiteMap, sitePageHtml } from "./layout.js";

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
    replacedGames > 0 ? [`${whole(replacedGames)} games of bots that were resubmitted or withdrawn do not count.`] : [];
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
${summary.games > 0 ? figureHtml(ratings(summary)) : ""}</div>
<h2>Crosstable</h2><p class="note">Each row's score in percent against each other bot. Column 1 is the bot of row 1, and so on. A cell leads to its games.</p>
${crosstableHtml(summary, map)}
${listSection("Notable games", notable)}
${listSection("Left out", skipped)}`;
  return sitePageHtml(map.title, "", main);
}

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

/** What a game's script passes to `addGame`. */
export interface SiteGame {
  readonly id: number;
  readonly variant: string;
  readonly start: string;
  readonly moves: string;
  readonly seats: readonly { readonly seat: string; readonly name: string; readonly slug: string }[];
  /** How it ended, a sentence each. */
  readonly notes: readonly string[];
}

const SCRIPT = `
const games = new Map();
const addGame = (game) => games.set(String(game.id), game);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const siteTitle = document.title;

function show() {
  const id = location.hash.slice(1);
  const game = games.get(id);
  const heading = game ? "Game " + id : "There is no such game";
  document.title = heading + " – " + siteTitle;
  document.querySelector("h1").textContent = heading;
  const place = document.querySelector(".game");
  place.replaceChildren();
  if (!game) return;
  const players = element("p");
  for (const { seat, name, slug } of game.seats) {
    players.append(players.firstChild ? " · " : "", seat + ": ", element("a", { href: "bots/" + slug + ".html", textContent: name }));
  }
  const board = element("halma-board");
  const attributes = { controls: "", readonly: "", coordinates: "", variant: game.variant, position: game.start, game: game.moves };
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  place.append(players, ...game.notes.map((textContent) => element("p", { className: "note", textContent })), board);
}

function load() {
  const src = "games/" + Math.floor(location.hash.slice(1) / ${GAMES_PER_SCRIPT}) + ".js";
  document.head.append(element("script", { src, onload: show, onerror: show }));
}

addEventListener("hashchange", load);
load();
`;

/** One page shows any game, by the id after the `#`. */
export function gameHtml({ title }: SiteMap): string {
  const main = `<nav>${linkHtml("index.html", `← ${title}`)}</nav>
<h1>Game</h1><div class="game"><noscript>Replaying a game needs JavaScript.</noscript></div>`;
  return sitePageHtml(title, "", main, `<script src="halma-board.js"></script>\n<script>${SCRIPT}</script>`);
}
