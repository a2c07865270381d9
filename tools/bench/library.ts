import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium, type Locator } from "@playwright/test";
import { SAMPLE_GAME } from "../../apps/web/src/pages/learn/sample-game.js";
import { findChromium } from "../bootstrap/programs.mjs";
import { sized } from "./options.js";
import { HALMA } from "./programs.js";

const GAMES = sized(5000, 30);

async function time(label: string, act: () => Promise<unknown>, result: Locator): Promise<void> {
  const started = performance.now();
  await act();
  await result.first().waitFor({ timeout: 0 });
  console.log(`${label}: ${Math.round(performance.now() - started)} ms`);
}

/** Runs in the page. All the games reach each position, which is the worst case. */
async function slowestStep(): Promise<number> {
  let worst = 0;
  for (let ply = 0; ply < 20; ply++) {
    const before = document.querySelector("halma-explorer")?.textContent;
    const started = performance.now();
    document.querySelector<HTMLElement>("[aria-label='Next move']")?.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    worst = Math.max(worst, performance.now() - started);
    if (document.querySelector("halma-explorer")?.textContent === before)
      throw new Error("the Explorer did not answer");
  }
  return worst;
}

/** Times the library's pages, each from the click or key to what it shows. */
export async function benchLibrary(): Promise<void> {
  const server = spawn(process.execPath, [HALMA, "serve", "--port", "0"]);
  const address = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    const record = (index: number): string =>
      `[Variant "classic:win=full"]\n[Event "Game ${index}."]\n\n${SAMPLE_GAME}\n`;
    const buffer = Buffer.from(Array.from({ length: GAMES }, (_, index) => record(index)).join("\n"));
    await page.goto(address);
    await page.getByRole("button", { name: "Import" }).click();
    const file = { name: "games.hgn", mimeType: "text/plain", buffer };
    await time(
      `import ${GAMES} games`,
      () => page.locator("[type=file]").setInputFiles(file),
      page.getByText("Go to the library"),
    );
    await time("load the app", () => page.reload(), page.locator("halma-play"));
    await time("open the library", () => page.getByRole("link", { name: "Library" }).click(), page.locator(".entry"));
    await time("search", () => page.getByLabel("Search").fill(`game ${GAMES - 1}.`), page.getByText("Games: 1 of"));
    await time("open a game", () => page.locator(".entry").click(), page.locator("halma-analyse"));
    const allGames = page.getByText(`got here: ${GAMES.toLocaleString("en")}`);
    const explore = (): Promise<void> => page.getByRole("button", { name: "Explorer" }).click();
    await time("the Explorer's first reading of the library", explore, allGames);
    await page.keyboard.press("Home");
    await time("the Explorer after a reload", () => page.reload().then(explore), allGames);
    console.log(`the Explorer's answer to a move, at worst: ${Math.round(await page.evaluate(slowestStep))} ms`);
  } finally {
    server.kill();
    await browser.close();
  }
}
