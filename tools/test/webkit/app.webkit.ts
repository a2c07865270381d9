import { expect } from "@playwright/test";
import { test } from "./browser.js";

const containing = (text: string) => expect.arrayContaining([expect.stringContaining(text)]);

test("a game is played, kept, analysed, reviewed and explored", async ({ webkit }) => {
  await webkit.open("");
  await webkit.clickSquares("b1", "d3");
  await webkit.texts("halma-move-list .move").toHaveLength(2);
  await webkit.press("Library");
  await webkit.texts(".games .entry").toHaveLength(1);
  await webkit.press("Analyse");
  await webkit.texts(".lines li").toHaveLength(3);
  expect(await webkit.run("return crossOriginIsolated")).toBe(true);
  await webkit.press("Review", "Review the game");
  await webkit.texts(".accuracy").toHaveLength(2);
  await webkit.press("To the start", "Explorer");
  await webkit.texts("halma-explorer .entry").toHaveLength(1);
  await webkit.texts("halma-explorer tbody tr").toHaveLength(13);
  await webkit.press("Edit the position");
  await webkit.clickSquares("e4");
  await webkit.texts("[role=status]").toEqual(containing("Red has too many pieces"));
});

test("the puzzles, the progress, the lessons, the Lab and the builder work", async ({ webkit }) => {
  await webkit.open("#/puzzles");
  await webkit.press("Hint");
  await webkit.texts("[part=mark]").toHaveLength(1);
  await webkit.press("Progress");
  await webkit.texts("halma-progress h2").not.toEqual([]);
  await webkit.press("Learn");
  await webkit.texts("[part=board]").not.toEqual([]);
  await webkit.press("Lab", "Run");
  await webkit.texts("figure > svg").toHaveLength(4);
  await webkit.press("Pause");
  expect(await webkit.run("return faults")).toEqual([]);
  await webkit.open("embedding.html");
  await webkit.texts("[part=board]").not.toEqual([]);
});

test("a live game is opened", async ({ webkit }) => {
  await webkit.open("");
  await webkit.press("Play a friend", "Create link");
  await webkit.texts("halma-room halma-copyable").not.toEqual([]);
});
