import { documentHtml } from "../page.js";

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
