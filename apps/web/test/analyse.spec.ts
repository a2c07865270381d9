import { expect } from "@playwright/test";
import { clickSquares, drag, square } from "../../../packages/board/test/page.js";
import { SAMPLE_GAME } from "../src/pages/learn/sample-game.js";
import { LADDER, test } from "./app.js";

const TREE = '[Variant "8x8"] 1. b1-d3 g8-e6 2. a1-e3 (2. a2-c4 h7-f5) 2... h8-d6';

test.describe("with the engine on", () => {
  test.use({ hasEngine: true });

  for (const [variant, sides] of Object.entries({ "10x10": 2, "3p": 3, "4p": 4, teams: 2 })) {
    test(`the engine streams five lines and each side's chances in ${variant}`, async ({ page, app }) => {
      await app.analyse(`[Variant "${variant}"]`);
      await page.getByRole("combobox", { name: "Lines" }).selectOption("5");
      await expect(page.locator(".lines li")).toHaveCount(5);
      await expect(app.arrows).toHaveCount(5);
      await expect(page.getByText(/^Depth \d+ · .+\/s$/)).toBeVisible();
      await expect(
        page.getByText(variant === "teams" ? /^Red .+, moves (ahead|behind): \d/ : /^Red, moves (ahead|behind): \d/),
      ).toBeVisible();
      await expect(page.locator(".chances li")).toHaveText(Array(sides).fill(/\d%/));
      expect(page.workers().length).toBeGreaterThan(0);
      await page.getByRole("checkbox", { name: "Engine" }).uncheck();
      await expect(app.arrows).toHaveCount(0);
    });
  }

  test("a side that trails is said to be behind, and its rival ahead", async ({ page, app }) => {
    await app.analyse('[Variant "8x8:camp=2-1"] [Position "8/8/8/8/2BB4/3B4/A7/AA6"]');
    await expect(page.locator(".lines .score").first()).toHaveText(/^-/);
    await expect(page.getByText(/^Red, moves behind: \d/)).toBeVisible();
    await app.type("a2-a3");
    await expect(page.getByText(/^Blue, moves ahead: \d/)).toBeVisible();
  });

  test("a dead position is called so, and gives nobody a chance", async ({ page, app }) => {
    await app.analyse('[Variant "10x10"] [Position "4AAAAAB/6AAAA/7AAA/8AA/9A/10/BB8/BBB7/BBBB6/BBBBB5 A 40"]');
    await expect(page.locator(".verdict")).toContainText("The position is dead");
    await expect(page.locator(".chances li")).toHaveText([/0%/, /0%/]);
  });

  test("an arrow follows the whole chain, pointing previews a line, and a click plays it @main", async ({
    page,
    app,
  }) => {
    await app.analyse(LADDER);
    await expect(page.getByText("Red finishes by force. Moves to go: 2")).toBeVisible();
    expect((await app.arrows.last().locator("polyline").getAttribute("points"))?.split(" ")).toHaveLength(4);
    const last = page.locator(".lines li").first().getByRole("button").nth(2);
    await last.hover();
    await expect(page.locator(".preview img")).toBeVisible();
    await expect(app.moves).toHaveCount(0);
    await last.click();
    await expect(app.moves).toHaveText(["b3-h7", /./, "g7-g8"]);
    await expect(page.locator(".verdict")).toHaveText("Red wins");
  });
});

test("keys walk the tree, even after a click on the board, and ? lists them", async ({ page, app }) => {
  await app.analyse(TREE);
  await square(page, "h1").click();
  const walk = {
    Home: [],
    ArrowRight: ["b1-d3"],
    End: ["h8-d6"],
    ArrowLeft: ["a1-e3"],
    ArrowDown: ["2. a2-c4"],
    ArrowUp: ["a1-e3"],
  };
  for (const [key, shown] of Object.entries(walk)) {
    await page.keyboard.press(key);
    await expect(app.currentMove).toHaveText(shown);
  }
  await expect(page.getByRole("gridcell", { name: "e3, Red" })).toBeVisible();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
});

test("variations are made, promoted, annotated, deleted and brought back", async ({ page, app }) => {
  await app.analyse(TREE);
  await app.moves.first().click();
  await clickSquares(page, "h7", "f5");
  await app.press("Make this the main line", "Comment");
  await page.keyboard.type("<b>bold</b> {sic} ");
  await app.press("Interesting move");
  await expect(page.locator(".comment")).toHaveText("<b>bold</b> {sic}");
  const record = await app.bareRecord();
  expect(record).toMatch(/1\. b1-d3 h7-f5!\? . ?<b>bold.*\(1\.\.\. g8-e6/s);
  await app.moves.first().click();
  await app.press("Delete from here");
  await expect(app.moves).toHaveCount(0);
  await app.press("Undo");
  expect(await app.bareRecord()).toBe(record);
});

test("deletions are undone one by one, each to its old place", async ({ app }) => {
  await app.analyse('[Variant "8x8"] 1. b1-d3 g8-e6 2. a1-c3 {my notes} h8-f6 (2... h5-g4 {idea}) 3. a4-a5 *');
  const record = await app.bareRecord();
  await app.moves.filter({ hasText: "h8-f6" }).click();
  await app.press("Delete from here", "Delete from here", "Undo", "Undo");
  expect(await app.bareRecord()).toBe(record);
});

test("analysis leaves a finished game's moves and result alone, and offers a copy", async ({ page, app }) => {
  await app.analyse('[Variant "8x8"] [Result "1-0"] [Termination "resigned"] 1. b1-d3 g8-e6 2. a1-c3 h8-f6 1-0');
  await app.type("a4-a5");
  await app.press("Move this variation up");
  await app.moves.nth(2).click();
  await app.press("Delete from here");
  expect(await app.exported("Record")).toMatch(/resigned.*2\. a1-c3 h8-f6 \(2\.\.\. h8-f6 3\. a4-a5\) 1-0/s);
  await app.press("Edit a copy");
  await expect(app.moves).toHaveText(["b1-d3", "g8-e6"]);
  await app.goTo("Library");
  await expect(page.locator(".entry")).toHaveText([/Moves: 1 · Unfinished/, /Moves: 2 · Red wins/]);
});

test("a comment before a variation can be edited, and a person may have an engine's name", async ({ page, app }) => {
  await app.analyse('[Variant "8x8"] 1. b1-d3 ({Or} 1. a4-a5)');
  await app.moves.last().click();
  await app.press("Comment");
  await page.getByLabel("Before the move").fill("Slower is");
  await app.press("To the start");
  await page.getByRole("textbox", { name: "Blue" }).fill("Halma level 3");
  expect(await app.exported("Record")).toContain("({Slower is} 1. a4-a5)");
  await app.goTo("Play");
  await page.reload();
  await expect(page.locator(".who").last()).toHaveText("Blue Halma level 3");
});

test("the editor keeps a drawing through a change of game, and undoes a clearing", async ({ page, app }) => {
  await app.analyse('[Variant "4p"] a4-a5');
  await app.press("Edit the position");
  await page.getByRole("combobox", { name: "Game" }).selectOption("Teams");
  await app.press("Clear the board", "Undo", "Analyse");
  expect(await app.exported("Record")).toMatch(/"teams".*\/A15\/1A12DD\//s);
});

test("a quick drag in the editor leaves no gaps", async ({ page, app }) => {
  await app.analyse('[Variant "classic"] a5-a6');
  await app.press("Edit the position", "Clear the board");
  await drag(page, "a8", "p8");
  await expect(page.getByRole("button", { name: "Red 16/19" })).toBeVisible();
});

test("the threat is the opponent's best move, were it to move", async ({ page, app }) => {
  await app.analyse(LADDER.replace('8"]', '8 B"]'));
  await app.press("What do they threaten?");
  await expect(page.locator(".finding")).toHaveText(/Red threatens:\s*b3-h7/);
  await page.locator(".finding .move").click();
  await expect(page.getByRole("gridcell", { name: "h7, Red" })).toBeVisible();
  await expect(app.moves).toHaveCount(0);
  await app.type("c4-c3");
  await expect(page.locator(".finding")).toHaveCount(0);
});

test("the way home is among the others, or alone while they stand in the goal", async ({ page, app }) => {
  await app.analyse(LADDER);
  await app.press("Shortest way home");
  await expect(page.locator(".finding")).toContainText(
    "Moves to go: 2. The other pieces stand still. No way is shorter.",
  );
  await app.paste('[Variant "8x8"]');
  await app.press("Shortest way home");
  await expect(page.locator(".finding")).toContainText("alone on the board");
});

test("the way home counts the other side's pieces in the goal, where the rules do", async ({ page, app }) => {
  const position = "11AAAAB/11AAAAA/12AAAA/13AAA/15A/14A1/16/8A7/16/16/16/BB14/BBB13/BBBB12/BBBBB11/BBBB12 A 1";
  await app.analyse(`[Variant "classic:win=full"]\n[Position "${position}"]`);
  await app.press("Shortest way home");
  await expect(page.locator(".finding")).toContainText("Moves to go: 1. The other pieces stand still.");
});

test("a review marks a blunder, which can be tried again and written into the game", async ({ page, app }) => {
  await app.analyse(`${LADDER} b3-a2 c4-c3`);
  await app.press("Review", "Review the game");
  const slip = page.locator(".slip").first();
  await expect(slip).toContainText(/1\. b3-a2\s+Blunder\s+Moves lost: [\d.]+\s+Chance to win: 100% → \d+%\s*$/);
  await expect(page.getByRole("row", { name: /^Red \d+% 0 0 1/ })).toBeVisible();
  await page.getByRole("img", { name: "through the game" }).click();
  await expect(page.locator(".slip[aria-current]")).toContainText(/b3-a2.*Better: b3-.?h7/s);
  await page.getByRole("button", { name: "Try that move again" }).first().click();
  await clickSquares(page, "b3", "a3");
  await expect(page.locator(".retry")).toContainText("Not quite");
  await app.press("Try again");
  await clickSquares(page, "b3", "h7");
  await app.press("Add it to the game", "Write the marks into the game");
  expect(await app.exported("Record")).toMatch(/1\. b3-a2\?\? \{[^}]*Blunder[^}]*\} \(1\. b3-d5-f7-h7\)/);
});

test("a review can be cancelled, and keeps what it has done through a reload", async ({ page, app }) => {
  await app.analyse(SAMPLE_GAME);
  await app.press("Review", "Review the game");
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await app.press("Cancel");
  await app.goTo("Library");
  await expect(page.locator(".games li")).toHaveCount(1);
  await page.goBack();
  await page.reload();
  await app.press("Review");
  await expect(app.button("Review the rest")).toBeVisible();
  await expect(page.getByRole("columnheader", { name: "Accuracy" })).toBeVisible();
});

test("the editor says what is still wrong, and its draft outlives a reload @main", async ({ page, app }) => {
  await app.analyse('[Variant "8x8"]');
  await app.press("Edit the position");
  await clickSquares(page, "a1", "h8");
  await page.reload();
  await expect(page.getByRole("status")).toHaveText("Blue has too few pieces. Add: 1.");
  await expect(app.button("Analyse")).toBeDisabled();
  await page.getByRole("button", { name: /^Blue/ }).click();
  await square(page, "a1").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  // In Firefox, `fill` adds to what a number field holds.
  const typeRound = async (digit: string) => {
    for (const key of ["ControlOrMeta+a", digit]) await page.getByLabel("Round").press(key);
  };
  await typeRound("0");
  await expect(page.getByRole("status")).toContainText("round must be");
  await typeRound("7");
  await app.press("Analyse");
  expect(await app.position()).toBe("4BBBA/5BBB/6BB/7B/A7/AA6/AAA5/1AAAB3 A 7");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } });

  test("the first tap after typing reaches its button, and then the board is back in sight", async ({ page, app }) => {
    await app.analyse('[Variant "8x8"] 1. a4-a5 g8-e6');
    await app.press("Comment");
    await page.keyboard.type("slow");
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const board = page.locator("halma-game-board");
    await expect(board).not.toBeInViewport({ ratio: 0.9 });
    await app.button("Comment").tap();
    await expect(page.locator(".notes")).toHaveCount(0);
    await expect(board).toBeInViewport({ ratio: 0.9 });
  });
});
