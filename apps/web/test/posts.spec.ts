// Every snippet, through the real programs that people publish with.
import { readFileSync } from "node:fs";
import { formatRecord, parseRecord } from "@halma/notation";
import { evaluate } from "@mdx-js/mdx";
import { expect } from "@playwright/test";
import { autop } from "@wordpress/autop";
import markdownIt from "markdown-it";
import { marked } from "marked";
import { createElement } from "react";
import * as runtime from "react/jsx-runtime";
import { renderToStaticMarkup } from "react-dom/server";
import { detailsOf, test } from "../../../packages/board/test/page.js";
import { fenceSnippet, frameSnippet, scriptSnippet } from "../src/components/snippet.js";

const PUBLISHERS: Record<string, (post: string) => string | Promise<string>> = {
  marked: (post) => marked(post),
  "markdown-it": (post) => markdownIt({ html: true, typographer: true, linkify: true }).render(post),
  MDX: async (post) => renderToStaticMarkup(createElement((await evaluate(post, runtime)).default)),
  WordPress: autop,
};

const RECORD = formatRecord(
  parseRecord(`[Variant "8x8"] [A "<p>Zoë & \\"Co\\""]
    {*Start* _here_ \`now\` | {{ x} 1. b1-d3! {[%cal Ga1c3] a \\* &amp; \`\`\` [b](c)} g8-e6 ; a } brace
    2. a1-c3 (2. a2-c4 {${"long -- text ".repeat(20)}}) h8-f6`),
);
const ATTRIBUTES = { controls: "", readonly: "", game: RECORD };

const MANUAL = ["README.md", "docs/embedding.md"]
  .map((path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8"))
  .join("");
const blocksOf = (pattern: RegExp): string[] => Array.from(MANUAL.matchAll(pattern), ([, block]) => block.trim());

for (const [name, publish] of Object.entries(PUBLISHERS)) {
  const hasFences = name !== "WordPress";
  const postOf = (snippets: readonly string[]) => publish(`Before.\n\n${snippets.join("\n\nAfter.\n\n")}\n\nAfter.\n`);

  test(`the app's snippets keep the whole record through ${name}`, async ({ page, site }) => {
    const snippets = [scriptSnippet, frameSnippet, ...(hasFences ? [fenceSnippet] : [])].map((write) =>
      write(ATTRIBUTES),
    );
    await site.open(await postOf(snippets));
    await expect(page.locator("main > p", { hasText: /^After\.$/ })).toHaveCount(snippets.length);
    await expect(page.locator("halma-board[controls][readonly]")).toHaveCount(snippets.length - 1);
    for (const board of [
      ...(await page.locator("halma-board").all()),
      page.frameLocator("iframe").locator("halma-board"),
    ])
      expect(await board.evaluate((element) => Reflect.get(element, "toRecord").call(element))).toBe(RECORD);
  });

  test(`the manual's snippets survive ${name}`, async ({ page, site }) => {
    const snippets = [...blocksOf(/```html\n(.*?)```/gs), ...(hasFences ? blocksOf(/````md\n(.*?)````/gs) : [])];
    await site.open(await postOf(snippets));
    await expect(page.locator("main > p", { hasText: /^After\.$/ })).toHaveCount(snippets.length);
    await expect(page.getByRole("grid")).toHaveCount(snippets.length - 1);
    await expect(page.frameLocator("iframe").locator("[part=move]")).toHaveCount(2);
    expect(await detailsOf(page, "error")).toEqual([]);
  });
}

test("an iframe shows its buttons on a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 900 });
  await site.open(frameSnippet({ ...ATTRIBUTES, analysis: "" }));
  await expect(page.frameLocator("iframe").getByRole("button", { name: "Rotate" })).toBeInViewport({ ratio: 1 });
});
