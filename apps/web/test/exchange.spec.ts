import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseVariant, startPosition } from "@halma/core";
import { formatPosition } from "@halma/notation";
import { expect, type Page } from "@playwright/test";
import { SAMPLE_GAME } from "../src/pages/learn/sample-game.js";
import { App, test } from "./app.js";

const HALMA = fileURLToPath(new URL("../../../dist/cli/halma.js", import.meta.url));
const RANKS = "4BBBB/5BBB/6BB/7B/A7/AA1A4/AAA5/A1AA4";
const DIAGRAM = "....BBBB\n.....BBB\n......BB\n.......B\nA.......\nAA.A....\nAAA.....\nA.AA....";
const CAMP = ["XXXXX", "XXXXX", "XXXX", "XXX", "XX"];
const COURSE_FILE = [
  "SINGLE\r\nWHITE\r\n100.0",
  ...CAMP.map((row) => row.replaceAll("X", "B").padEnd(16, ".")),
  ...Array(6).fill(".".repeat(16)),
  ...CAMP.toReversed().map((row) => row.replaceAll("X", "W").padStart(16, ".")),
].join("\r\n");

const logLine = (id: number): string =>
  JSON.stringify({
    id,
    opening: 0,
    variant: "8x8",
    start: `${RANKS} B 1`,
    seats: [`bot ${id}`, "rival"],
    moves: ["g8-e6"],
    places: null,
    termination: "unfinished",
  });

async function drop(page: Page, ...texts: string[]): Promise<void> {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const data = new DataTransfer();
    for (const [index, content] of contents.entries()) data.items.add(new File([content], `file ${index + 1}`));
    return data;
  }, texts);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("a position, a diagram and a course file each find their rules", async ({ page, app }) => {
  await app.open();
  for (const [text, variant] of [
    [RANKS, "8x8"],
    [COURSE_FILE, "csci561"],
    [DIAGRAM, "8x8"],
  ]) {
    await app.paste(text);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await app.exported("Record")).toContain(`[Variant "${variant}"]`);
  }
  expect(await app.position()).toBe(`${RANKS} A 1`);
});

test("rules are asked for where several fit, and named where they are assumed", async ({ page, app }) => {
  await app.open();
  await app.paste(formatPosition(startPosition(parseVariant("teams"))));
  await app.press("Teams");
  expect(await app.exported("Record")).toContain('[Variant "teams"]');
  await app.paste(COURSE_FILE.replace("BBBBB", "BBBB."));
  await expect(page.getByRole("alert")).toContainText("19 pieces in csci561, but BLACK has 18, WHITE has 19");
  await app.press("Close");
  await app.paste(RANKS);
  await expect(page.getByText("these were assumed: 8×8")).toBeVisible();
  await app.paste(execFileSync(process.execPath, [HALMA, "moves", "--variant", "8x8:jump=long"], { encoding: "utf8" }));
  await expect(page.locator(".about")).toContainText("8×8, long jumps");
});

test("a move that is pasted outside a field is for the open game", async ({ page, app }) => {
  await app.analyse('[Variant "8x8"] b1-d3 g8-e6');
  await app.pasteAnywhere("a4-a5");
  await page.keyboard.press("Enter");
  await expect(app.moves).toHaveText(["b1-d3", "g8-e6", "a4-a5"]);
});

test("a record can be pasted anywhere, or opened as a UTF-16 file", async ({ page, app }) => {
  await app.open();
  await app.pasteAnywhere("1. b1–d3 g8–e6");
  await expect(app.moves).toHaveText(["b1-d3", "g8-e6"]);
  await app.press("Import");
  const buffer = Buffer.from("\ufeff1. c2-e4 {Żółw}\r\n", "utf16le");
  await page.locator("[type=file]").setInputFiles({ name: "game.hgn", mimeType: "text/plain", buffer });
  await expect(page.locator(".comment")).toHaveText("Żółw");
});

test("a file of many games gives a list, a page at a time", async ({ page, app }) => {
  await app.open();
  await drop(page, Array.from({ length: 60 }, (_, index) => `[Event "<i>Round ${index}"]\n1. c2-e4 *`).join("\n\n"));
  await expect(page.locator(".entry")).toHaveCount(50);
  await app.press("Show more");
  await page.getByRole("button", { name: "<i>Round 59" }).click();
  await expect(app.moves).toHaveText(["c2-e4"]);
});

test("every dropped file is read, and a bad game is named", async ({ page, app }) => {
  await app.open();
  await drop(page, "c2-e4 *", '[Event "Torn"] c2-c9 *\n[Event "Sound"] b1-d3 *');
  await expect(page.getByText("Added: 2 · Not read: 1")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("file 2 · Game 1 · Torn");
});

test("a run's log gives a list, even if its last line is cut off", async ({ page, app }) => {
  await app.open();
  await drop(page, [logLine(0), logLine(1), logLine(2).slice(0, 40)].join("\n"));
  await expect(page.getByRole("alert")).toContainText("Line 3");
  await page.getByRole("button", { name: "bot 1 – rival" }).click();
  await expect(app.moves).toHaveText(["g8-e6"]);
});

test("bad input shows where and why, and leaves the game alone", async ({ page, app }) => {
  await app.open();
  await app.type("c2-e4");
  for (const [text, fault] of [
    ["1. b1-d3 g8-e6\n2. a1-a5", /Line 2, column 4: a1-a5\s*No step or chain/],
    [RANKS.replace("A1AA4", "A2A4"), /A has 9, B has 10/],
  ] as const) {
    await app.paste(text);
    await expect(page.getByRole("alert")).toHaveText(fault);
    await app.press("Close");
  }
  await expect(app.moves).toHaveText(["c2-e4"]);
});

test("the record, SVG and PNG download, and the snippet shows the game", async ({ page, app }) => {
  await app.analyse('[Variant "8x8"] b1-d3 {a < b} g8-e6');
  await page.keyboard.press("ArrowLeft");
  expect(await app.exported("Position")).toBe(`${RANKS} B 1`);
  const body = await app.exported("Snippet");
  await app.press("Share");
  for (const [name, start] of Object.entries({ Record: '[Variant "8x8"]', SVG: "<svg", PNG: "\x89PNG" })) {
    const [download] = await Promise.all([page.waitForEvent("download"), app.press(name)]);
    expect(readFileSync(await download.path(), "latin1").slice(0, start.length)).toBe(start);
  }
  await page.addScriptTag({ url: "embed/halma-board.js" });
  await page.evaluate((snippet) => Object.assign(document.body, { innerHTML: snippet }), body);
  await expect(page.locator("[part=comment]")).toHaveText("a < b");
  await expect(page.locator("halma-board")).toHaveJSProperty("position", `${RANKS} B 1`);
});

test("a snippet has the title, and from a variation opens where that branches off", async ({ page, app }) => {
  await app.analyse('[Variant "8x8"] [Event "Club night"] 1. b1-d3 g8-e6 (1... h7-f5) 2. a1-e3 h8-d6');
  await app.moves.filter({ hasText: "h7-f5" }).click();
  const body = await app.exported("Snippet");
  await page.addScriptTag({ url: "embed/halma-board.js" });
  await page.evaluate((snippet) => Object.assign(document.body, { innerHTML: snippet }), body);
  await expect(page.locator("[part=moves] [aria-current=true]")).toContainText("b1-d3");
  await expect(page.locator("[part=moves]")).toContainText("Club night");
});

test("a link carries a long game and the move shown to another browser", async ({ page, app, browser }) => {
  await app.analyse(`[Variant "classic:win=full"] ${SAMPLE_GAME}`);
  await app.moves.nth(20).click();
  const link = await app.exported("Link");
  expect(link.length).toBeLessThan(1000);
  const other = new App(await browser.newPage(), link);
  await other.open();
  expect(await other.position()).toBe(await app.position());
  expect(await other.exported("Record")).toBe(await app.exported("Record"));
  await other.page.close();
  await page.goto(link.slice(0, -9));
  await expect(page.getByText("The link is cut short")).toBeVisible();
  await app.paste(`Look at this: <${link}>`);
  await expect(app.currentMove).toHaveText("d1-j7");
});

test("Back and Forward go between pages and games, not between moves @main", async ({ page, app }) => {
  await app.open();
  await app.type("c2-e4 n15-l13");
  await app.paste("b1-d3");
  await expect(app.moves).toHaveText(["b1-d3"]);
  await app.press("Share");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.moves).toHaveText(["b1-d3"]);
  await app.goTo("Learn");
  await app.press("Settings", "Close");
  await page.goBack();
  await expect(app.moves).toHaveText(["b1-d3"]);
  await page.goBack();
  await expect(page.locator("halma-play .move")).toHaveText(["c2-e4", "n15-l13"]);
  await page.goForward();
  await expect(page.locator("halma-analyse halma-move-list .move")).toHaveText(["b1-d3"]);
});
