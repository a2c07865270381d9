import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { clickSquares, detailsOf, EMBED, movesOf, RECORDER, test } from "./page.js";

const ENGINE_STARTS = '<halma-board id="board" variant="8x8" players="engine,human"></halma-board>';
const ENGINE = readFileSync(new URL("halma-engine.js", EMBED), "utf8");

async function expectEngineMove(page: Page, errorCodes: string[] = []): Promise<void> {
  await expect.poll(() => detailsOf(page, "move")).toMatchObject([{ seat: "A", source: "engine" }]);
  expect((await detailsOf(page, "error")).map(({ code }) => code)).toEqual(errorCodes);
}

test("the engine loads only when needed, replies from a worker, and undo returns to the person @main", async ({
  page,
  site,
}) => {
  await site.board('variant="8x8" players="human,engine:6"');
  await clickSquares(page, "b1");
  expect(site.requests).not.toContain("halma-engine.js");
  await clickSquares(page, "d3");
  await expect.poll(() => movesOf(page)).toHaveLength(2);
  expect(await page.evaluate(() => [board.undo(), board.ply][1])).toBe(0);
  await clickSquares(page, "b1", "d3");
  await expect.poll(() => movesOf(page)).toHaveLength(4);
  expect(await detailsOf(page, "error")).toEqual([]);
});

test("it works from another origin @main", async ({ page, site }) => {
  await site.open(ENGINE_STARTS, `${site.origin.replace("127.0.0.1", "localhost")}/halma-board.js`);
  await expectEngineMove(page);
});

for (const isIsolated of [true, false]) {
  test(`a search on two threads gets ${isIsolated ? "them on an isolated page" : "one on any other page"}`, async ({
    page,
    site,
  }) => {
    site.isIsolated = isIsolated;
    await site.board('variant="8x8"');
    // A second thread changes what the first one finds in the table, and so what it has counted at each depth.
    const [one, again, two] = await page.evaluate(async () => {
      const runs = [];
      for (const threads of [2, 1, 1, 2]) {
        const counts: number[] = [];
        const { lines } = await board.analyse({ nodes: 100_000, threads, onUpdate: ({ nodes }) => counts.push(nodes) });
        runs.push(JSON.stringify([lines, counts.slice(0, 5)]));
      }
      return runs.slice(1);
    });
    expect([again === one, two === one]).toEqual([true, !isIsolated]);
  });
}

test("it works from file://", async ({ page }) => {
  const file = test.info().outputPath("page.html");
  writeFileSync(
    file,
    `<!doctype html><html lang="hu"><script>${RECORDER}</script><script src="${EMBED}halma-board.js"></script>${ENGINE_STARTS}`,
  );
  await page.goto(pathToFileURL(file).href);
  await expectEngineMove(page);
});

test("the single file needs no other, and loading a script twice is harmless", async ({ page, site }) => {
  site.files.set("halma-engine.js", null);
  await site.open(`<script src="halma-board.all.js"></script>${ENGINE_STARTS}`, "halma-board.all.js");
  await expectEngineMove(page);
});

test("a missing engine is named to the page, explained to the visitor, and tried again", async ({ page, site }) => {
  site.files.set("halma-engine.js", null);
  await site.open(`<div lang="de">${ENGINE_STARTS}</div>`);
  await expect(page.getByRole("alert")).toContainText("Die Engine konnte nicht geladen werden.");
  const message = expect.stringContaining(`put halma-engine.js at ${site.origin}/halma-engine.js`);
  expect(await detailsOf(page, "error")).toEqual([{ code: "engine-missing", message }]);
  site.files.delete("halma-engine.js");
  await expect.poll(() => movesOf(page)).toHaveLength(1);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the engine starts in a worker under Trusted Types", async ({ page, site }) => {
  site.policy =
    "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html halma-board halma-engine";
  await site.board('variant="8x8" players="engine:6,human" worker-url="/halma-engine.js"');
  await expect.poll(() => movesOf(page)).toHaveLength(1);
  expect(await detailsOf(page, "error")).toEqual([]);
});

test("the iframe page takes attributes from its address, except a script to run, and fits its frame", async ({
  page,
  site,
}) => {
  site.files.set("other.js", "void 0");
  await site.open(
    '<iframe title="Halma" width="700" height="420" src="embed.html?variant=8x8&players=engine,human&coordinates&controls=0&worker-url=other.js"></iframe>',
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("status")).toContainText("Blue to move");
  await expect(frame.locator("[part=coordinates]")).toHaveCount(2);
  await expect(frame.locator("[part=controls]")).toHaveCount(0);
  expect((await frame.locator("halma-board").boundingBox())?.height).toBeLessThan(421);
  expect(site.requests).not.toContain("other.js");
});

test("under a strict policy worker-url gives a worker, and nothing is blocked", async ({ page, site }) => {
  const blocked: string[] = [];
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && blocked.push(message.text()));
  site.policy = "default-src 'self'";
  site.files.set("halma-engine.js", null).set("mine/worker.js", ENGINE);
  await site.board('variant="8x8" players="engine,human" analysis controls worker-url="mine/worker.js"');
  await expectEngineMove(page);
  await expect(page.locator("[part=analysis] p")).toHaveCount(3);
  expect([page.workers().length > 0, blocked]).toEqual([true, []]);
});

test("with no worker to be had it thinks on the main thread, and tells the host", async ({ page, site }) => {
  site.policy = "default-src 'self'";
  await site.open(ENGINE_STARTS);
  await expectEngineMove(page, ["no-worker"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(
    await page.evaluate(() => board.analyse({ movetime: 3_600_000, signal: AbortSignal.timeout(50) })),
  ).toHaveProperty("best");
});

test("a worker that never answers is given up", async ({ page, site }) => {
  site.files.set("mute.js", "void 0");
  await page.clock.install();
  await site.board('variant="8x8" players="engine,human" worker-url="mute.js"');
  await expect.poll(() => page.workers().length).toBe(1);
  await page.clock.runFor(20_000);
  await expectEngineMove(page, ["no-worker"]);
});

for (const [how, code] of [
  ["throws", "setTimeout(() => { throw new Error('crash') })"],
  ["dies in silence", "setTimeout(() => close())"],
]) {
  test(`a worker that ${how} is replaced, and the search still answers`, async ({ page, site }) => {
    await site.board('variant="8x8"');
    await page.evaluate(() => {
      const controller = new AbortController();
      const answer = board.analyse({
        movetime: 3_600_000,
        signal: controller.signal,
        onUpdate: () => Object.assign(window, { isSearching: true }),
      });
      Object.assign(window, { finish: () => [controller.abort(), answer][1] });
    });
    await page.waitForFunction("window.isSearching");
    const replacement = page.waitForEvent("worker");
    await page.workers()[0].evaluate(code);
    await replacement;
    expect(await page.evaluate("finish()")).toHaveProperty("best", expect.any(String));
    expect(await detailsOf(page, "error")).toEqual([]);
  });
}

test("an error keeps its code across the worker", async ({ page, site }) => {
  await site.board();
  expect(await page.evaluate(() => board.analyse({ nodes: -1 }).catch((error) => error.code))).toBe("bad-limit");
});

test("fifty boards share at most four workers, and none starves behind endless searches", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 64 }));
  await site.open(ENGINE_STARTS.replace("engine,", "human,") + '<halma-board variant="8x8"></halma-board>'.repeat(49));
  await page.evaluate(() => {
    for (let search = 0; search < 5; search++) board.analyse({ movetime: 3_600_000 });
    for (const each of document.querySelectorAll("halma-board")) each.players = "engine:5";
  });
  await expect.poll(async () => (await movesOf(page)).length, { timeout: 60_000 }).toBe(50);
  expect(page.workers()).toHaveLength(4);
});

test("a removed board stops all work, and goes on when it is put back", async ({ page, site }) => {
  await site.board('variant="8x8" players="engine:1,engine:1" analysis');
  await expect.poll(() => movesOf(page)).not.toEqual([]);
  const whileAway = await page.evaluate(async () => {
    const element = board;
    let heard = 0;
    element.remove();
    for (const type of ["halma-move", "halma-analysis"]) element.addEventListener(type, () => heard++);
    // Another board on the same workers gets through four moves meanwhile.
    const other = document.body.appendChild(element.cloneNode());
    for (let move = 0; move < 4; move++) await new Promise((resolve) => other.addEventListener("halma-move", resolve));
    other.remove();
    events.length = 0;
    document.body.append(element);
    return heard;
  });
  expect(whileAway).toBe(0);
  await expect.poll(() => movesOf(page)).not.toEqual([]);
});

test("a language is fetched only where it is used, from its own file or else the engine's @main", async ({
  page,
  site,
}) => {
  const scripts = () => site.requests.splice(0).filter((name) => name.startsWith("halma-"));
  await site.board('variant="8x8"');
  await expect(page.getByRole("status")).toHaveText("Red to move");
  await page.evaluate(() => board.setAttribute("lang", "de-AT"));
  await expect(page.getByRole("status")).toContainText("Rot");
  expect(scripts()).toEqual(["halma-board.js", "halma-de.js"]);
  site.files.set("halma-pl.js", null);
  await page.evaluate(() => board.setAttribute("lang", "pl"));
  await expect(page.getByRole("status")).toContainText("Czerwony");
  expect(scripts()).toEqual(["halma-pl.js", "halma-engine.js"]);
});
