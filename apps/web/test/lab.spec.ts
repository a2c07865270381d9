import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { expectAccessible } from "../../../packages/board/test/page.js";
import { test } from "./app.js";

const HALMA = fileURLToPath(new URL("../../../dist/cli/halma.js", import.meta.url));

test("the Lab plays in workers the very games of the command that it shows", async ({ page, app }, { outputDir }) => {
  await app.open("#/lab");
  await page.getByLabel("10×10").uncheck();
  await page.getByLabel("Other variants").fill("8x8:jump=far");
  await expect(page.getByRole("alert")).toContainText("short, long");
  await page.getByLabel("Other variants").fill("8x8:lock=off");
  await page.getByLabel("Games of each").selectOption("24");
  await app.press("Run");
  await expect(page.getByText("48/48")).toBeVisible({ timeout: 80_000 });
  await page.reload();
  await expect(page.getByText("48/48")).toBeVisible();
  await expect(page.getByRole("columnheader")).toContainText(["Turn order", "Draws"]);
  await expect(page.locator("figure > svg [stroke-dasharray='7 5']").first()).toBeAttached();
  await expect(page.getByRole("rowheader")).toHaveText(["8×8", "8×8, no goal lock"]);
  await expect(page.locator("figure > svg")).toHaveCount(4);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("CSV")]);
  const [, ...words] = (await page.getByLabel("command line").inputValue()).split(" ");
  execFileSync(process.execPath, [HALMA, ...words, "--out", outputDir], { stdio: "ignore" });
  expect(readFileSync(await download.path(), "utf8")).toBe(readFileSync(join(outputDir, "summary.csv"), "utf8"));
});

test("its plots fill in as it goes, and it can be paused and go on to more games @main", async ({ page, app }) => {
  // With more cores, analysis may start a second worker while the Lab's last game is still stopping.
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await app.open("#/lab");
  await page.getByLabel("Games of each").selectOption("1,200");
  await app.press("Run");
  await expect(page.locator("figure > svg").first()).toBeVisible();
  await app.press("Pause");
  const played = async () => Number(await page.getByRole("progressbar").getAttribute("value"));
  const atPause = await played();
  const workers = page.workers();
  await page.getByLabel("Games of each").selectOption("6,000");
  await app.press("Resume");
  await expect(page.getByText("/12,000")).toBeVisible();
  expect(await played()).toBeGreaterThanOrEqual(atPause);
  await expect.poll(played).toBeGreaterThan(atPause);
  await app.press("Pause");
  await app.goTo("Analysis");
  await page.getByRole("checkbox", { name: "Engine" }).check();
  await expect(page.locator(".lines li")).toHaveCount(3);
  expect(page.workers(), "analysis uses the Lab's workers").toEqual(workers);
});
