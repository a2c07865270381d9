import { documentHtml, PAGE_STYLE } from "../page.js";

export const SITE_STYLE: string = `${PAGE_STYLE}
:root { --paper: light-dark(#fbf9f4, #1b1815); --win: light-dark(#7db8e4, #1d6196); --loss: light-dark(#f0ab76, #8f4512); }
main { max-width: 72rem; }
nav { margin: 0 0 1rem; }
.summary { max-width: 48rem; }
td.text a { display: inline-block; max-width: 16rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; vertical-align: bottom; }
.side-by-side { display: flex; flex-wrap: wrap; gap: 0 3rem; }
.side-by-side > * { min-width: 0; }
.side-by-side figure { flex: 1 1 20rem; max-width: 30rem; }
.cross { max-height: 90vh; overflow: auto; }
.cross table { border-collapse: separate; border-spacing: 0; font-size: 0.8rem; white-space: nowrap; }
.cross th, .cross td { padding: 0; border: solid var(--paper); border-width: 0 1px 1px 0; text-align: center; }
.cross thead th { position: sticky; top: 0; z-index: 1; min-width: 1.85rem; background: var(--paper); font-size: inherit; }
.cross tr > :first-child { position: sticky; left: 0; padding-right: 0.5rem; background: var(--paper); font-weight: 400; text-align: left; }
.cross thead tr > :first-child { z-index: 2; }
.cross th span { display: inline-block; width: 1.6em; margin-right: 0.4em; color: var(--soft); text-align: right; }
.cross tbody th a { display: inline-block; max-width: min(11rem, 28vw); overflow: hidden; text-overflow: ellipsis; vertical-align: bottom; }
.cross td { background: color-mix(in oklab, var(--tint, var(--rule)) var(--share, 100%), light-dark(#efe9dd, #2a2520)); }
.cross td a { display: block; padding: 0.22rem 0; color: var(--ink); text-decoration: none; }
.cross td a:hover { outline: 2px solid; outline-offset: -2px; }
.cross tbody tr:hover th a { font-weight: 600; }
.rivals { border-top: 1px solid var(--rule); }
.rivals > div { display: grid; grid-template-columns: minmax(0, 14rem) 7.5rem 1fr; gap: 0.25rem 1rem; padding: 0.4rem; border-bottom: 1px solid var(--rule);
  content-visibility: auto; contain-intrinsic-size: auto 2.6rem; }
.rivals > :target { background: #0b7fc21f; }
.games { display: flex; flex-wrap: wrap; gap: 0.2rem; }
.games a { min-width: 1.75rem; border-radius: 0.25rem; background: var(--rule); color: var(--ink); font-size: 0.8rem; line-height: 1.75rem; text-align: center; text-decoration: none; }
.games .W { background: var(--win); }
.games .L { background: var(--loss); }
.faults { padding-left: 1.2rem; }
.faults li { margin-bottom: 0.5rem; }
.game { max-width: min(100%, 52rem); }
.game halma-board::part(moves) { height: revert-layer; }
@media (max-width: 40rem) {
  .rivals > div { grid-template-columns: 1fr auto; }
  .games { grid-column: span 2; }
  td.text a { max-width: 30vw; }
  /* This leaves room for the forfeits. The chart below has the intervals, and each bot's page its games and wins. */
  .side-by-side tr > :is(:nth-child(4), :nth-child(6), :nth-child(7)) { display: none; }
}
`;

/** In every page, so that an earlier site can be told from somebody's own files. */
export const SITE_MARK = '<meta name="generator" content="halma report --site">';

/** Games are in scripts, since a page that is opened from a file may load nothing else. */
export const GAMES_PER_SCRIPT = 100;

/** What the pages know of each other. Paths are from the site's top. */
export interface SiteMap {
  readonly title: string;
  /** The name of a bot's page, and of its place in its rivals' pages. */
  slugOf(name: string): string;
}

export const gameHref = (id: number): string => `game.html#${id}`;

/** `top` leads from the page's folder to the site's. */
export function sitePageHtml(title: string, top: string, main: string, scripts?: string): string {
  return documentHtml(title, `${SITE_MARK}\n<link rel="stylesheet" href="${top}halma-site.css">`, main, scripts);
}
