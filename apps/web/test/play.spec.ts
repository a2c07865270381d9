import { expect, type Page } from "@playwright/test";
import { clickSquares } from "../../../packages/board/test/page.js";
import { type App, LADDER, test } from "./app.js";

const seat = (page: Page, colour: string) => page.getByRole("dialog").getByRole("combobox", { name: colour });

/** People play every seat from this position. */
async function playFrom(app: App, record: string): Promise<void> {
  await app.analyse(record);
  await app.press("Play from here");
  for (const select of await app.page
    .getByRole("dialog")
    .getByRole("combobox", { name: /^(?!Clock)/ })
    .all())
    await select.selectOption("Person");
  await app.press("Start the game");
}

test("opens on the kind of game that was played last, ready for a move @main", async ({ page, app }) => {
  await app.open();
  await expect(page.locator("[data-square]")).toHaveCount(256);
  await clickSquares(page, "c2", "e4", "n15", "l13");
  await expect(app.moves).toHaveText(["c2-e4", "n15-l13"]);
  await expect(page.getByRole("progressbar", { name: /^Red: [1-9]% of the way/ })).toBeVisible();
  await app.press("Rotate the board");
  await expect(page.locator("[data-square]").first()).toHaveAttribute("data-square", "p1");
  await app.press("Analyse");
  await expect(page.locator("halma-analyse halma-move-list .move")).toHaveCount(2);
});

test("a game against the engine has a hint, a take-back, resignation and a rematch @main", async ({ page, app }) => {
  await app.open();
  await app.press("New game");
  await page.getByRole("radio", { name: /^8×8/ }).check();
  await seat(page, "Blue").selectOption("Engine, level 2");
  await app.press("Start the game", "Hint");
  await expect(app.arrows).toHaveCount(1);
  await clickSquares(page, "b1", "d3");
  await expect(app.moves).toHaveCount(2);
  await expect(app.arrows).toHaveCount(0);
  await app.press("Take back");
  await expect(app.moves).toHaveCount(0);
  await app.press("Resign", "Red resigns");
  await expect(page.getByRole("heading", { name: "Blue wins" })).toBeVisible();
  await app.press("Rematch");
  await expect(page.getByText("Blue starts")).toBeVisible();
  await expect(app.moves).toHaveCount(1);
});

test("looking back changes nothing, and analysis leaves the game where it stood", async ({ page, app }) => {
  await app.open();
  await app.type("c2-e4 n15-l13");
  await page.keyboard.press("ArrowLeft");
  await clickSquares(page, "m14", "l13");
  await app.press("Back to the game", "Analyse");
  await app.type("b2-c2");
  await app.goTo("Play");
  await expect(app.moves).toHaveText(["c2-e4", "n15-l13"]);
  expect(await app.exported("Record")).toContain("1. c2-e4 n15-l13 (1... n15-l13 2. b2-c2) *");
});

test("a take-back keeps notes as a variation, and no result or name goes astray", async ({ page, app }) => {
  await app.analyse('[A "Ann"] [Termination "resigned"] 1. c2-e4 n15-l13 2. A-resigns {oops} 0-1');
  await app.goTo("Play");
  const finished = await app.bareRecord();
  await app.press("Take back", "Take back");
  expect(await app.bareRecord()).toBe(
    '[Variant "classic"]\n[A "Ann"]\n[Result "*"]\n\n1. c2-e4 n15-l13 (1... n15-l13 2. A-resigns {oops}) *\n',
  );
  await app.press("Undo");
  expect((await app.bareRecord()).split("\n").sort()).toEqual(finished.split("\n").sort());
  await page.keyboard.press("Control+y");
  await app.press("Resign", "Blue resigns", "Rematch");
  await expect(page.locator(".who").first()).toHaveText("Red Ann");
});

test("undoing a deletion does not displace a move that was played since", async ({ app }) => {
  await app.analyse("c2-e4 n15-l13");
  await app.press("Delete from here");
  await app.goTo("Play");
  await app.type("m14-l13");
  await app.press("Undo");
  expect(await app.exported("Record")).toContain("1. c2-e4 m14-l13 (1... n15-l13) *");
});

test("analysis before the first move does not become part of the game", async ({ app }) => {
  await app.openAsNewcomer();
  await app.press("New game", "Start the game", "Analyse");
  await app.type("b1-d3 g8-e6");
  await app.goTo("Play");
  await app.page.reload();
  await app.type("a4-a5");
  await expect(app.moves).toHaveText(["a4-a5", /./]);
  expect(await app.exported("Record")).toContain("1. a4-a5 (1. b1-d3 g8-e6)");
});

test("a clock gains its increment, outlasts a reload, and ends the game when it runs out", async ({ page, app }) => {
  await page.clock.install({ time: 0 });
  await app.open();
  await app.press("New game");
  await seat(page, "Blue").selectOption("Person");
  await page.getByLabel("Clock").selectOption("3 min + 2 s a move");
  await app.press("Start the game");
  await page.clock.pauseAt(600_000);
  await app.type("c2-e4");
  await page.clock.runFor(10_000);
  await app.type("n15-l13");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(["3:00", "2:52"]);
  await page.clock.runFor(181_000);
  await expect(page.locator(".result")).toContainText(/Blue wins\s+Red ran out of time/);
  await app.press("New game");
  await expect(page.getByLabel("Clock")).toHaveValue("3+2");
});

test("neither a take-back nor its undo gives time back", async ({ page, app }) => {
  await page.clock.install({ time: 0 });
  await app.open();
  await app.press("New game");
  await page.getByLabel("Clock").selectOption("Another time…");
  await page.getByLabel("Minutes each").fill("0.5");
  await app.press("Start the game");
  await page.clock.pauseAt(600_000);
  await app.type("c2-e4 n15-l13 e4-e5 l13-l12");
  await page.clock.runFor(35_000);
  await app.press("Take back");
  await page.clock.runFor(10_000);
  await expect(page.getByRole("timer")).toHaveText(["0:05", "0:30"]);
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("timer")).toHaveText(["0:05", "0:40"]);
  await app.press("Take back");
  await page.clock.runFor(600);
  await app.press("Take back");
  await expect(page.getByRole("timer").first()).toHaveText("0:01");
});

test("a newcomer's first move is answered, the rules are at hand, and Play returns to that game @main", async ({
  page,
  app,
}) => {
  await app.openAsNewcomer();
  await expect(page.locator(".who")).toHaveText(["Red You", "Blue Level 1"]);
  await clickSquares(page, "b1", "d3");
  await expect(app.moves).toHaveCount(2);
  await expect(page.locator(".primary")).toHaveCount(0);
  await app.press("Rules");
  await expect(page.getByRole("dialog")).toContainText("Nothing is ever captured.");
  await app.press("Back to the game");
  await app.pasteAnywhere("1. c2-e4 B-resigns");
  await expect(page.locator("halma-analyse")).toBeVisible();
  await app.goTo("Play");
  await expect(page.locator("halma-play .move")).toHaveText(["b1-d3", /./]);
});

test("on a phone, six players' bars lie at their own sides, and all fits the screen", async ({ page, app }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await app.open();
  await app.press("New game");
  await page.getByRole("radio", { name: /^Star/ }).check();
  await page.getByRole("combobox", { name: "Players" }).selectOption("6");
  await page.getByLabel("Clock").selectOption("10+5");
  await app.press("Start the game");
  const topOf = async (selector: string): Promise<number[]> =>
    page.locator(selector).evaluateAll((all) => all.map((element) => element.getBoundingClientRect().top));
  const [board] = await topOf("halma-game-board");
  expect((await topOf(".seats li")).map((top) => top > board)).toEqual([true, true, false, false, false, true]);
  const tiles = (await page.locator(".tiles").boundingBox()) ?? { y: 0, height: 1000 };
  expect(tiles.y + tiles.height).toBeLessThanOrEqual((await topOf("nav"))[0]);
});

test("a preset's card gives that preset, and a camp comes back with the room for it", async ({ page, app }) => {
  await app.open();
  await app.press("New game");
  await page.getByRole("radio", { name: /^8×8/ }).check();
  await page.getByText("More rules").click();
  for (const size of ["4×4", "8×8"]) await page.getByRole("combobox", { name: "Board" }).selectOption(size);
  await expect(page.getByLabel("each row of a camp")).toHaveValue("4-3-2-1");
  await page.getByLabel("each row of a camp").fill("1");
  await app.press("Start the game", "New game");
  await page.getByRole("radio", { name: /^8×8/ }).click();
  await app.press("Start the game");
  expect(await app.exported("Record")).toContain('[Variant "8x8"]');
});

test("the dialog explains the presets and keeps the options consistent", async ({ page, app }) => {
  await app.open();
  await app.press("New game");
  await expect(page.locator(".preset img")).toHaveCount(8);
  await page.getByText("More rules").click();
  await page.getByLabel("Move limit").check();
  await expect(page.getByLabel("Equal turns")).toBeChecked();
  await page.getByRole("combobox", { name: "Players" }).selectOption("3");
  await expect(page.getByText("Blue heads for an empty camp")).toBeVisible();
  await page.getByRole("combobox", { name: "Board" }).selectOption("6×6");
  await expect(page.getByLabel("each row of a camp")).toHaveValue("3-2-1");
  await page.getByLabel("each row of a camp").fill("5-4");
  await expect(page.getByRole("alert")).toContainText("camps overlap");
  await expect(app.button("Start the game")).toBeDisabled();
  await page.getByLabel("each row of a camp").fill("2, 1");
  await page.getByLabel("The goal must be complete by move").fill("2");
  await expect(page.getByRole("alert")).toContainText("The least is 3.");
  await page.getByLabel("The goal must be complete by move").fill("90");
  await page.getByLabel("First move").selectOption("Yellow");
  await app.press("Start the game");
  expect(await app.exported("Record")).toContain("classic:size=6:players=3:camp=2-1:first=C:move-limit=90");
});

test("the first player can be drawn by lot", async ({ page, app }) => {
  await app.open();
  await app.press("New game");
  await page.getByRole("radio", { name: /^Four players/ }).check();
  for (const colour of ["Blue", "Yellow", "Green"]) await seat(page, colour).selectOption("Person");
  await page.getByLabel("First move").selectOption("Drawn by lot");
  await page.evaluate(() => Object.assign(Math, { random: () => 0.8 }));
  await app.press("Start the game");
  expect(await app.position()).toMatch(/ D 1$/);
});

test("three players get places, and may play on for second", async ({ page, app }) => {
  await playFrom(app, '[Variant "3p:size=6:camp=1"] [Position "6/4A1/6/6/1C2B1/6"]');
  await app.type("e5-f6");
  await expect(page.getByRole("heading", { name: "Red wins" })).toBeVisible();
  await app.press("Play on for the other places");
  await app.type("e2-e3 b2-a1");
  await expect(page.locator(".standing")).toHaveText(["1st", "3rd", "2nd"]);
  await app.goTo("Library");
  await expect(page.locator(".entry"), "the position, and the game from it").toHaveCount(2);
});

test("a forced pass is played by itself, but not for someone who has stepped back to it", async ({ page, app }) => {
  await app.analyse('[Variant "8x8:size=4:camp=3-2-1:directions=4"] [Position "1A1A/B1AA/BB1A/BBAB B 11"]');
  await expect(app.moves).toHaveText(["pass"]);
  await expect(page.getByText("Blue has no move and passes")).toBeVisible();
  await page.clock.install();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByText("Blue to move")).toBeVisible();
  await page.clock.runFor(5000);
  await expect(app.currentMove).toHaveCount(0);
});

test("players are warned as a limit nears", async ({ page, app }) => {
  await playFrom(app, '[Variant "8x8:camp=2-1:home-limit=9:move-limit=12"] [Position "7A/6A1/4B3/8/2B5/8/3B4/A7 A 2"]');
  await expect(page.locator(".alerts p")).toHaveCount(0);
  await app.type("g7-g8 c4-c3");
  await expect(page.locator(".alerts p")).toHaveText([
    "Red must leave home. Pieces at home: 1. Moves left: 7.",
    "Red is near the move limit. Moves left: 10.",
  ]);
});

test("a blocker is named, with the offer of a rule against it", async ({ page, app }) => {
  await playFrom(app, '[Variant "8x8:camp=2-1"] [Position "6AB/8/7A/4A3/8/2B5/3B4/8 A 12"]');
  await expect(page.locator(".alerts p")).toHaveCount(0);
  await app.type("h6-h7");
  await expect(page.getByText("Blue is blocking")).toBeVisible();
  await app.press("New game with a rule against blocking", "Start the game");
  expect(await app.exported("Record")).toContain("win=full");
});

test("a game that comes without its clock says so", async ({ page, app }) => {
  await app.analyse('[TimeControl "600+5"] c2-e4');
  await app.goTo("Play");
  await expect(page.getByText("This game had a clock.")).toBeVisible();
});

test("a tie in distance is explained", async ({ page, app }) => {
  await app.analyse(`[Variant "8x8"] ${"a4-a5 h5-h4 a5-a4 h4-h5 ".repeat(5)}`);
  await app.goTo("Play");
  await expect(page.getByText("the one whose turn comes first is ahead")).toBeVisible();
});

test("a game that is getting nowhere can be decided by distance", async ({ page, app }) => {
  const shuffling = "h6-g6 c3-c4 g6-h6 c4-c3 ".repeat(5);
  await app.analyse(`[Variant "8x8:camp=2-1"] [Position "6AB/7A/7A/8/8/2B5/3B4/8 A 12"] ${shuffling}`);
  await app.goTo("Play");
  await expect(page.getByText(/Steps to go: Red 1, Blue \d/)).toBeVisible();
  await app.press("Decide by distance");
  await expect(page.getByRole("heading", { name: "Red wins" })).toBeVisible();
});

test("a typed move that is illegal says why, and the end of the game leads to its review", async ({ page, app }) => {
  await playFrom(app, LADDER);
  await app.type("b3-b5");
  await expect(page.getByRole("alert")).toContainText("No piece to jump between b3 and b5");
  await app.type("b3-h7 c4-c3 g7-g8");
  await expect(page.locator(".result")).toContainText(/Red wins\s+Won by \d+ moves/);
  await app.press("Review the game");
  await expect(page.getByRole("row", { name: /^Red 100%/ })).toBeVisible();
});
