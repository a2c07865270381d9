import { parseVariant, type Variant } from "@halma/core";

const PAGES = [
  "play",
  "puzzles",
  "analyse",
  "editor",
  "library",
  "progress",
  "learn",
  "lab",
  "design",
  "room",
] as const;

export type Page = (typeof PAGES)[number];

export interface Address {
  readonly page: Page;
  /** What follows the page's name, such as a game's link. */
  readonly rest: string;
}

/** All follows the #, so the app needs no routes from its host, and no game ever reaches it. */
export const hashOf = ({ page, rest }: Address): string => `#/${page}${rest && `/${rest}`}`;

export const urlOf = (address: Address): string => new URL(hashOf(address), location.href).href;

export function parseHash(hash: string): Address {
  const [, name, rest = ""] = /^#\/?([a-z]*)\/?(.*)/is.exec(hash.replace(/%2F/gi, "/")) ?? [];
  const page = PAGES.find((known) => known === name?.toLowerCase());
  return page ? { page, rest } : { page: "play", rest: "" };
}

export const showsGame = (page: Page): boolean => page === "play" || page === "analyse";

/** The variant that the designer's or the Lab's address names. Throws if it is not one. */
export const variantIn = ({ rest }: Address): Variant | undefined =>
  rest ? parseVariant(rest.replace(/%3A/gi, ":").replace(/%3D/gi, "=")) : undefined;
