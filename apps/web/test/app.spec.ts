import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { clickSquares } from "../../../packages/board/test/page.js";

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
