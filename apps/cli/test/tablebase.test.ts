import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AnalysisReport } from "@halma/analysis/reports";
import { expect, test } from "vitest";
import { halma, json, refusal, scratch, start, tournament, until } from "./halma.js";

const TINY = "8x8:size=4:camp=2-1:win=full";

async function tinyTable(): Promise<string> {
  const out = join(scratch(), "tiny.table");
  const solved = await json(`tablebase --variant ${TINY}`, ["--out", out]);
  expect(solved).toEqual({ winner: "A", plies: 13, open: 149_311, wins: 102_947, losses: 46_288, draws: 76 });
  return out;
}

test("the commands answer from a table, and it wins from the start in time", async () => {
  const table = await tinyTable();
  const { lines } = await json<AnalysisReport>(`analyse --variant ${TINY} --nodes 1`, ["--tablebase", table]);
  expect(lines).toMatchObject([{ exact: true, finish: { seat: "A", moves: 7 }, winChances: [1, 0] }]);

  const record = join(scratch(), "game.hgn");
  await halma(`play --variant ${TINY} --seat none`, ["--tablebase", table, "--out", record]);
  const { games } = await json<{ games: { moves: { mark: null; winChances: number[] }[] }[] }>("review", [
    record,
    "--tablebase",
    table,
  ]);
  expect(games[0].moves).toMatchObject(Array(13).fill({ mark: null, winChances: [1, 0] }));

  const engine = start("engine", ["--tablebase", table]);
  engine.child.stdin?.end("go nodes 1\n");
  expect((await engine.ended).stdout).toContain("score mate 7");

  const run = await tournament(`--variant ${TINY} --games 20 --engine greedy`, [
    "--engine",
    `search,nodes=1,tablebase=${table}`,
  ]);
  expect(run.summary.standings[0].name).toBe("search");
});

test("a solve that is interrupted goes on to the same table", async () => {
  const out = join(scratch(), "five.table");
  const command = ["tablebase --variant 8x8:size=5:camp=2-1:win=full --concurrency 1", ["--out", out]];
  const { child, ended } = start(...command);
  await until(() => existsSync(`${out}.lock/.halma.lock`));
  child.kill("SIGINT");
  expect([(await ended).code, existsSync(out), existsSync(`${out}.checkpoint`)]).toEqual([130, false, true]);
  expect(await json(...command)).toEqual({
    winner: "A",
    plies: 19,
    open: 3_483_499,
    wins: 2_272_927,
    losses: 1_209_230,
    draws: 1342,
  });
  expect(existsSync(`${out}.checkpoint`)).toBe(false);
});

test.each([
  ["8x8", /would need .* GB of memory/],
  ["3p:size=5:camp=1", /two players/],
  ["8x8:size=4:camp=1:move-limit=9", /no rounds/],
])("%s is refused", async (variant, reason) => {
  expect(await refusal(`tablebase --variant ${variant}`)).toMatch(reason);
});

test("a table for another game, a damaged one and somebody's own file are refused and left alone", async () => {
  const table = await tinyTable();
  const bytes = readFileSync(table);
  const other = "--variant 8x8:size=4:camp=2-1";
  expect(await refusal("analyse", other, ["--tablebase", table])).toContain(
    `is for ${TINY}, and cannot play 8x8:size=4:camp=2-1`,
  );
  expect(await refusal("tablebase", other, ["--out", table])).toContain(`is for ${TINY}`);
  for (const [content, reason] of [
    [bytes.subarray(0, 50_000), "cut short"],
    [Buffer.from(bytes).fill(7, 4096), "damaged"],
    [Buffer.from(bytes).fill(0, 4096, 8192), "damaged"],
    [Buffer.from("my notes"), "not a tablebase"],
  ] as const) {
    writeFileSync(table, content);
    expect(await refusal(`analyse --variant ${TINY}`, ["--tablebase", table])).toContain(reason);
  }
  expect(await refusal(`tablebase --variant ${TINY}`, ["--out", table])).toContain("not a tablebase");
  expect(readFileSync(table, "utf8")).toBe("my notes");
});
