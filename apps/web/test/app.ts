import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { formatPosition } from "@halma/notation";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

const WEB = new URL("../../../dist/web/", import.meta.url);
const BASE_PATH = "/club/games/";
const TYPES: Record<string, string> = { ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Live analysis would take a core for as long as a test lasts. Settings that a test has stored are left alone. */
const ENGINE_OFF = `try {
  localStorage["halma.settings"] ??= JSON.stringify({ format: 1, value: { isEngineOn: false } });
} catch {}`;

/** Most tests move for both sides, as a visitor would who last played a classic game with a friend. */
const TWO_PEOPLE = `try {
  localStorage["halma.new-game"] ??= JSON.stringify({ format: 1, value: { variant: "classic", levels: [0, 0] } });
} catch {}`;

/** What a visitor does and sees in one tab. */
export class App {
  constructor(
    readonly page: Page,
    readonly address: string,
    private readonly hasEngine = false,
  ) {}

  async open(hash = ""): Promise<void> {
    await this.page.addInitScript(TWO_PEOPLE);
    await this.openAsNewcomer(hash);
  }

  async openAsNewcomer(hash = ""): Promise<void> {
    if (!this.hasEngine) await this.page.addInitScript(ENGINE_OFF);
    await this.page.goto(this.address + hash);
    await expect(this.page.locator("header nav")).toBeVisible();
  }

  /** In the dialog, if one is open. */
  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async goTo(name: string): Promise<void> {
    const link = this.page.getByRole("link", { name });
    // A narrow menu has no room for every page.
    if (!(await link.isVisible()) && (await this.button("More").isVisible())) await this.press("More");
    await link.click();
  }

  async type(moves: string): Promise<void> {
    for (const move of moves.split(" ")) {
      await expect(this.page.locator("halma-move-entry")).not.toHaveAttribute("waiting");
      await this.page.getByLabel("Type a move").fill(move);
      await this.page.keyboard.press("Enter");
    }
    await this.page.keyboard.press("Escape");
  }

  async paste(text: string): Promise<void> {
    await this.press("Import");
    await this.page.getByRole("dialog").getByRole("textbox").fill(text);
    await this.press("Import");
  }

  /** Pastes outside any field, as Ctrl-V does. */
  async pasteAnywhere(text: string): Promise<void> {
    await this.page.evaluate((content) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", content);
      // Firefox empties the data of a ClipboardEvent that a script has made.
      document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, text);
  }

  /** Opens a record in analysis. */
  async analyse(text: string): Promise<void> {
    await this.open();
    await this.pasteAnywhere(text);
    await expect(this.page.locator("halma-analyse")).toBeVisible();
  }

  async exported(label: string): Promise<string> {
    await this.press("Share");
    const text = await this.page.getByRole("dialog").getByRole("textbox", { name: label }).inputValue();
    await this.press("Close");
    return text;
  }

  /** The record without the tags by which the app knows its copies. */
  async bareRecord(): Promise<string> {
    return (await this.exported("Record")).replace(/\[(GameId|Played|Removed) .*\n/g, "");
  }

  get moves(): Locator {
    return this.page.locator("halma-move-list .move");
  }

  get currentMove(): Locator {
    return this.page.locator("halma-move-list [aria-current]");
  }

  get arrows(): Locator {
    return this.page.locator("[part=arrow]");
  }

  /** The position that the board has been given to draw. */
  async position(): Promise<string> {
    const board = this.page.locator("halma-board-view");
    return formatPosition(await board.evaluate((element) => Reflect.get(element, "content").position));
  }
}

export interface Host {
  readonly address: string;
  stop(): void;
  /** From now on the service worker is that of another build. */
  deploy(): void;
}

/** The built app as plain files under a path. A test fails if a page throws, or asks for anything from elsewhere. */
export const test = base.extend<{ host: Host; app: App; hasEngine: boolean }>({
  hasEngine: [false, { option: true }],
  async host({ context }, use) {
    let isDeployed = false;
    const server = createServer((request, response) => {
      const { pathname } = new URL(request.url ?? "", "http://localhost");
      const file = new URL(pathname.slice(BASE_PATH.length) || "index.html", WEB);
      const isFound = pathname.startsWith(BASE_PATH) && existsSync(file);
      response.writeHead(isFound ? 200 : 404, { "Content-Type": TYPES[extname(file.pathname)] ?? "text/html" });
      const content = isFound ? readFileSync(file) : "";
      const isNewWorker = isDeployed && pathname.endsWith("service-worker.js");
      response.end(isNewWorker ? String(content).replace(/(version"?: ")/, "$1next") : content);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE_PATH}`;
    const faults: unknown[] = [];
    context.on("weberror", (error) => faults.push(error.error()));
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(address) && !url.endsWith("/favicon.ico")) faults.push(url);
    });
    const stop = (): void => server.close().closeAllConnections();
    await use({
      address,
      stop,
      deploy: () => {
        isDeployed = true;
      },
    });
    stop();
    expect(faults).toEqual([]);
  },
  app: ({ page, host, hasEngine }, use) => use(new App(page, host.address, hasEngine)),
});

/** Red finishes in two: b3-h7 and, after c4-c3, g7-g8. */
export const LADDER = '[Variant "8x8:camp=2-1"] [Position "7A/6A1/4B3/8/2B5/1A6/3B4/8"]';
