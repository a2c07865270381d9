import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "../../../packages/board/test/page.js";

const HALMA = fileURLToPath(new URL("../../../dist/cli/halma.js", import.meta.url));
const NAME = "</script><img src=x>";

for (const command of ["stats --first rotate", "tournament --engine greedy"]) {
  test(`the report of ${command} stands alone, fits a phone and replays its games`, async ({ page }, { outputDir }) => {
    const flags = ["--variant", "8x8", "--games", "12", "--engine", `greedy,name=${NAME}`, "--out", outputDir];
    execFileSync(process.execPath, [HALMA, ...command.split(" "), ...flags], { stdio: "ignore" });
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.setViewportSize({ width: 360, height: 700 });
    await page.goto(pathToFileURL(join(outputDir, "report.html")).href);
    await expect(page.getByRole("grid")).toHaveCount(3);
    const board = page.locator("halma-board").first();
    await expect(board).toContainText(NAME);
    await expect(board.getByRole("status").first()).toContainText("wins");
    await board.locator("[part=move]").first().click();
    await expect(board.getByRole("status").first()).toContainText("to move");
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(requests).toHaveLength(1);
  });
}
