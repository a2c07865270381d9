import { expect } from "@playwright/test";
import { centreOf, clickSquares, detailsOf, drag, LADDER, movesOf, square, test } from "./page.js";

test("picking shows the targets, pointing previews the chain, and a click plays it @main", async ({ page, site }) => {
  await site.board(LADDER);
  await clickSquares(page, "b3");
  await expect(page.getByRole("gridcell", { name: "reachable" })).toHaveCount(10);
  await square(page, "h7").hover();
  await expect(page.locator("[part=preview] polyline")).toHaveAttribute("points", "150,550 350,350 550,150 750,150");
  await clickSquares(page, "h7");
  const position = await page.evaluate(() => board.position);
  expect(await detailsOf(page, "move")).toEqual([{ move: "b3-d5-f7-h7", seat: "A", position, source: "user" }]);
  await expect(page.locator("[part=last-move] polyline")).toHaveAttribute("points", "150,550 350,350 550,150 750,150");
});

test("a drag plays a move from any orientation, and a drop outside does nothing @main", async ({ page, site }) => {
  await site.board('variant="8x8" orientation="B"');
  expect((await centreOf(square(page, "h8")))[0]).toBeLessThan((await centreOf(square(page, "a1")))[0]);
  await page.mouse.move(...(await centreOf(square(page, "a2"))));
  await page.mouse.down();
  await page.mouse.move(900, 300, { steps: 3 });
  await page.mouse.up();
  await drag(page, "b1", "d3");
  await clickSquares(page, "g8", "e6");
  expect(await movesOf(page)).toEqual(["b1-d3", "g8-e6"]);
});

test("a chain can be entered hop by hop, stepped back and stopped anywhere", async ({ page, site }) => {
  await site.board(LADDER);
  await clickSquares(page, "b3");
  await square(page, "d5").click({ modifiers: ["Shift"] });
  await clickSquares(page, "f7", "d5", "d6");
  await expect(page.getByRole("status")).toContainText("steps and jumps never mix");
  await clickSquares(page, "f7", "f7");
  await page.evaluate(() => board.undo());
  await clickSquares(page, "b3");
  await page.getByRole("button", { name: "Hop by hop" }).click();
  await clickSquares(page, "d5");
  await page.getByRole("button", { name: "Stop here" }).click();
  expect(await movesOf(page)).toEqual(["b3-d5-f7", "b3-d5"]);
});

for (const [lang, reason] of [
  ["en", "no piece to jump between a4 and a6"],
  ["pl-PL", "między a4 a a6 nie ma pionka"],
  ["hu", "a4 és a6 között nincs"],
]) {
  test(`a refused move says why, in the page's language ${lang}`, async ({ page, site }) => {
    await site.board('variant="8x8"');
    await clickSquares(page, "a4", "a6");
    await page.evaluate((language) => document.documentElement.setAttribute("lang", language), lang);
    await expect(page.getByRole("status")).toContainText(reason);
  });
}

test("a cancelled, a read-only, a remote and an out-of-turn move are not played", async ({ page, site }) => {
  await site.board('variant="8x8"');
  await clickSquares(page, "h5");
  await expect(page.getByRole("status")).toContainText("it is Red's turn");
  await page.evaluate(() =>
    board.addEventListener("halma-before-move", (event) => event.preventDefault(), { once: true }),
  );
  await clickSquares(page, "a4", "a5");
  for (const settings of [{ readonly: true }, { readonly: false, players: "remote,human" }]) {
    await page.evaluate((given) => void Object.assign(board, given), settings);
    await clickSquares(page, "a4", "a5");
    await drag(page, "a4", "a5");
  }
  await page.evaluate(() => board.move("a4b5"));
  expect(await detailsOf(page, "move")).toMatchObject([{ move: "a4-b5", source: "api" }]);
});

test("a forced pass is announced and played", async ({ page, site }) => {
  await site.board('variant="8x8:size=4:camp=3-2-1:directions=4" position="1A1A/B1AA/BB1A/BBAB B 11"');
  await expect(page.getByRole("status")).toContainText("Blue has no move and passes");
  expect(await movesOf(page)).toEqual(["pass"]);
});

test("a whole game is played by keyboard through one tab stop, and announced @main", async ({ page, site }) => {
  await site.open('<halma-board id="board" variant="8x8:size=4:camp=1"></halma-board><button>After</button>');
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab Enter ArrowUp Escape Space ArrowUp ArrowRight Enter");
  await expect(page.getByRole("status")).toContainText("Red: a1-b2. Blue to move");
  await press(
    "n Enter ArrowDown Enter n Enter ArrowUp ArrowRight Enter n Enter ArrowDown Enter n Enter PageUp End Enter",
  );
  await expect(page.getByRole("status")).toContainText("Red wins");
  expect(await detailsOf(page, "game-over")).toEqual([{ places: [1, 2], termination: "finished" }]);
  await press("Tab");
  await expect(page.getByRole("button", { name: "Play again" })).toBeFocused();
  await press("Tab");
  await expect(page.getByRole("button", { name: "After" })).toBeFocused();
});

test("a move is animated hop by hop, unless reduced motion is asked for", async ({ page, site }) => {
  await site.board(LADDER);
  const stops = () =>
    page.evaluate(async () => {
      board.reset();
      await board.updateComplete;
      board.move("b3-h7");
      await board.updateComplete;
      return board.shadowRoot?.getAnimations().map(({ effect }) => (effect as KeyframeEffect).getKeyframes().length);
    });
  expect(await stops()).toEqual([4]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await stops()).toEqual([]);
});

test("arrows and marks come from properties and from the right button", async ({ page, site }) => {
  await site.board('variant="8x8" arrows="a1-c3-e3 b1-d3:red"');
  await page.evaluate(() => void Object.assign(board, { marks: ["d4"] }));
  await drag(page, "a4", "d7", "right");
  await drag(page, "e5", "e5", "right");
  await expect(page.locator("[part=arrow]")).toHaveCount(3);
  await expect(page.locator("[part=mark]")).toHaveCount(2);
  expect((await detailsOf(page, "draw")).at(-1)).toEqual({ arrows: ["a4-d7"], marks: ["e5"] });
  await clickSquares(page, "e4");
  await expect(page.locator("[part=arrow]")).toHaveCount(2);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("taps and drags move, and a swipe anywhere but on a movable piece scrolls the page", async ({ page, site }) => {
    await site.open('<halma-board variant="8x8"></halma-board><div style="height: 300vh"></div>');
    const browser = await page.context().newCDPSession(page);
    async function swipe(from: string, to: string): Promise<void> {
      const [[x, y], [endX, endY]] = [await centreOf(square(page, from)), await centreOf(square(page, to))];
      for (const share of [0, 0.25, 0.5, 0.75, 1]) {
        const touchPoints = [{ x: x + (endX - x) * share, y: y + (endY - y) * share }];
        await browser.send("Input.dispatchTouchEvent", { type: share === 0 ? "touchStart" : "touchMove", touchPoints });
      }
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await square(page, "b1").tap();
    await square(page, "d3").tap();
    await square(page, "g8").tap();
    await square(page, "e6").tap();
    await expect.poll(() => movesOf(page)).toHaveLength(2);
    await swipe("a2", "c4");
    await expect.poll(() => movesOf(page)).toEqual(["b1-d3", "g8-e6", "a2-c4"]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe("a1", "a7");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});
