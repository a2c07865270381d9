import { linkHtml } from "../page.js";
import { GAMES_PER_SCRIPT, type SiteMap, sitePageHtml } from "./layout.js";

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
