import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { clickSquares, detailsOf, EMBED, movesOf, test } from "./page.js";

const read = (path: string): string => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const MANUAL = read("docs/embedding.md");

test("the embed script is no larger than the manual says", () => {
  expect(gzipSync(readFileSync(new URL("halma-board.js", EMBED))).length).toBeLessThanOrEqual(50_000);
});

test("the manual's reference is what `npm run docs` writes", () => {
  const script = fileURLToPath(new URL("../../../tools/docs/reference.mjs", import.meta.url));
  expect(MANUAL).toBe(execFileSync(process.execPath, [script], { encoding: "utf8" }));
});

test("the manual's snippets work", async ({ page, site }) => {
  const snippets = Array.from((read("README.md") + MANUAL).matchAll(/```html\n(.*?)```/gs), ([, snippet]) => snippet);
  const script = /```javascript\n(.*?)```/s.exec(MANUAL)?.[1];
  await site.open(`${snippets.join("")}<script>${script}</script>`);
  await expect(page.getByRole("grid")).toHaveCount(snippets.length - 1);
  await expect(page.frameLocator("iframe").locator("[part=move]")).toHaveCount(2);
  await clickSquares(page.locator("#shared"), "b1", "d3");
  expect([(await movesOf(page)).length, await detailsOf(page, "error")]).toEqual([2, []]);
});

test("the custom elements manifest names only modules that are shipped", () => {
  const named = read("dist/embed/custom-elements.json").matchAll(/"(?:path|module)": "(.*?)"/g);
  const paths = new Set(Array.from(named, ([, path]) => path));
  expect([...paths].map((path) => read(path).includes("HalmaBoard"))).toEqual([true]);
});

test("the scripts are ASCII, so a page's encoding cannot garble them", () => {
  expect(readFileSync(new URL("halma-board.all.js", EMBED), "latin1").match(/\P{ASCII}/gu)).toBeNull();
});
