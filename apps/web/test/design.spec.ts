import { expect } from "@playwright/test";
import { clickSquares, drag, expectAccessible } from "../../../packages/board/test/page.js";
import { test } from "./app.js";

test("a board is sized and painted, survives its link, and goes on to a game and to the Lab @main", async ({
  page,
  app,
}) => {
  const name = page.getByLabel("Its name for commands");
  await app.open("#/design/8x8:camp=2-1");
  await page.getByLabel("Width").fill("10");
  await clickSquares(page, "d4");
  await expect(name).toHaveValue("8x8:size=10x8:camp=2-1:blocked=d4-g5");
  await clickSquares(page, "a1");
  await expect(page.getByRole("alert")).toContainText("a1 is in a camp");
  await app.press("Camp");
  await clickSquares(page, "h8");
  await expect(name).toHaveValue("8x8:size=10x8:camp=3-1:blocked=d4-g5");
  await page.getByLabel("Height").fill("6");
  await expect(name).toHaveValue("8x8:size=10x6:camp=3-1:blocked=g3-d4");
  await app.press("Undo");
  await page.reload();
  await expect(name).toHaveValue("8x8:size=10x8:camp=3-1:blocked=d4-g5");
  await expectAccessible(page);
  await app.press("Study it in the Lab");
  await expect(page.getByLabel("Other variants")).toHaveValue("8x8:size=10x8:camp=3-1:blocked=d4-g5");
  await app.press("Design a board", "Play");
  const handicap = page.getByRole("spinbutton", { name: "Red" });
  // In Firefox, `fill` adds to what a number field holds.
  async function enter(text: string): Promise<void> {
    await handicap.press("ControlOrMeta+a");
    await handicap.pressSequentially(text);
    await handicap.press("Enter");
  }
  for (const text of ["1.5", "-2", "1000"]) {
    await enter(text);
    await expect(page.getByRole("alert")).toContainText("A handicap is a whole number");
    await expect(handicap).toHaveValue(text);
  }
  await enter("2");
  await expect(app.moves).toHaveCount(1);
  await app.type("i8-h7");
  await expect(app.moves).toHaveText([/pass/i, "i8-h7", /pass/i]);
});

test("a quick drag paints a whole wall, which comes back after a try with four players", async ({ page, app }) => {
  const name = page.getByLabel("Its name for commands");
  await app.open("#/design/8x8:size=16x12:camp=1");
  await drag(page, "f1", "f10");
  await expect(name).toHaveValue(/blocked=(\w+-){19}\w+$/);
  const painted = await name.inputValue();
  for (const players of ["4", "2"]) await page.getByRole("combobox", { name: /^Players/ }).selectOption(players);
  await expect(name).toHaveValue(painted);
});

test("an address that is no variant says why", async ({ page, app }) => {
  await app.open("#/design/8x8:size=30");
  await expect(page.getByRole("alert")).toContainText("4 to 16");
});

test("New game offers three players a fair start, and a rated player an even game", async ({ page, app }) => {
  await app.openAsNewcomer();
  await app.type("b1-d3");
  await app.press("Resign", "Red resigns", "New game");
  await page.getByRole("combobox", { name: "Blue" }).selectOption("Engine, level 4");
  await page.getByLabel(/An even game: Blue/).check();
  await app.press("Start the game");
  await app.type("b1-d3");
  await expect(app.moves).toHaveText(["b1-d3", /pass/i]);
  await app.press("New game");
  await page.getByRole("radio", { name: /Three players/ }).check();
  await page.getByLabel("Make it fair").check();
  await app.press("Start the game");
  expect(await app.bareRecord()).toMatch(/3p:handicap=\d-0-\d/);
});
