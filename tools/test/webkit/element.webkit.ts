import { expect } from "@playwright/test";
import { layoutFaults, layoutsWith, SIZINGS } from "../../../packages/board/test/layouts.js";
import { LADDER } from "../../../packages/board/test/page.js";
import { type Browser, test } from "./browser.js";

const KEY = { enter: "\ue007", up: "\ue013", right: "\ue014" };

/** The iframe's page has the script, and nothing else that matters. */
async function show(webkit: Browser, body: string): Promise<void> {
  await webkit.open("embed/embed.html");
  await webkit.run("document.body.innerHTML = arguments[0]", body);
}

test("it fits every layout, from 320 px up", async ({ webkit }) => {
  for (const [name, one] of Object.entries(SIZINGS)) {
    await show(webkit, layoutsWith(one));
    for (const width of [304, 700, 1250]) {
      await webkit.run(`document.body.style.width = "${width}px"`);
      await expect.poll(() => webkit.run(`return (${layoutFaults})()`), `${name}, ${width} px`).toEqual([]);
    }
  }
});

test("it is played by click, drag and keyboard", async ({ webkit }) => {
  await show(webkit, '<halma-board variant="8x8" controls coordinates></halma-board>');
  await webkit.clickSquares("b1");
  await webkit.texts("[part~=target]").toEqual(["d3, reachable"]);
  await webkit.clickSquares("d3");
  await webkit.drag("g8", "e6");
  await webkit.clickSquares("d3");
  await webkit.type(KEY.up + KEY.right + KEY.enter);
  await webkit.texts("[part=move]").toEqual(["1. b1-d3", "g8-e6", "2. d3-e4"]);
  await webkit.press("To the start");
  await expect.poll(() => webkit.run("return document.querySelector('halma-board').ply")).toBe(0);
});

test("the engine answers and analyses from a worker, on the star and in German", async ({ webkit }) => {
  await show(webkit, '<halma-board variant="star" players="engine:6,human" analysis controls lang="de"></halma-board>');
  await webkit.run('addEventListener("halma-error", ({ detail }) => faults.push(detail.message))');
  await webkit.texts("[part=move]").toHaveLength(1);
  await webkit.texts("[part=analysis] p").toHaveLength(3);
  await webkit.texts("[role=status] b").toEqual([expect.stringContaining("Blau")]);
});

test("a puzzle refuses a wrong move, plays the reply and ends solved", async ({ webkit }) => {
  await show(webkit, `<halma-board puzzle ${LADDER} game="b3-h7 c4-c3 g7-g8"></halma-board>`);
  await webkit.clickSquares("g7", "g8");
  await webkit.texts("[role=status]").toEqual([expect.stringContaining("Not that move")]);
  await webkit.clickSquares("b3", "h7");
  await webkit.texts("[data-square=c3]").toEqual(["c3, Blue"]);
  await webkit.clickSquares("g7", "g8");
  await webkit.texts("[role=status]").toEqual([expect.stringMatching(/Red wins|Solved/)]);
});
