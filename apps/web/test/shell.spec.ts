import { expect } from "@playwright/test";
import { clickSquares, expectAccessible } from "../../../packages/board/test/page.js";
import { LADDER, test } from "./app.js";

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow", hasEngine: true });

  test("after a deploy the new build takes over at once, and works offline", async ({ page, app, host }) => {
    await app.open();
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.deploy();
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    host.stop();
    await app.goTo("Puzzles");
    await expect(page.locator("halma-board")).toHaveAttribute("game");
    await app.goTo("Lab");
    await app.press("Run");
    await expect(page.locator("figure > svg").first()).toBeVisible();
  });

  test("once loaded it works with its host gone, engine and languages too", async ({ page, app, host }) => {
    await app.open();
    await page.evaluate(() => navigator.serviceWorker.ready);
    host.stop();
    await page.goto("about:blank");
    await app.open("#/analyse");
    await expect(page.locator(".lines li")).toHaveCount(3);
    await app.press("Settings");
    await page.getByLabel("Language").selectOption("Magyar");
    await expect(page.getByRole("heading", { name: "Beállítások" })).toBeVisible();
  });
});

test.describe("in a Polish browser", () => {
  test.use({ locale: "pl-PL" });

  test("the app and its board speak Polish, until another language is chosen", async ({ page, app }) => {
    await app.open();
    await expect(page.getByRole("gridcell", { name: "a1, Czerwony" })).toBeVisible();
    for (const [move, reason] of Object.entries({ zz: "Ruch wygląda tak", "a1-a1": "Ruch nie może" })) {
      await page.locator("halma-move-entry input").fill(move);
      await page.keyboard.press("Enter");
      await expect(page.getByRole("alert")).toContainText(reason);
    }
    await app.press("Ustawienia");
    await page.getByLabel("Język").selectOption("Magyar");
    await expect(page.getByRole("gridcell", { name: "a1, Piros", includeHidden: true })).toBeAttached();
    await page.reload();
    await expect(app.button("Új játszma")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "hu");
  });
});

test("the rules page has live boards @main", async ({ page, app }) => {
  await app.open("#/learn");
  await expect(page.getByRole("grid")).toHaveCount(8);
  await expect(page.getByRole("alert")).toHaveCount(0);
  const lesson = (name: string) => page.locator("halma-lesson", { has: page.getByRole("heading", { name }) });
  await clickSquares(lesson("Chain"), "b3", "h7");
  await expect(lesson("Chain").getByRole("gridcell", { name: "h7, Red" })).toBeVisible();
  await lesson("Chain").getByRole("button", { name: "Try again" }).click();
  await expect(lesson("Chain").getByRole("gridcell", { name: "b3, Red" })).toBeVisible();
  await clickSquares(lesson("Six directions"), "i9", "e17");
  await expect(lesson("Six directions").getByText("Solved!")).toBeVisible();
  await clickSquares(lesson("goal lock"), "f7");
  await expect(lesson("goal lock").locator("[part~=target]")).toHaveCount(5);
  await app.press("Play a first game", "Start the game");
  await expect(page.locator("[data-square]")).toHaveCount(64);
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 340],
] as const) {
  test(`every page is accessible and fits, ${colorScheme} and ${width} wide`, async ({ page, app }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 760 });
    await app.analyse(`${LADDER} b3-a2 {A slip.} (b3-h7) c4-c3`);

    const visits = [
      () => app.press("Review", "Review the game", "Write the marks into the game"),
      () =>
        app
          .press("Moves", "What do they threaten?", "Comment")
          .then(() => page.getByRole("checkbox", { name: "Engine" }).check()),
      () => app.press("Share"),
      () => app.press("Close", "Edit the position"),
      () => app.goTo("Play").then(() => app.press("Resign", "Red resigns")),
      () => app.press("New game").then(() => page.getByText("More rules").click()),
      () => app.press("Close").then(() => app.paste("nonsense")),
      () => app.press("Close", "Settings"),
      () => app.press("Close").then(() => app.goTo("Library")),
      () => app.goTo("Learn"),
    ];
    for (const visit of visits) {
      await visit();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}
