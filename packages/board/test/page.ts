import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { HalmaBoard } from "@halma/board";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

declare global {
  const board: HalmaBoard;
  const events: { type: string; detail: Record<string, unknown> }[];
}

export const EMBED = new URL("../../../dist/embed/", import.meta.url);

export const RECORDER = `var events = [];
  for (const type of ["move", "game-over", "error", "analysis", "solved", "mistake", "draw", "navigate", "load"]) {
    addEventListener("halma-" + type, ({ detail }) => events.push({ type, detail }));
  }`;

export interface Site {
  readonly origin: string;
  /** Served before the embed files. Null is a file that is missing. */
  readonly files: Map<string, string | Buffer | null>;
  readonly requests: string[];
  policy: string;
  /** Whether it sends the headers that shared memory needs. */
  isIsolated: boolean;
  /** Opens a page with this body, in which the board's events are kept in `events`. */
  open(body: string, script?: string): Promise<void>;
  /** Opens a page with one board, whose id is `board`. */
  board(attributes?: string, text?: string): Promise<void>;
}

/** Each test gets a site of its own, and fails if its page throws. */
export const test = base.extend<{ site: Site }>({
  async site({ page }, use) {
    const server = createServer((request, response) => {
      const name = new URL(request.url ?? "", "http://localhost").pathname.slice(1);
      const built = new URL(name, EMBED);
      const content = site.files.has(name) ? site.files.get(name) : name && existsSync(built) && readFileSync(built);
      site.requests.push(name);
      if (site.policy) response.setHeader("Content-Security-Policy", site.policy);
      if (site.isIsolated) {
        response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
        response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
      }
      response.writeHead(content ? 200 : 404, {
        "Content-Type": name.endsWith(".js") ? "text/javascript" : "text/html",
      });
      response.end(content || "");
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const site: Site = {
      origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      files: new Map([["recorder.js", RECORDER]]),
      requests: [],
      policy: "",
      isIsolated: false,
      async open(body, script = "halma-board.js") {
        const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Test</title>`;
        const scripts = `<script src="recorder.js"></script><script src="${script}"></script>`;
        site.files.set(
          "page.html",
          `<!doctype html><html lang="en">${head}${scripts}<main><h1>Test</h1>${body}</main>`,
        );
        await page.goto(`${site.origin}/page.html`);
      },
      board: (attributes = "", text = "") => site.open(`<halma-board id="board" ${attributes}>${text}</halma-board>`),
    };
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(site);
    server.close().closeAllConnections();
    expect(errors).toEqual([]);
  },
});

export const square = (page: Page | Locator, name: string): Locator => page.locator(`[data-square="${name}"]`);

export async function clickSquares(page: Page | Locator, ...names: string[]): Promise<void> {
  for (const name of names) await square(page, name).click();
}

export async function centreOf(locator: Locator): Promise<[number, number]> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

export async function drag(page: Page, from: string, to: string, button: "left" | "right" = "left"): Promise<void> {
  await page.mouse.move(...(await centreOf(square(page, from))));
  await page.mouse.down({ button });
  await page.mouse.move(...(await centreOf(square(page, to))), { steps: 4 });
  await page.mouse.up({ button });
}

export const detailsOf = (page: Page, type: string) =>
  page.evaluate((wanted) => events.filter((event) => event.type === wanted).map(({ detail }) => detail), type);

export const movesOf = async (page: Page) => (await detailsOf(page, "move")).map(({ move }) => move);

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function expectAccessible(page: Page): Promise<void> {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(AXE);
  // Every rule runs, but only the violations are described: that is most of the work on a grid of 256 squares.
  const faults = `axe.run({ resultTypes: ["violations"] })
    .then(({ violations }) => violations.map(({ id, nodes }) => id + ": " + nodes[0].html))`;
  expect(await page.evaluate(faults)).toEqual([]);
}

/** Red finishes in two: b3-h7 and, after c4-c3, g7-g8. */
export const LADDER = 'variant="8x8:camp=2-1" position="7A/6A1/4B3/8/2B5/1A6/3B4/8"';
