const PAGES = ["play", "analyse", "editor", "library", "learn", "lab", "room"] as const;

export type Page = "play" | "analyse" | "editor" | "library" | "learn" | "lab" | "room";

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

/** Browsers refuse a page that rewrites its address too often: Safari after a hundred times in half a minute. */
const BURST = 20;
const MILLISECONDS_A_WRITE = 400;

/** Runs a write at once while there is credit for it, and otherwise when there is again. */
export class Pacer {
  private owedUntil = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly write: () => void) {}

  ask(): void {
    const wait = this.owedUntil - performance.now() - BURST * MILLISECONDS_A_WRITE;
    if (wait <= 0) this.now();
    else this.timer ??= setTimeout(() => this.now(), wait);
  }

  now(): void {
    this.cancel();
    this.owedUntil = Math.max(this.owedUntil, performance.now()) + MILLISECONDS_A_WRITE;
    this.write();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
