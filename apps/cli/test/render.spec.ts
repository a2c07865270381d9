import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const HALMA = fileURLToPath(new URL("../../../dist/cli/halma.js", import.meta.url));

const render = (...flags: string[]): string =>
  execFileSync(
    process.execPath,
    [HALMA, "render", "--variant", "3p", "--width", "320", "--moves", "c2-e4 B-resigns m15-m13 a3-c5", ...flags],
    { encoding: "utf8" },
  );

test("an animated SVG begins and ends on the still pictures", async ({ page }) => {
  async function pictureAt(svg: string, seconds: number): Promise<Buffer> {
    await page.setContent(svg);
    await page.locator("svg").evaluate((root: SVGSVGElement, time) => {
      root.pauseAnimations();
      root.setCurrentTime(time);
    }, seconds);
    return page.locator("svg").screenshot();
  }
  const animated = render("--animate");
  const length = Number(/dur="([\d.]+)s"/.exec(animated)?.[1]);
  expect((await pictureAt(animated, 0.5)).equals(await pictureAt(render("--ply", "0"), 0))).toBe(true);
  expect((await pictureAt(animated, length - 0.5)).equals(await pictureAt(render(), 0))).toBe(true);
});
