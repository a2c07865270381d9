// Playwright's own WebKit is not to be had everywhere, so the tests drive the system's, WebKitGTK, by WebDriver.
import { spawn } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import WebDriver, { type Client } from "webdriver";
import { freePort } from "../../../apps/cli/test/free-port.js";
import { TestServer } from "../../../apps/cli/test/live.js";

/** Runs in the page: the last visible match, in any shadow root, whose label or text is `name` if that is given. */
const FIND = `const [selector, name] = arguments;
  const all = (root) => [...root.querySelectorAll("*")].flatMap((one) => [one, ...(one.shadowRoot ? all(one.shadowRoot) : [])]);
  const nameOf = (one) => (one.getAttribute("aria-label") ?? one.textContent).replace(/\\s+/g, " ").trim();
  const found = all(document).filter((one) => one.matches(selector) && one.getClientRects().length > 0 && (!name || nameOf(one) === name));`;

export class Browser {
  constructor(
    private readonly client: Client,
    readonly address: string,
  ) {}

  async open(path: string): Promise<void> {
    await this.client.navigateTo("about:blank");
    await this.client.navigateTo(this.address + path);
    await this.run(`window.faults = [];
      addEventListener("error", ({ message }) => faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));`);
  }

  run<Value>(script: string, ...args: string[]): Promise<Value> {
    return this.client.executeScript(script, args);
  }

  /** Polls the texts of what matches. */
  texts(selector: string) {
    return expect.poll(() => this.run<string[]>(`${FIND} return found.map(nameOf)`, selector));
  }

  async click(selector: string, name = ""): Promise<void> {
    await this.point([await this.centreOf(selector, name)]);
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.click("button:not([aria-disabled=true]), a", name);
  }

  async clickSquares(...names: string[]): Promise<void> {
    for (const name of names) await this.click(`[data-square=${name}]`);
  }

  async drag(from: string, to: string): Promise<void> {
    await this.point([await this.centreOf(`[data-square=${from}]`), await this.centreOf(`[data-square=${to}]`)]);
  }

  async type(keys: string): Promise<void> {
    const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.client.performActions([{ type: "key", id: "keys", actions }]);
  }

  private async centreOf(selector: string, name = ""): Promise<{ x: number; y: number }> {
    await expect
      .poll(() => this.run(`${FIND} return found.length`, selector, name), `${selector} ${name}`)
      .toBeGreaterThan(0);
    return this.run(
      `${FIND} found.at(-1).scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = found.at(-1).getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };`,
      selector,
      name,
    );
  }

  private async point([first, ...rest]: readonly { x: number; y: number }[]): Promise<void> {
    const moves = rest.map((at) => ({ type: "pointerMove", duration: 50, ...at }));
    const actions = [
      { type: "pointerMove", ...first },
      { type: "pointerDown", button: 0 },
      ...moves,
      { type: "pointerUp", button: 0 },
    ];
    await this.client.performActions([{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }]);
  }
}

/** Each test has a new browser and its own `halma serve`, and fails if its last page throws. */
export const test = base.extend<{ webkit: Browser }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern
  async webkit({}, use) {
    const server = await new TestServer().start();
    const port = await freePort();
    const screen = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24"];
    const driver = spawn("xvfb-run", [...screen, "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    try {
      await expect.poll(() => fetch(`http://127.0.0.1:${port}/status`).then(({ ok }) => ok, String)).toBe(true);
      const client = await WebDriver.newSession({
        hostname: "127.0.0.1",
        port,
        logLevel: "silent",
        capabilities: { "wdio:enforceWebDriverClassic": true },
      });
      await client.setWindowRect(0, 0, 1300, 950);
      const browser = new Browser(client, server.address);
      await use(browser);
      expect(await browser.run("return faults")).toEqual([]);
      await client.deleteSession();
    } finally {
      await server.remove();
      if (driver.pid) process.kill(-driver.pid);
    }
  },
});
