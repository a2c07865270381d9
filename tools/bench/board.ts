import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { findChromium } from "../bootstrap/programs.mjs";
import { sized } from "./options.js";
import { describeDelays } from "./programs.js";

/** From tools/dist, where the bundle runs. */
const EMBED = new URL("../../dist/embed/", import.meta.url);

const SECONDS = sized(20, 0.2);

// These two run in the page.
const TIME_MOVES = `(async () => {
  const board = document.querySelector("halma-board");
  const times = [];
  for (let ply = 0; ply < ${sized(160, 2)}; ply++) {
    await new Promise(requestAnimationFrame);
    const moves = board.legalMoves;
    const started = performance.now();
    board.move(moves[(ply * 37) % moves.length]);
    await board.updateComplete;
    board.getBoundingClientRect();
    times.push(performance.now() - started);
  }
  return times;
})()`;

const WATCH_ENGINES = `(async () => {
  const board = document.querySelector("halma-board");
  const long = [];
  new PerformanceObserver((list) => long.push(...list.getEntries().map((entry) => entry.duration))).observe({ type: "longtask" });
  Object.assign(board, { players: "engine:8,engine:8", analysis: true }).reset();
  await new Promise((resolve) => setTimeout(resolve, ${1000 * SECONDS}));
  return { long, moves: board.ply };
})()`;

export async function benchBoard(): Promise<void> {
  for (const name of ["halma-board.js", "halma-engine.js"]) {
    console.log(`${name}: ${gzipSync(readFileSync(new URL(name, EMBED))).length} bytes gzipped`);
  }
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage();
  await page.goto(`${EMBED}embed.html?controls&coordinates`);
  console.log(
    `a move on 16×16, from the call to the end of layout: ${describeDelays(await page.evaluate(TIME_MOVES))}`,
  );
  const { long, moves } = await page.evaluate<{ long: number[]; moves: number }>(WATCH_ENGINES);
  console.log(
    `tasks over 50 ms in ${SECONDS} s of level 8 with live analysis (${moves} moves): ${long.map(Math.round).join(", ") || "none"}`,
  );
  await browser.close();
}
