import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { clickSquares, EMBED, openBoard } from "./page.js";

for (const [variant, squares, pieces] of [
  ["", 256, 38],
  ["3p", 256, 57],
  ["teams:size=9:camp=3-1", 81, 16],
] as const) {
  test(`shows the variant "${variant}"`, async ({ page }) => {
    await openBoard(page, `variant="${variant}"`);
    await expect(page.locator("[data-square]")).toHaveCount(squares);
    await expect(page.getByRole("gridcell", { name: "," })).toHaveCount(pieces);
  });
}

test("two clicks play a chain, from any orientation", async ({ page }) => {
  await openBoard(page, 'variant="8x8" orientation="B"');
  await clickSquares(page, "b1", "d3", "g8", "e6", "a1", "e3");
  const last = await page.evaluate(() => ({ event: events.at(-1), position: board.position }));
  expect(last.event).toEqual({
    type: "move",
    detail: { move: "a1-c3-e3", seat: "A", position: last.position, source: "user" },
  });
  const left = async (square: string) => (await page.locator(`[data-square="${square}"]`).boundingBox())?.x ?? 0;
  expect(await left("h8")).toBeLessThan(await left("a1"));
});

test("a refused move says why, and a cancelled or read-only one is not played", async ({ page }) => {
  await openBoard(page, 'variant="8x8"');
  await clickSquares(page, "a4", "a6");
  await expect(page.getByRole("status")).toContainText("no piece to jump between a4 and a6");
  await page.evaluate(() =>
    board.addEventListener("halma-before-move", (event) => event.preventDefault(), { once: true }),
  );
  await clickSquares(page, "a4", "a5");
  await page.evaluate(() => board.toggleAttribute("readonly"));
  await clickSquares(page, "a4", "a5");
  expect(await page.evaluate(() => events)).toEqual([]);
});

test("a forced pass is played, and the end is shown", async ({ page }) => {
  await openBoard(page, 'variant="8x8:size=4:camp=3-2-1:directions=4" position="1A1A/B1AA/BB1A/BBAB B 11"');
  await expect(page.getByRole("status")).toContainText("passes");
  await page.evaluate(() =>
    Object.assign(board, { variant: "8x8:size=4:camp=1", position: "4/2A1/3B/4" }).move("c3-d4"),
  );
  await expect(page.getByRole("status")).toContainText("Red wins");
  expect(await page.evaluate(() => events.at(-1)?.detail)).toEqual({ places: [1, 2], termination: "finished" });
});

test("the engine replies from a worker, which starts only when needed, and undo returns to the person", async ({
  page,
}) => {
  await openBoard(page, 'variant="8x8" players="human,engine"');
  expect(page.workers()).toHaveLength(0);
  await clickSquares(page, "b1", "d3");
  await expect.poll(() => page.evaluate(() => events.at(-1)?.detail)).toMatchObject({ seat: "B", source: "engine" });
  expect(page.workers()).toHaveLength(1);
  expect(await page.evaluate(() => [board.undo(), board.position][1])).toMatch(/AAAA4 A 1$/);
});

test("an analysis can be stopped, and its errors keep their codes", async ({ page }) => {
  await openBoard(page);
  const { best, legal, code } = await page.evaluate(async () => {
    const controller = new AbortController();
    const { best } = await board.analyse({
      movetime: 3_600_000,
      signal: controller.signal,
      onUpdate: () => controller.abort(),
    });
    return { best, legal: board.legalMoves, code: await board.analyse({ nodes: -1 }).catch((error) => error.code) };
  });
  expect(legal).toContain(best);
  expect(code).toBe("bad-limit");
});

test("a bad attribute is shown as text, and the last good game is kept", async ({ page }) => {
  await openBoard(page, 'variant="8x8"');
  await page.evaluate(() => board.setAttribute("variant", "<b>9x9"));
  await expect(page.getByRole("alert")).toContainText('there is no preset "<b>9x9"');
  await expect(page.locator("[data-square]")).toHaveCount(64);
  expect(await page.evaluate(() => events.map(({ detail }) => detail.code))).toEqual(["bad-variant"]);
});

test("a missing engine file is named", async ({ page }) => {
  const alone = test.info().outputPath("halma-board.js");
  copyFileSync(EMBED, alone);
  await openBoard(page, 'players="engine"', pathToFileURL(alone));
  await expect(page.getByRole("alert")).toContainText("put halma-engine.js at");
});
