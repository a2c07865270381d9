import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { clickSquares, expectAccessible } from "../../../packages/board/test/page.js";

let server: ChildProcess;
let address: string;

test.beforeAll(async () => {
  const command = fileURLToPath(new URL("../../../dist/cli/halma.js", import.meta.url));
  const started = spawn(process.execPath, [command, "serve", "--port", "0"]);
  server = started;
  address = String(await once(started.stdout, "data")).replace(/.*(http\S+).*/s, "$1");
});

test.afterAll(() => server.kill());

test("opens on a classic game for two, ready for a move", async ({ page }) => {
  await page.goto(address);
  await expect(page.locator("[data-square]")).toHaveCount(256);
  await clickSquares(page, "c2", "e4", "n15", "l13");
  await expect(page.getByRole("gridcell", { name: "l13, Blue" })).toBeVisible();
  await page.getByRole("button", { name: "New game" }).click();
  await expect(page.getByRole("gridcell", { name: "n15, Blue" })).toBeVisible();
});

test("a person plays the engine, which thinks in a worker", async ({ page }) => {
  await page.goto(address);
  await page.getByLabel("Game").selectOption("3p");
  await page.getByLabel("Play against").selectOption("engine");
  await clickSquares(page, "c2", "e4");
  await expect
    .poll(() => page.locator("halma-board").evaluate((element) => Reflect.get(element, "position")))
    .toMatch(/ A 2$/);
  expect(page.workers()).toHaveLength(1);
});

test("the gallery's examples load, and the page is accessible", async ({ page }) => {
  await page.goto(address);
  await page.getByRole("link", { name: "your own page" }).click();
  await expect(page.getByRole("grid")).toHaveCount(7);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await page.request.get(`${address}embed/halma-engine.js`)).ok()).toBe(true);
  await expectAccessible(page);
});

for (const format of ["script", "frame"]) {
  test(`the builder's ${format} snippet makes the board that it shows`, async ({ page }) => {
    await page.goto(`${address}embedding.html`);
    const builder = page.locator("halma-builder");
    await builder.getByLabel("Record or moves").fill('[B "<i>Bo & \\"Co\\""] b1-d3 {1 + 1} g8-e6');
    await builder.getByLabel("Buttons and move list").check();
    await builder.getByLabel("Embed with").selectOption(format);
    const shown = '<i>Bo & "Co" 1. b1-d3 1 + 1';
    await expect(builder.locator("[part=moves]")).toContainText(shown);
    const body = await builder.locator("pre").innerText();
    await page.route("**/pasted.html", (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto(`${address}embed/pasted.html`);
    await expect((format === "frame" ? page.frameLocator("iframe") : page).locator("[part=moves]")).toContainText(
      shown,
    );
  });
}
