import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "../../../packages/board/test/page.js";
import { type App, test } from "./app.js";

const game = (event: string, variant: string, moves: string, result: string): string =>
  `[Variant "${variant}"] [Event "${event}"] [A "Ann"] [B "Ben"] [Result "${result}"]\n${moves} ${result}\n`;

/** The first three reach one position: by another order, in the mirror, and with the seats swapped. */
const GAMES = [
  game("First", "8x8", "1. b1-d3 g8-e6 2. a3-c3 h7-f5? 3. a1-b1 e8-d8??", "1-0"),
  game("Second", "8x8:win=full", "1. c1-c3 h7-f5 2. a2-c4 g8-e6", "0-1"),
  game("Third", "8x8:first=B", "1. g8-e6 b1-d3 2. h6-f6 a2-c4", "0-1"),
  game("Elsewhere", "8x8:jump=long", "1. b1-d3 g8-e6", "1-0"),
].join("\n");

async function studyGames(app: App): Promise<void> {
  await app.open();
  await app.pasteAnywhere(GAMES);
  await app.press("Study them in order");
}

const rowOf = (page: Page, move: string) => page.locator("halma-explorer tr", { hasText: move }).getByRole("cell");

test("the Explorer has the book and the Library's games, with transpositions and images as one @main", async ({
  page,
  app,
}) => {
  const books: string[] = [];
  page.on("request", (request) => /assets.*\.json/.test(request.url()) && books.push(request.url()));
  await studyGames(app);
  expect(books).toEqual([]);
  await app.press("Explorer");
  await expect(rowOf(page, "b1-d3")).toHaveText([/\d\.\d\d \d+%/, "2", "100%"]);
  await expect(rowOf(page, "a3-c3")).toHaveText([/%/, "1", "0%"]);
  expect(books).toEqual([expect.stringContaining("8x8")]);
  await expectAccessible(page);
  for (const _ of Array(3)) await app.press("Next move");
  await expect(rowOf(page, "h7-f5").nth(1)).toHaveText("3");
  await page.getByRole("button", { name: /^Second/ }).click();
  await expect(page.locator(".about")).toContainText("Second");
  await expect(rowOf(page, "g8-e6").nth(1)).toHaveText("3");
  await app.press("Moves");
  await expect(app.currentMove).toHaveText("a2-c4");

  await app.goTo("Library");
  await page.getByRole("listitem").filter({ hasText: "Third" }).getByRole("button", { name: "Delete" }).click();
  await page.getByRole("button", { name: /^First/ }).click();
  await app.press("To the start", "Explorer");
  await expect(rowOf(page, "b1-d3").nth(1)).toHaveText("1");
  await page.reload();
  await app.press("Explorer");
  await rowOf(page, "b1-d3").nth(1).getByText("1").click();
  await expect(page.locator("halma-explorer").getByRole("columnheader").first()).toHaveText("Blue");
});

test("a file is stepped through game by game and mistake by mistake, with the names at the board", async ({
  page,
  app,
}) => {
  await studyGames(app);
  await expect(page.getByRole("list", { name: "Players" })).toContainText(/Ann.*Ben/s);
  for (const [key, move] of [
    [".", "h7-f5?"],
    [".", "e8-d8??"],
    [",", "h7-f5?"],
  ]) {
    await page.keyboard.press(key);
    await expect(app.currentMove).toHaveText(move);
  }
  await app.press("Comment", "Red is clearly better");
  await expect(app.currentMove).toHaveText("h7-f5? ±");
  await app.press("Next game");
  await expect(page.getByText("Game 2 of 4")).toBeVisible();
  await page.reload();
  await app.press("Next game");
  await expect(page.locator(".about")).toContainText("Third");
});

test("a review says where the game left the book, and a retry gives no answer away", async ({ page, app }) => {
  await app.analyse('[Variant "8x8"] 1. b1-d3 e8-d8 2. d3-b1 d8-e8');
  await app.press("Review", "Review the game");
  await expect(page.getByText(/Blue left the book with 1\. e8-d8/)).toBeVisible();
  await expect(app.button("Write the marks into the game")).toBeVisible();
  await app.press("Try that move again");
  await expect(page.locator(".slip[aria-current]")).toContainText("d8-e8");
  await expect(page.getByText("Better:")).toHaveCount(0);
  await app.press("Close", "Write the marks into the game", "Write the marks into the game");
  const record = (await app.bareRecord()).replace(/\s+/g, " ");
  expect(record.match(/\[%loss/g)).toHaveLength(4);
  expect(record).toMatch(/d3-b1\S* \{\[%loss [\d.]+\] \[%review \w+\] \w+\. Moves lost: [\d.]+\. \w/);
});

test("a move that is asked about is judged and not played", async ({ page, app }) => {
  await app.analyse('[Variant "8x8"] 1. b1-d3 g8-e6');
  await app.press("Ask about a move");
  await app.type("d3-b1");
  await expect(page.locator(".finding")).toContainText(/Moves lost against \w+-\w+: [1-9]/);
  await expect(app.moves).toHaveCount(2);
  await page.locator(".finding .move").first().click();
  await expect(app.currentMove).toHaveText("d3-b1");
});

test.describe("with the engine on", () => {
  test.use({ hasEngine: true });

  test("it goes deeper without a limit, and keeps its lines when it is stopped", async ({ page, app }) => {
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...args: [{ argumentList?: { value?: { movetime?: number } }[] }]) {
        const movetime = args[0].argumentList?.[2]?.value?.movetime;
        if (movetime) document.body.dataset.movetime = String(movetime);
        return Reflect.apply(postMessage, this, args);
      };
    });
    await app.open("#/analyse");
    await expect(page.locator(".lines li")).toHaveCount(3);
    await app.press("Go deeper");
    await expect(page.locator("body")).toHaveAttribute("data-movetime", "Infinity");
    await expect(app.button("Go deeper")).toHaveAttribute("aria-pressed", "true");
    await app.press("Go deeper");
    await expect(app.button("Go deeper")).toHaveAttribute("aria-pressed", "false");
    await expect(page.locator(".lines li")).toHaveCount(3);
  });
});

test("on a phone the board stays in sight when a threat is tapped", async ({ page, app }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await studyGames(app);
  await app.press("What do they threaten?");
  await page.locator(".finding .move").click();
  await expect(app.button("Back to the game")).toBeVisible();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
});

test("a corrected link replaces the glyph, the comment and the arrows", async ({ page, app, browser }) => {
  await app.analyse('[Variant "8x8"] 1. b1-d3! {good [%cal Ga1c3]}');
  const reader = await browser.newPage({ serviceWorkers: "block" });
  await reader.goto(await app.exported("Link"));
  await expect(reader.locator("halma-move-list")).toContainText(/b1-d3!\s*good/);
  await app.press("Comment", "Mistake", "Rub out the arrows and rings");
  await page.getByRole("textbox", { name: "Comment" }).fill("bad");
  await reader.goto(await app.exported("Link"));
  await expect(reader.locator("halma-move-list")).toHaveText(/b1-d3\?\s*bad\s*$/);
  await expect(reader.locator("[part=arrow].green")).toHaveCount(0);
  await reader.close();
});

test("what is no game, and a page that cannot be loaded, are explained", async ({ page, app }) => {
  await app.open();
  await app.pasteAnywhere("1-0");
  await expect(page.getByRole("alert")).toContainText("There is no game here");
  const buffer = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
  await page.locator("[type=file]").setInputFiles({ name: "board.png", mimeType: "image/png", buffer });
  await expect(page.getByRole("alert")).toContainText("This is not text");
  await app.press("Close");
  await page.route("**/assets/page-*.js", (route) => route.abort());
  await app.goTo("Lab");
  await expect(page.getByRole("log")).toContainText("A part of the app could not be loaded.");
});

test("an offer to undo stays with the game or the page that it is about", async ({ page, app }) => {
  await app.open();
  await app.type("c2-e4");
  await app.press("Take back");
  await expect(page.getByRole("log")).toContainText("taken back");
  await page.goto(`${app.address}#/editor`);
  await expect(app.button("Clear the board")).toBeVisible();
  expect(await page.getByRole("log").innerText()).toBe("");
  await page.locator('[data-square="h8"]').click();
  await app.press("Clear the board");
  await expect(page.getByRole("log")).toContainText("has replaced");
  await app.goTo("Library");
  await expect(page.getByRole("heading", { name: "Your games" })).toBeVisible();
  expect(await page.getByRole("log").innerText()).toBe("");
});
