import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "../../../packages/board/test/page.js";

const HALMA = fileURLToPath(new URL("../../../dist/cli/halma.js", import.meta.url));
const NAME = "</script><img src=x> Zoë";

const halma = (...args: string[]) => execFileSync(process.execPath, [HALMA, ...args], { stdio: "pipe" });

test("a site works from a file, fits a phone, and tells nothing of the machine", async ({ page }, { outputDir }) => {
  const [bots, run, site] = ["my secret bots", "run", "site"].map((name) => join(outputDir, name));
  mkdirSync(bots, { recursive: true });
  const bot =
    'import { readFileSync } from "node:fs"; export default () => readFileSync(new URL("book.txt", import.meta.url))';
  writeFileSync(join(bots, "bot.mjs"), bot);
  const engines = [`module,name=${NAME},path=${join(bots, "bot.mjs")}`, ...Array(5).fill("greedy")];
  halma(
    "tournament",
    "--variant",
    "8x8",
    "--games",
    "30",
    "--out",
    run,
    ...engines.flatMap((engine) => ["--engine", engine]),
  );
  halma("report", run, "--site", site, "--title", "<b>League</b>");
  const files = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) => /\.\w+$/.test(name));
  expect(files.filter((name) => /secret|bot\.mjs/.test(readFileSync(join(site, name), "utf8")))).toEqual([]);

  await page.setViewportSize({ width: 360, height: 700 });
  async function expectFit(heading: string | RegExp): Promise<void> {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  await page.goto(pathToFileURL(join(site, "index.html")).href);
  await expectFit("<b>League</b>");
  await page.getByTitle(`${NAME} against greedy: 0 won, 0 tied, 2 lost`).click();
  await expectFit(NAME);
  await expect(page.getByRole("listitem")).toContainText(["it threw an error"]);
  await expect(page.getByText("Median move")).toBeVisible();
  await page.locator(":target .games a").first().click();
  await expectFit(/^Game \d+$/);
  await expect(page.locator("halma-board").getByRole("status").first()).toContainText("wins");
  await expect(page.getByRole("link", { name: NAME })).toBeVisible();

  halma("report", run, "--site", site);
  writeFileSync(join(bots, "index.html"), "mine");
  expect(() => halma("report", run, "--site", bots)).toThrow("not from a site");
  expect(() => halma("report", run, "--site", run)).toThrow("private files");
});
