import { expect } from "@playwright/test";
import { layoutFaults, layoutsWith, SIZINGS } from "./layouts.js";
import { centreOf, clickSquares, drag, expectAccessible, LADDER, movesOf, square, test } from "./page.js";

test("the right piece moves after a layout shift", async ({ page, site }) => {
  await site.board('variant="8x8" style="width: 300px"');
  await drag(page, "b1", "d3");
  await page.evaluate(() => board.setAttribute("style", "width: 420px; margin: 90px 0 0 130px"));
  await drag(page, "g8", "e6");
  expect(await movesOf(page)).toEqual(["b1-d3", "g8-e6"]);
});

test("a dragged piece stays under the pointer, transformed and scrolled @main", async ({ page, site }) => {
  await site.open(
    '<div style="height: 900px"></div><halma-board variant="8x8" style="transform: rotate(25deg) scale(.7)"></halma-board><div style="height: 900px"></div>',
  );
  await page.evaluate(() => scrollTo(0, 950));
  const [x, y] = await centreOf(square(page, "d3"));
  await page.mouse.move(...(await centreOf(square(page, "b1"))));
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 3 });
  const offBy = async () =>
    Math.hypot(...(await centreOf(page.locator('[data-piece="1"]'))).map((at, axis) => at - [x, y][axis]));
  await expect.poll(offBy).toBeLessThan(8);
  await page.mouse.up();
  expect(await movesOf(page)).toEqual(["b1-d3"]);
});

for (const container of ["display: none", "display: flex", "float: left", "position: absolute"]) {
  test(`a board first laid out in "${container}" has a size, with each piece on its square`, async ({ page, site }) => {
    await site.open(`<div id="box" style="${container}"><halma-board variant="8x8"></halma-board></div>`);
    if (container === "display: none") await page.locator("#box").evaluate((box) => box.removeAttribute("style"));
    const [piece, cell] = [await centreOf(page.locator('[data-piece="119"]')), await centreOf(square(page, "h8"))];
    expect((await square(page, "h8").boundingBox())?.width).toBeGreaterThan(50);
    expect(Math.hypot(piece[0] - cell[0], piece[1] - cell[1])).toBeLessThan(3);
  });
}

for (const [name, one] of Object.entries(SIZINGS)) {
  test(`with ${name} it fits every layout, from 320 px up @main`, async ({ page, site }) => {
    await site.open(layoutsWith(one));
    for (const width of [320, 700, 1400]) {
      await page.setViewportSize({ width, height: 600 });
      await expect.poll(() => page.evaluate(layoutFaults), `${width} px`).toEqual([]);
    }
  });
}

test("a height gives it the width to match, for as long as it is set @main", async ({ page, site }) => {
  await site.board('variant="8x8"');
  const width = () => page.evaluate(() => board.offsetWidth);
  for (const [style, expected] of [
    ["height: 300px", 252],
    ["height: 848px", 800],
    ["max-height: 348px", 300],
    ["", 576],
  ] as const) {
    await page.evaluate((text) => board.setAttribute("style", text), style);
    await expect.poll(width, style).toBe(expected);
  }
});

test("the host's box is the board, even in mid-drag, and it fits 280 px in every mode", async ({ page, site }) => {
  await page.setViewportSize({ width: 296, height: 900 });
  await site.board('controls analysis coordinates game="c2-e4 n15-l13"');
  await page.mouse.move(...(await centreOf(square(page, "a3"))));
  await page.mouse.down();
  await page.mouse.move(295, 890, { steps: 3 });
  expect(await page.locator("[part=frame]").boundingBox()).toEqual(await page.locator("#board").boundingBox());
  expect(
    await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
  ).toEqual([296, 900]);
});

test("two boards share no state", async ({ page, site }) => {
  await site.open(
    '<halma-board id="board" variant="8x8" style="width: 300px"></halma-board><halma-board id="other" variant="8x8" lang="pl" style="width: 300px"></halma-board>',
  );
  await clickSquares(page.locator("#board"), "b1");
  await clickSquares(page.locator("#other"), "d3", "a2", "c4");
  await clickSquares(page.locator("#board"), "d3");
  expect(await movesOf(page)).toEqual(["a2-c4", "b1-d3"]);
  await expect(page.getByRole("status")).toHaveText([/Red: b1-d3/, /Czerwony: a2-c4/]);
});

test("a new position in mid-animation takes effect at once", async ({ page, site }) => {
  await site.board(LADDER);
  const animations = await page.evaluate(async () => {
    await board.updateComplete;
    board.move("b3-h7");
    await board.updateComplete;
    Object.assign(board, { variant: "4p", position: "" });
    await board.updateComplete;
    return board.shadowRoot?.getAnimations().length;
  });
  expect(animations).toBe(0);
  await expect(page.getByRole("gridcell", { name: "," })).toHaveCount(52);
});

test("custom properties and parts restyle it, and discs are a choice", async ({ page, site }) => {
  await site.open(
    '<style>halma-board { --halma-seat-a: #010203 } halma-board::part(dark) { background: #040506 }</style><halma-board pieces="discs"></halma-board>',
  );
  await expect(page.locator('[data-piece="0"] circle')).toHaveCSS("fill", "rgb(1, 2, 3)");
  await expect(square(page, "a1")).toHaveCSS("background-color", "rgb(4, 5, 6)");
});

const EVERY_MODE = [
  'variant="3p:size=7:camp=2" readonly coordinates arrows="a1-c3"',
  `${LADDER} puzzle controls game="b3-h7 c4-c3 g7-g8" lang="hu"`,
  'variant="8x8" controls analysis ply="1" game=\'[A "Ann"] {start} b1-d3 {good} (a2-c4) g8-e6\'',
  'variant="3p:size=7:camp=2" game="A-resigns B-resigns" lang="pl"',
  'variant="8x8" players="nobody"',
];

for (const media of [{ colorScheme: "light" }, { colorScheme: "dark" }, { forcedColors: "active" }] as const) {
  test(`axe finds nothing in any mode, with ${JSON.stringify(media)}`, async ({ page, site }) => {
    await page.emulateMedia(media);
    await site.open(EVERY_MODE.map((attributes) => `<halma-board ${attributes}></halma-board>`).join(""));
    await expect(page.locator("[part=analysis] p")).toHaveCount(3);
    await clickSquares(page.locator("[puzzle]"), "b3");
    await expectAccessible(page);
  });
}
