import { readFileSync } from "node:fs";
import { squareName } from "@halma/core";
import { parseRecord } from "@halma/notation";
import { expect, type Page } from "@playwright/test";
import { clickSquares, expectAccessible } from "../../../packages/board/test/page.js";
import { App, LADDER, test } from "./app.js";

const MINUTE = 60_000;

const recordOn = async (page: Page): Promise<string> => (await page.locator("halma-board").getAttribute("game")) ?? "";

/** Plays the main line of the puzzle that is shown. */
async function solve(page: Page): Promise<void> {
  const line = parseRecord(await recordOn(page)).game.mainLine();
  for (const { parent, move } of line) {
    if (move?.kind !== "move" || parent?.position.turn !== line[0].position.turn) continue;
    await expect(page.getByRole("button", { name: "Hint" })).toBeEnabled();
    await clickSquares(page, squareName(move.from), squareName(move.to));
  }
}

async function startAgainst(app: App, player: string): Promise<void> {
  await app.press("New game");
  await app.page.getByRole("radio", { name: /^8×8/ }).check();
  await app.page.getByRole("dialog").getByRole("combobox", { name: "Blue" }).selectOption(player);
  await app.press("Start the game");
  await app.type("b1-d3");
  await expect(app.moves).toHaveCount(2);
}

test("a solved puzzle raises the rating, and a missed one comes back later @main", async ({ page, app }) => {
  await app.openAsNewcomer("#/puzzles");
  await expect(page.getByLabel("Game")).toHaveValue("8x8");
  await page.getByLabel("Theme of the puzzle").selectOption("Finish");
  await expect(page.locator(".side")).toContainText(/Fill your goal.*Finish\s+8×8/s);
  await solve(page);
  await expect(page.locator(".task")).toContainText(/Estimated rating: \d+\s+Solved!.*\+\d+/s);
  await app.press("Next puzzle", "Hint", "Hint");
  await expect(app.arrows).toHaveCount(1);
  const missed = await recordOn(page);
  await expectAccessible(page);
  await app.press("Solution");
  await expect(page.locator(".task")).toContainText(/Solution: \w\d-.*come back later/s);
  await app.press("Analyse");
  await expect(app.moves).not.toHaveCount(0);
  await app.goTo("Puzzles");
  await app.press("Missed (1)");
  await expect(page.getByText("No missed puzzle is due")).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 11 * MINUTE);
  await page.reload();
  await app.press("Missed (1)");
  await expect(page.locator("halma-board")).toHaveAttribute("game", missed);
  await solve(page);
  await app.press("Next puzzle");
  await expect(page.getByText("No missed puzzle is due")).toBeVisible();
  await app.goTo("Progress");
  await expect(page.getByText("Solved: 2 of 2")).toBeVisible();
  await expectAccessible(page);
});

test("the puzzle of the day changes with the date alone", async ({ page, app }) => {
  const records: string[] = [];
  for (const time of ["2027-03-01T00:10", "2027-03-01T23:50", "2027-03-02T00:10"]) {
    await page.clock.setFixedTime(new Date(time));
    await (records.length === 0 ? app.open("#/puzzles/daily") : page.reload());
    await expect(page.locator("halma-board")).toHaveAttribute("game");
    records.push(await recordOn(page));
  }
  expect(records.map((record) => record === records[0])).toEqual([true, true, false]);
});

test("a review says why a move was bad, and makes a puzzle of it", async ({ page, app }) => {
  await app.analyse(`${LADDER} b3-a2 c4-c3`);
  await app.press("Review", "Review the game", "The worst move");
  await expect(page.locator(".reason")).toHaveText("It misses a finish that nobody could stop. Moves needed: 2");
  await expect(app.arrows).toHaveCount(1);
  await expect(page.getByRole("columnheader", { name: "Contact" })).toBeVisible();
  await app.press("Learn from your mistakes");
  await expect(app.button("Your mistakes (1)")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".alerts")).toContainText(/Red – Blue · Move 1\s+You played b3-a2. It misses a finish/);
  await clickSquares(page, "b3", "b4");
  await expect(page.locator(".alerts")).toContainText("b3-b4? It misses a finish that nobody could stop.");
  await expect(app.arrows).toHaveCount(1);
  await page.reload();
  await solve(page);
  await expect(page.locator(".outcome")).toHaveText("Solved!");
  await expect(page.getByText("Your puzzle rating")).toHaveCount(0);
  await app.press("Open the game");
  await expect(page.locator(".slip[aria-current]")).toContainText("b3-a2");
});

test("only a game without help is rated, and the backup carries the rating", async ({ page, app, browser }) => {
  await app.open();
  await startAgainst(app, "Engine, level 3");
  await app.press("Take back");
  await expect(page.getByText("Not rated, since you had help.")).toBeVisible();
  await app.press("Resign", "Red resigns");
  await startAgainst(app, "Engine, level 3");
  await app.press("Resign", "Red resigns");
  await expect(page.locator(".rated")).toContainText(/Your handicap: [\d.]+\?\s+An even game: level 1$/m);
  await page.getByRole("button", { name: /^An even game/ }).click();
  await expect(page.getByText("Rated, unless")).toBeVisible();
  await app.goTo("Progress");
  const progress = await page.locator(".games-played").innerText();
  await expect(page.getByRole("row", { name: /^3 [\d.]+ – 1$/ })).toBeVisible();

  await app.goTo("Library");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export all")]);
  const backup = readFileSync(await download.path(), "utf8");
  const other = new App(await (await browser.newContext({ serviceWorkers: "block" })).newPage(), app.address);
  await other.open("#/library");
  for (const _ of ["once", "again"]) {
    await other.paste(backup);
    await other.press("Close");
  }
  await other.goTo("Progress");
  await expect(other.page.locator(".games-played")).toHaveText(progress, { useInnerText: true });
  await other.press("Start afresh", "Start afresh");
  await expect(other.page.getByText("you get a handicap for this game")).toBeVisible();
  await other.page.context().close();
});

test("a move makes a sound for each hop, until sounds are turned off", async ({ page, app }) => {
  await page.addInitScript(`window.taps = 0; OscillatorNode.prototype.start = () => taps++;
    OscillatorNode.prototype.stop = () => {};`);
  await app.analyse(LADDER);
  await clickSquares(page, "b3", "h7");
  await expect.poll(() => page.evaluate("taps")).toBe(3);
  await app.press("Settings");
  await page.getByLabel("Move sounds").uncheck();
  await app.press("Close");
  await clickSquares(page, "c4", "c3");
  await expect(app.moves).toHaveCount(2);
  expect(await page.evaluate("taps")).toBe(3);
});

test("the app starts without the engine's weights and without the puzzles", async ({ page, app }) => {
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  await app.open();
  await app.type("c2-e4");
  const loaded = (await Promise.all(scripts)).join();
  expect(loaded).toContain("halma-play");
  expect(loaded).not.toMatch(/[A-Za-z\d+/]{5000}|\[Theme "/);
});

test("a newcomer's first game counts for the rating, and a stray tap does not end that", async ({ page, app }) => {
  await app.openAsNewcomer();
  await app.type("b1-d3");
  await page.getByRole("link", { name: "Analysis" }).click();
  await app.press("Cancel");
  await expect(page.getByText("Rated, unless")).toBeVisible();
});

test("a reload keeps the puzzle in hand", async ({ page, app }) => {
  await app.open("#/puzzles");
  const record = await recordOn(page);
  await page.reload();
  expect(await recordOn(page)).toBe(record);
});

test.describe("on a phone in German", () => {
  test.use({ locale: "de", viewport: { width: 360, height: 740 } });

  test("the progress fits the screen @main", async ({ page, app }) => {
    await page.goto(`${app.address}#/progress`);
    await expect(page.getByText("Dein Fortschritt")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });
});

test("a result from the log's first format gets its margin from the game in the library", async ({ page, app }) => {
  await app.analyse(
    `[GameId "old"] [Played "yes"] [B "Halma level 4"] [Variant "8x8"] [Position "4AAAA/5AAA/6AA/6A1/1B6/B1B5/1BBB4/1B1BBB2"] g5-h5`,
  );
  const entries = [{ kind: "result", id: "old", time: 1, preset: "8x8", level: 4, rating: 1845, score: 1 }];
  await page.evaluate((value) => localStorage.setItem("halma.training", JSON.stringify({ format: 1, value })), {
    entries,
  });
  await page.reload();
  await expect
    .poll(() => page.evaluate("localStorage['halma.training']"))
    .toMatch(/"margin","id":"old".*"lead":[1-9].*"isRaced":true/);
});

test("someone who only solves puzzles is told if the browser may clear them", async ({ page, app }) => {
  await page.addInitScript("navigator.storage.persist = async () => false");
  await app.open("#/puzzles");
  await app.press("Solution");
  await app.goTo("Progress");
  await expect(page.getByText("This browser may delete your games")).toBeVisible();
});
