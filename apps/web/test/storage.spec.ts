import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { App, test } from "./app.js";

test("a reload returns to the same move, and the library has the game @main", async ({ page, app }) => {
  await app.analyse('[Variant "8x8"] [Event "Club night"] b1-d3 g8-e6 (h7-f5 {mine} a2-c4) a1-e3');
  await app.moves.filter({ hasText: "h7-f5" }).click();
  await page.reload();
  await expect(app.currentMove).toHaveText("1… h7-f5");
  await page.goto("about:blank");
  await app.open();
  await expect(app.moves).toHaveCount(0);
  await app.goTo("Library");
  await page.getByRole("button", { name: /Club night.*Moves: 3/ }).click();
  await expect(page.locator(".comment")).toHaveText("mine");
});

test("a game against the engine goes on after a reload", async ({ page, app }) => {
  await app.open();
  await app.press("New game", "Start the game");
  await page.reload();
  await app.type("c2-e4");
  await expect(app.moves).toHaveCount(2);
});

test("a game opened by its address keeps its engine, and is in the library once", async ({ page, app, browser }) => {
  await app.open();
  await app.press("New game", "Start the game");
  const other = new App(await browser.newPage(), page.url());
  for (const _ of ["new", "known"]) {
    await other.page.goto("about:blank");
    await other.open();
    await other.goTo("Library");
    await expect(other.page.locator(".entry")).toHaveText([/Engine, level 3/]);
  }
  await other.goTo("Play");
  await other.type("c2-e4");
  await expect(other.moves).toHaveCount(2);
  await other.page.close();
});

test("a deleted game can be brought back, and all can be exported", async ({ page, app }) => {
  await app.analyse("c2-e4");
  await app.paste("b1-d3");
  await expect(app.moves).toHaveText(["b1-d3"]);
  await app.goTo("Library");
  await app.press("Delete");
  await expect(page.locator(".games li")).toHaveCount(1);
  await app.goTo("Play");
  await app.goTo("Library");
  await app.press("Undo");
  await expect(page.locator(".games li")).toHaveCount(2);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export all")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/b1-d3.*c2-e4/s);
});

test("two tabs that change one game keep both versions", async ({ page, app, context }) => {
  await app.analyse("c2-e4");
  await app.goTo("Play");
  const other = new App(await context.newPage(), app.address);
  await other.open("#/library");
  await other.page.locator(".entry").click();
  await other.type("n15-l13 b2-c2");
  await other.goTo("Library");
  await expect(other.page.locator(".entry")).toContainText("Moves: 3");
  await app.type("m14-l13");
  await expect(page.getByText("changed in another tab")).toBeVisible();
  await page.goBack();
  await expect(page.locator("halma-analyse halma-move-list .move")).toHaveText(["c2-e4", "m14-l13"]);
  await app.goTo("Library");
  await expect(page.locator(".entry")).toHaveText([/Moves: 2/, /Moves: 3/]);
});

const BREAKAGES = {
  blocked: `for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
  }`,
  full: `IDBObjectStore.prototype.put = () => { throw new DOMException("no", "QuotaExceededError"); };`,
};

for (const [state, script] of Object.entries(BREAKAGES)) {
  test(`with storage ${state} the app says so and goes on`, async ({ page, app }) => {
    await page.addInitScript(script);
    await app.open();
    await app.type("c2-e4 n15-l13");
    await expect(page.getByText("full or blocked")).toBeVisible();
    await page.reload();
    await app.type("b2-c2");
    await expect(app.moves).toHaveCount(3);
    await app.goTo("Library");
    await expect(page.locator(".entry")).toContainText("Moves: 3");
  });
}

test("a game saved in format 1 opens whole", async ({ page, app }) => {
  const saved = JSON.parse(readFileSync(new URL("fixtures/saved-game-1.json", import.meta.url), "utf8"));
  await page.goto(`${app.address}icon.svg`);
  await page.evaluate(async (game) => {
    const request = indexedDB.open("halma", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" }).put(game);
    await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
  }, saved);
  await app.open("#/library");
  await app.press("Analyse");
  await expect(app.currentMove).toHaveText("1. b1-d3");
  await expect(app.moves.first()).toHaveClass(/mistake|inaccuracy|blunder/);
  expect(await app.exported("Record")).toBe(saved.record);
  await app.goTo("Play");
  await expect(page.getByText("Engine, level 3")).toBeVisible();
});
