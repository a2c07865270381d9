import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { clickSquares, drag, expectAccessible } from "../../../packages/board/test/page.js";
import { type App, test } from "./app.js";

async function saved(app: App, name: string): Promise<string> {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press(name)]);
  return readFileSync(await download.path(), "latin1");
}

test("arrows belong to a move, and stay through a click, a comment, a link and the exports", async ({ page, app }) => {
  await app.analyse('[Variant "8x8"] b1-d3 {[%clk 0:01:00]}');
  await drag(page, "a1", "c3", "right");
  await clickSquares(page, "g8", "e6");
  await expect(app.arrows).toHaveCount(0);
  await page.keyboard.press("ArrowLeft");
  await app.press("Comment");
  await page.getByRole("textbox", { name: "Comment" }).pressSequentially("A ladder");
  await app.press("Draw in red");
  await clickSquares(page, "d3", "d3", "h1", "h3");
  await drag(page, "e1", "e4");
  await expectAccessible(page);
  await expect(page.locator("halma-move-list .comment")).toHaveText(["A ladder"]);
  await app.press("Undo");
  const record = (await app.exported("Record")).replace(/\s+/g, " ");
  expect(record).toContain("{A ladder} {[%clk 0:01:00]} {[%csl Rd3][%cal Ga1c3,Rh1h3]}");
  await page.goto(await app.exported("Link"));
  await page.reload();
  await expect(app.arrows).toHaveCount(2);
  await app.press("Share");
  for (const name of ["SVG", "Animated SVG"]) expect((await saved(app, name)).match(/<polygon/g)).toHaveLength(2);
  expect(await saved(app, "GIF")).toMatch(/^GIF89a/);
});

test("the editor exports a diagram that is no position", async ({ page, app }) => {
  await app.analyse('[Variant "8x8"] b1-d3');
  await app.press("Edit the position", "Clear the board");
  await clickSquares(page, "a1", "b2");
  await app.press("Export a diagram");
  await page.getByLabel("Arrows and rings").fill("a1-c3 b2:red");
  await expectAccessible(page);
  expect(await saved(app, "SVG")).toContain("<polygon");
  const snippet = await page.getByLabel("Snippet").inputValue();
  await page.addScriptTag({ url: "embed/halma-board.js" });
  await page.evaluate((innerHTML) => Object.assign(document.body, { innerHTML }), snippet);
  await expect(page.locator("[part=piece], [part=arrow], [part=mark]")).toHaveCount(4);
});

test("the builder takes rules and a first move, and adds no engine to a pasted game", async ({ page, app }) => {
  await page.goto(`${app.address}embedding.html`);
  const builder = page.locator("halma-builder");
  await builder.getByLabel("Rules").fill("win=full, jump = long");
  await builder.getByLabel("Record or moves").fill("b1-d3 g8-e6 a1-c3");
  await builder.getByLabel("Show it after").fill("1");
  await expect(builder.getByLabel("Snippet")).toHaveValue(
    / variant="8x8:win=full:jump=long" ply="1" coordinates game=/,
  );
  await expect(builder.locator("halma-board")).toHaveJSProperty("ply", 1);
});
