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
  await page.getByRole("button", { name: /Club night.*Moves: 2/ }).click();
  await expect(page.locator(".comment")).toHaveText("mine");
});

test("a game against the engine goes on after a reload", async ({ page, app }) => {
  await app.openAsNewcomer();
  await app.press("New game", "Start the game");
  await page.reload();
  await app.type("b1-d3");
  await expect(app.moves).toHaveCount(2);
});

test("a game opened by its address keeps its engine, and is in the library once", async ({ page, app, browser }) => {
  await app.openAsNewcomer();
  await app.press("New game", "Start the game");
  const other = new App(await browser.newPage(), page.url());
  for (const _ of ["new", "known"]) {
    await other.page.goto("about:blank");
    await other.open();
    await other.goTo("Library");
    await expect(other.page.locator(".entry")).toHaveText([/Engine, level 1/]);
  }
  await other.goTo("Play");
  await other.type("b1-d3");
  await expect(other.moves).toHaveCount(2);
  await other.page.close();
});

test("a deleted game can be brought back, and all can be exported", async ({ page, app }) => {
  await app.analyse("c2-e4");
  await app.paste("1. b1-d3");
  await expect(app.moves).toHaveText(["b1-d3"]);
  await app.goTo("Library");
  await app.press("Delete");
  await expect(page.locator(".games li")).toHaveCount(1);
  await expect(page.locator(".games .entry")).toBeFocused();
  await app.goTo("Play");
  await app.goTo("Library");
  await app.press("Undo");
  await expect(page.locator(".games li")).toHaveCount(2);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export all")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/b1-d3.*c2-e4/s);
});

test("tabs follow each other's moves, deletions and settings", async ({ page, app, context }) => {
  await app.open();
  await app.type("c2-e4");
  const early = page.url();
  await app.type("n15-l13");
  const other = new App(await context.newPage(), early);
  await other.open();
  await expect(other.page.getByText("an earlier state of this game")).toBeVisible();
  await other.type("b2-c2");
  await expect(app.moves).toHaveText(["c2-e4", "n15-l13", "b2-c2"]);
  await app.press("Settings");
  await page.getByLabel("Theme").selectOption("Dark");
  await expect(other.page.locator("html")).toHaveCSS("color-scheme", "dark");
  await other.press("Settings");
  await other.page.getByLabel("Pieces").selectOption("Discs");
  await expect(page.getByLabel("Pieces")).toHaveValue("discs");
  await expect(page.getByLabel("Theme")).toHaveValue("dark");
  await other.press("Close");
  await other.goTo("Library");
  await expect(other.page.locator(".entry")).toHaveText([/Moves: 2/]);
  await other.press("Delete");
  await expect(app.moves).toHaveCount(0);
});

test("two tabs with engines at play keep to one game", async ({ page, app, context }) => {
  await app.analyse('[Variant "8x8:size=6:camp=2-1"] [A "Halma level 3"] [B "Halma level 3"] 1. a2-a3');
  await app.goTo("Play");
  const other = new App(await context.newPage(), page.url());
  await other.open();
  for (const tab of [app, other]) await expect(tab.button("Rematch")).toBeVisible();
  const record = await other.exported("Record");
  expect(record).not.toContain("(");
  expect(await app.exported("Record")).toBe(record);
  await app.goTo("Library");
  await expect(page.locator(".entry")).toHaveCount(1);
});

test("a comment that is being typed keeps its move, its text and the focus while play goes on in another tab", async ({
  page,
  app,
  context,
}) => {
  await app.open();
  await app.type("c2-e4");
  const other = new App(await context.newPage(), page.url());
  await other.open();
  await other.press("Analyse", "Comment");
  await other.page.keyboard.type("good ");
  await app.type("n15-l13");
  await expect(other.moves).toHaveCount(2);
  await other.page.keyboard.type("but bold");
  await expect(other.page.getByRole("textbox", { name: "Comment" })).toHaveValue("good but bold");
  expect(await other.exported("Record")).toContain("1. c2-e4 {good but bold} 1... n15-l13 *");
  await other.press("Comment");
  await other.moves.last().click();
  await app.type("b2-c2");
  await expect(other.currentMove).toHaveText("b2-c2");
});

test("the bare address returns to the game under way, and storage is asked to last", async ({ page, app }) => {
  await page.addInitScript(() => {
    if (navigator.storage)
      navigator.storage.persist = async () => Boolean(Object.assign(document.body.dataset, { persisted: "yes" }));
  });
  await app.openAsNewcomer();
  await app.type("b1-d3");
  await expect(app.moves).toHaveCount(2);
  await expect(page.locator("body")).toHaveAttribute("data-persisted");
  await app.paste("1. c2-e4");
  await expect(app.moves).toHaveCount(1);
  await page.goto("about:blank");
  await app.open();
  await expect(app.moves).toHaveText(["b1-d3", /./]);
  await expect(page.getByText("Pick a piece to see")).toHaveCount(0);
});

test("a double tap deletes one game, and names it; the library can be searched and filtered", async ({ page, app }) => {
  await app.open("#/library");
  await app.paste(
    '[Event "Żółw"] [A "Ann"] c2-e4 1-0\n[Event "Hare"] [Variant "8x8"] b1-d3 *\n[Event "Third"] b1-d3 *',
  );
  await app.press("Go to the library");
  const titles = page.locator(".games b");
  await page.getByLabel("Search").fill("zolw ann");
  await expect(titles).toHaveText(["Żółw"]);
  await page.getByLabel("Search").clear();
  await page.getByLabel("State").selectOption("Analysis");
  await expect(titles).toHaveCount(2);
  await page.getByRole("combobox", { name: "Game" }).selectOption("8×8");
  await expect(titles).toHaveText(["Hare"]);
  await page.getByRole("combobox", { name: "Game" }).selectOption("All");
  const first = await titles.first().textContent();
  await page.getByRole("button", { name: "Delete" }).first().click();
  await expect(page.getByText(`Deleted: ${first}`)).toBeVisible();
  await expect(titles).toHaveCount(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.keyboard.press("Control+z");
  await expect(titles).toHaveCount(2);
  await expect(page.getByText("Deleted:")).toHaveCount(0);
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
    await app.openAsNewcomer();
    await app.type("b1-d3");
    await expect(page.getByText("full or blocked")).toBeVisible();
    await page.reload();
    await app.type("a4-a5");
    await expect(app.moves).toHaveCount(4);
    await app.goTo("Library");
    await expect(page.locator(".entry")).toContainText("Moves: 2");
  });
}

test("a game that did not fit is stored once there is room again", async ({ page, app }) => {
  await app.open();
  await page.evaluate(`window.put = IDBObjectStore.prototype.put; ${BREAKAGES.full} undefined`);
  await app.type("c2-e4 n15-l13");
  await expect(page.getByText("full or blocked")).toBeVisible();
  await page.evaluate("IDBObjectStore.prototype.put = window.put; undefined");
  await app.paste('[Variant "8x8"] 1. b1-d3');
  await expect(page.getByText("full or blocked")).toBeHidden();
  await page.reload();
  await app.goTo("Library");
  await expect(page.locator(".entry")).toHaveCount(2);
});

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
  await expect(page.getByText("Level 3")).toBeVisible();
});
