import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatPosition, parseRecord, parseRecords } from "@halma/notation";
import { describe, expect, test } from "vitest";
import { halma, json, pathOf, refusal, scratch, textOf } from "./halma.js";

/** A misses a finish in two. */
const MISSED = '[Variant "8x8"]\n[Position "4AAAA/5AA1/6AA/4A2A/B7/BB1B4/B1B5/BBBB4 A 28"]\n\n28. e5-d6 *\n';

function fileWith(text: string): string {
  const file = join(scratch(), "games.hgn");
  writeFileSync(file, text);
  return file;
}

describe("puzzles", () => {
  test("from self-play follow from the seed, on any number of threads", async () => {
    const out = join(scratch(), "puzzles.hgn");
    const command = "puzzles --variant 8x8 --theme finish --count 2 --seed 4";
    const [one, two] = await Promise.all([
      halma(command, "--concurrency 1"),
      halma(command, "--concurrency 2", ["--out", out]),
    ]);
    expect([one.code, two.code, two.stderr]).toEqual([0, 0, `2 puzzles in ${out}: 2 finish.\n`]);
    expect(textOf(out)).toBe(one.stdout);
    for (const { game } of parseRecords(one.stdout))
      expect(game.mainLine().at(-1)?.position.places?.[game.root.position.turn]).toBe(1);
  });

  test("are found in given games, each position once", async () => {
    const { stdout } = await halma("puzzles --out - --concurrency 1 --file", [fileWith(`${MISSED}\n${MISSED}`)]);
    expect(parseRecords(stdout)).toHaveLength(1);
    expect(stdout).toMatch(/\[Theme "finish"\]\n\[Rating "\d+"\].*\{Finish in 2\.\} 28\. e5-f5 \S+ 29\. f5-h7 1-0/s);
  });

  test("never replace the games, and name a bad one", async () => {
    const file = fileWith(MISSED);
    expect(await refusal("puzzles --file", [file, "--out", file])).toContain("would replace");
    expect(await refusal("puzzles --concurrency 1 --file", [fileWith("1. a1-h8")])).toMatch(/games\.hgn.*h8/);
    expect(await refusal("puzzles --theme fork")).toContain("fork");
    expect(textOf(file)).toBe(MISSED);
  });

  test("that come with the app are many, distinct, and of every theme and number of players", () => {
    const folder = pathOf("../../web/src/pages/puzzles/collection");
    const all = readdirSync(folder).flatMap((file) => parseRecords(textOf(folder, file)));
    const positions = all.map(({ game }) => game.root.position);
    expect(new Set(positions.map((one) => one.variant.name + formatPosition(one))).size).toBe(all.length);
    expect(all.length).toBeGreaterThanOrEqual(1000);
    expect(new Set(all.map(({ tags }) => tags.get("Theme"))).size).toBe(5);
    expect(new Set(positions.map(({ variant }) => variant.players))).toEqual(new Set([2, 3, 4]));
  });
});

test("a review gives its reasons, and only once when it is run again", async () => {
  const review = ["review", "--nodes", "500", "--concurrency", "1"];
  const { games } = await json([...review, fileWith(MISSED)]);
  const text = "It misses a finish in 2 moves that nobody could stop.";
  const losses = [{ opening: 0 }, { opening: 0, contact: 0, race: 0 }];
  expect(games).toMatchObject([{ moves: [{ reason: { kind: "finish", text } }], losses }]);
  const once = (await halma([...review, fileWith(MISSED)])).stdout;
  expect(parseRecord(once).game.mainLine()[1].comments.join()).toContain(text);
  expect((await halma([...review, fileWith(once)])).stdout).toBe(once);
});
