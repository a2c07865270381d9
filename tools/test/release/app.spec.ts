// Links, a browser's storage, a backup and a room, as the releases wrote them.
import { cpSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { TestServer } from "../../../apps/cli/test/live.js";
import { App, test } from "../../../apps/web/test/app.js";
import { FIXTURES, fixture } from "./fixtures.js";

const LINKS = fixture<{ hash: string; record: string; position: string }[]>("links.json");
const BROWSER = fixture<{ localStorage: Record<string, string>; games: { record: string }[] }>("browser.json");

async function restoreStorage(page: Page, address: string): Promise<void> {
  await page.goto(`${address}icon.svg`);
  await page.evaluate(async (stored) => {
    Object.assign(localStorage, stored.localStorage);
    const request = indexedDB.open("halma", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("games", { keyPath: "id" });
      for (const game of stored.games) store.put(game);
    };
    await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    request.result.close();
  }, BROWSER);
}

test("links open whole, at the move that was shown", async ({ page, app }) => {
  for (const { hash, record, position } of LINKS) {
    await page.goto("about:blank");
    await app.open(hash);
    expect([await app.exported("Record"), await app.exported("Position")]).toEqual([record, position]);
  }
});

test("saved games open whole, with their review, and the settings hold", async ({ page, app }) => {
  await restoreStorage(page, app.address);
  await app.open("#/library");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  for (const { record, position } of LINKS.toReversed()) {
    await app.goTo("Library");
    await expect(page.locator(".entry")).toHaveCount(BROWSER.games.length);
    const index = BROWSER.games.findIndex((game) => game.record === record);
    await page.locator(".entry").nth(index).click();
    expect([await app.exported("Record"), await app.exported("Position")]).toEqual([record, position]);
  }
  await expect(page.locator("[data-square]").first()).toHaveAttribute("data-square", "h1");
  await expect(page.locator("[part=piece] circle").first()).toBeVisible();
  await app.press("Review");
  await expect(page.getByRole("columnheader", { name: "Accuracy" })).toBeVisible();
});

for (const from of ["storage", "a backup"]) {
  test(`the training log opens whole from ${from}`, async ({ page, app }) => {
    await page.goto(`${app.address}icon.svg`);
    if (from === "storage")
      await page.evaluate((stored) => Object.assign(localStorage, stored), fixture("training.json"));
    await app.open("#/library");
    if (from === "a backup") {
      await app.paste(readFileSync(join(FIXTURES, "backup.hgn"), "utf8"));
      await app.press("Close");
      await expect(page.locator(".entry")).toHaveCount(6);
    }
    await app.goTo("Progress");
    await expect(page.locator("main")).toContainText(/1,?311\?.*Solved: 1 of 2/s);
    await expect(page.getByRole("row", { name: /^1 [\d.]+ 1 –$/ })).toBeVisible();
    await expect(page.getByRole("row", { name: /^3 [\d.]+ – 1$/ })).toBeVisible();
    await app.goTo("Puzzles");
    await expect(page.getByRole("button", { name: /^Your mistakes/ })).toContainText("1");
  });
}

test("a room goes on, with its seats, its engine and the offer that stood", async ({ page }) => {
  const server = new TestServer();
  const [file] = readdirSync(join(FIXTURES, "rooms"));
  cpSync(join(FIXTURES, "rooms", file), join(server.data, file));
  utimesSync(join(server.data, file), new Date(), new Date());
  try {
    const app = new App(page, (await server.start()).address);
    await restoreStorage(page, app.address);
    await app.open(`#/room/${file.replace(".jsonl", "")}`);
    await expect(page.locator(".who")).toHaveText(["Red You", "Blue away", "Yellow Level 2"]);
    await expect(page.getByLabel("Your name")).toHaveValue("Ann");
    await expect(app.moves).toHaveText(["b3-d5", "c15-e13", /./]);
    await app.press("Accept");
    await expect(app.moves).toHaveText(["b3-d5"]);
  } finally {
    await server.remove();
  }
});
