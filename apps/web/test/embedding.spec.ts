import { expect } from "@playwright/test";
import { expectAccessible } from "../../../packages/board/test/page.js";
import { test } from "./app.js";

test("the gallery's examples load, and the page is accessible @main", async ({ page, app }) => {
  await app.open();
  await app.press("Settings");
  await page.getByRole("link", { name: "your own page" }).click();
  await expect(page.getByRole("grid")).toHaveCount(7);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await page.request.get(`${app.address}embed/halma-engine.js`)).ok()).toBe(true);
  await expectAccessible(page);
});

for (const format of ["script", "frame"]) {
  test(`the builder's ${format} snippet makes the board that it shows`, async ({ page, app }) => {
    await page.goto(`${app.address}embedding.html`);
    const builder = page.locator("halma-builder");
    await builder.getByLabel("Record or moves").fill('[B "<i>Bo & \\"Co\\""] b1-d3 {1 + 1} g8-e6');
    await builder.getByLabel("Buttons and move list").check();
    await builder.getByLabel("Embed with").selectOption(format);
    const shown = '<i>Bo & "Co" 1. b1-d3 1 + 1';
    await expect(builder.locator("[part=moves]")).toContainText(shown);
    const body = await builder.getByLabel("Snippet").inputValue();
    await page.route("**/pasted.html", (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto(`${app.address}embed/pasted.html`);
    await expect((format === "frame" ? page.frameLocator("iframe") : page).locator("[part=moves]")).toContainText(
      shown,
    );
  });
}
