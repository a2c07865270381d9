import { expect } from "@playwright/test";
import { clickSquares, expectAccessible, square } from "../../../packages/board/test/page.js";
import { test } from "./app.js";

test("six play on the star by click and by keyboard, with any seat at the bottom @main", async ({ page, app }) => {
  await app.open();
  await app.press("New game");
  await page.getByRole("radio", { name: /^Star/ }).check();
  await page.getByRole("combobox", { name: "Players" }).selectOption("6");
  for (const name of ["Blue", "Yellow", "Green", "Pink", "Black"])
    await page.getByRole("combobox", { name }).selectOption("Person");
  await app.press("Start the game");
  await expect(page.locator("[data-square]")).toHaveCount(121);
  await clickSquares(page, "k3", "i5");
  await app.type("e8-e9 d10-e10 e14-e13 m10-l10");
  await page.keyboard.press("Tab");
  await square(page, "q5").focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "Enter", "ArrowLeft", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  await expect(app.moves.nth(5)).toHaveText("o5-m5");
  await expectAccessible(page);
  await page.reload();
  for (const tip of ["m1", "e5", "a13", "e17", "m13", "q5"]) {
    await expect(page.locator("[data-square]").last()).toHaveAttribute("data-square", tip);
    await app.press("Rotate the board");
  }
});

test("the up and down keys keep a straight course over the star", async ({ page, app }) => {
  await app.analyse('[Variant "star"]');
  await page.keyboard.press("Tab");
  await square(page, "m1").focus();
  for (let row = 0; row < 16; row++) await page.keyboard.press("ArrowUp");
  await expect(square(page, "e17")).toBeFocused();
  for (let row = 0; row < 8; row++) await page.keyboard.press("ArrowDown");
  await expect(square(page, "i9")).toBeFocused();
});

test("the star can be edited, analysed and reviewed", async ({ page, app }) => {
  await app.analyse('[Variant "star:camp=1"] [Position "1/2/3/4/13/3B8/11/10/9/10/11/6A5/13/4/3/2/1"] k6-k5');
  await app.press("Review", "Review the game");
  await expect(page.getByRole("columnheader", { name: "Accuracy" })).toBeVisible();
  await app.press("Edit the position");
  await clickSquares(page, "k5", "q5");
  await app.press("Analyse");
  await app.type("pass");
  await expect(page.getByRole("alert")).toContainText("Blue has a move");
  await expect(page.getByRole("gridcell", { name: "q5, Red" })).toBeVisible();
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });

  test("a move that a home rule forbids is refused by that rule's name", async ({ page, app }) => {
    await app.analyse('[Variant "csci561"] c2-e4 n15-l13');
    await expect(page.getByRole("gridcell", { name: "a1, Rot" })).toBeVisible();
    await page.getByLabel("Zug eintippen").fill("e4-f5");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("Auszugspflicht");
  });
});
