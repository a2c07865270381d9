import { spawn } from "node:child_process";
import { once } from "node:events";
import { PRESET_NAMES, parseVariant } from "@halma/core";
import { chromium } from "@playwright/test";
import { findChromium } from "../bootstrap/programs.mjs";
import { cases, sized } from "./options.js";
import { describeDelays, HALMA } from "./programs.js";

// Runs in the page: plays the engine's best move, and waits for the frame that shows the next position's first line.
const PLAY_BEST_MOVES = `(async (plies) => {
  const frame = () => new Promise(requestAnimationFrame);
  const line = () => document.querySelector(".lines halma-pv");
  const [long, times] = [[], []];
  while (!line()) await frame();
  new PerformanceObserver((list) => long.push(...list.getEntries().map((entry) => entry.duration))).observe({ type: "longtask" });
  for (let ply = 0; ply < plies; ply++) {
    await new Promise((resolve) => setTimeout(resolve, 150));
    const before = line().start;
    const started = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "b", bubbles: true }));
    do await frame();
    while (!document.querySelector("halma-game-board").node.position.places && (line()?.start ?? before) === before);
    if (!line()) break;
    times.push(performance.now() - started);
  }
  return { times, long };
})`;

export async function benchApp(): Promise<void> {
  const server = spawn(process.execPath, [HALMA, "serve", "--port", "0"]);
  const address = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    for (const preset of cases(PRESET_NAMES.filter((name) => parseVariant(name).size === 16))) {
      const page = await browser.newPage();
      await page.goto(address);
      await page.getByRole("button", { name: "Import" }).click();
      await page.getByRole("dialog").getByRole("textbox").fill(`[Variant "${preset}"]`);
      await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
      await page.getByRole("combobox", { name: "Lines" }).selectOption("5");
      const { times, long } = await page.evaluate<{ times: number[]; long: number[] }>(
        `${PLAY_BEST_MOVES}(${sized(200, 2)})`,
      );
      console.log(`${preset}, ${times.length} moves, to the first of five lines: ${describeDelays(times)}`);
      console.log(`  tasks over 50 ms: ${long.map(Math.round).join(", ") || "none"}`);
      await page.close();
    }
  } finally {
    server.kill();
    await browser.close();
  }
}
