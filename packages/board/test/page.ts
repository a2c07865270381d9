import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { HalmaBoard } from "@halma/board";
import { type Page, test } from "@playwright/test";

declare global {
  const board: HalmaBoard;
  const events: { type: string; detail: Record<string, unknown> }[];
}

export const EMBED = new URL("../../../dist/embed/halma-board.js", import.meta.url);

/** Opens, from file://, a page with one board, whose events are kept in `events`. */
export async function openBoard(page: Page, attributes = "", script: URL = EMBED): Promise<void> {
  const file = test.info().outputPath("page.html");
  const recorder = `const events = [];
    for (const type of ["move", "game-over", "error"]) addEventListener("halma-" + type, ({ detail }) => events.push({ type, detail }));`;
  writeFileSync(
    file,
    `<!doctype html><script>${recorder}</script><script src="${script}"></script><halma-board id="board" ${attributes}></halma-board>`,
  );
  await page.goto(pathToFileURL(file).href);
}

export async function clickSquares(page: Page, ...squares: string[]): Promise<void> {
  for (const square of squares) await page.locator(`[data-square="${square}"]`).click();
}
