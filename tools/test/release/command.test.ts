// What users of the releases rely on. The files in fixtures/ are never regenerated: 35f5bf2 wrote positions.jsonl,
// training.json and backup.hgn, and 31a106c the others.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { formatRecord, parseRecords } from "@halma/notation";
import { expect, test } from "vitest";
import { gamesIn, halma, json, scratch, textOf } from "../../../apps/cli/test/halma.js";
import { root } from "../../bootstrap/processes.mjs";
import { FIXTURES, fixture } from "./fixtures.js";

type Lists = Record<string, string>;

/** Every field of a JSON value, as its path and its type. */
function fieldsOf(value: unknown, path = ""): string[] {
  if (value === null) return [];
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  const stepTo = (key: string) => (Array.isArray(value) ? "[]" : `.${key}`);
  const fields = Object.entries(value).flatMap(([key, part]) => [
    path + stepTo(key),
    ...fieldsOf(part, path + stepTo(key)),
  ]);
  return [...new Set(fields)];
}

const expectFields = (now: unknown, released: unknown) =>
  expect(fieldsOf(now)).toEqual(expect.arrayContaining(fieldsOf(released)));

test.each(Object.entries(fixture<Record<string, unknown>>("outputs.json")))(
  "halma %s --json has its fields",
  async (line, released) => {
    const words = line.split(" ").map((word) => (word === "games.hgn" ? join(FIXTURES, word) : word));
    expectFields(await json(words), released);
  },
);

test("records are read whole", () => {
  for (const text of [textOf(FIXTURES, "games.hgn"), textOf(FIXTURES, "match/games.hgn")]) {
    expect(parseRecords(text).map(formatRecord).join("\n").trim()).toBe(text.trim());
  }
});

/** Intervals and p-values may become more exact, and the engine that measures margins may improve. */
const ESTIMATES = /^(low|high|los|fairness|margin|notable|.*[eE]lo(Low|High))$/;
const withoutEstimates = (text: string) => JSON.parse(text, (key, value) => (ESTIMATES.test(key) ? undefined : value));

const RUNS = fixture<Lists>("runs.json");

test.each(Object.entries(RUNS))("the folder of the run %s opens whole, and goes on", async (name, line) => {
  const copy = scratch();
  cpSync(FIXTURES, copy, { recursive: true });
  const [out, stored] = [join(copy, name), join(FIXTURES, name)];
  const summary = await json("report", [out]);
  expectFields(summary, JSON.parse(textOf(stored, "summary.json")));
  const { warnings, ...figures } = withoutEstimates(textOf(stored, "summary.json"));
  expect(summary).toMatchObject({ ...figures, warnings: expect.arrayContaining(warnings) });
  for (const sheet of ["summary.csv", "games.csv"]) {
    const columnsIn = (folder: string) => textOf(folder, sheet).split("\r\n")[0].split(",");
    expect(columnsIn(out)).toEqual(expect.arrayContaining(columnsIn(stored)));
  }

  const more = line.replace(/--games \d+/, "--games 12").split(" ");
  process.chdir(copy);
  const { code, stderr } = await halma(more, ["--out", name]).finally(() => process.chdir(root));
  expect(code, stderr).toBe(0);
  expect(gamesIn(out)).toEqual(expect.arrayContaining(gamesIn(stored)));
  expect(gamesIn(out).length > gamesIn(stored).length).toBe(line.includes("--games"));
  expectFields(gamesIn(out), gamesIn(stored));
});

test("a study that was begun with the release's default engine goes on without naming it", async () => {
  const out = scratch();
  const study = (...flags: string[]) => halma("stats --variant 8x8:size=6:camp=2-1", ...flags, ["--out", out]);
  await study("--games 1 --engine search,nodes=300");
  const { code, stdout, stderr } = await study("--games 2");
  expect(code, stderr).toBe(0);
  expect(stdout).toContain("2 games by search,nodes=300");
  expect((await study("--games 2 --nodes 50")).stderr).toContain("give the same settings");
});

test("a file of positions goes on, and tells the new engine's lines from the old", async () => {
  const out = join(scratch(), "positions.jsonl");
  cpSync(join(FIXTURES, "positions.jsonl"), out);
  const extend = (games: number) =>
    halma("selfplay --variant 8x8:size=6:camp=2-1 --nodes 50 --concurrency 1", ["--games", `${games}`, "--out", out]);
  expect(await extend(3)).toMatchObject({ code: 0, stderr: expect.stringContaining("another build") });
  expect(await extend(4)).toMatchObject({ code: 0, stderr: expect.not.stringContaining("another build") });
  const [, added] = textOf(out).split(textOf(FIXTURES, "positions.jsonl"));
  expect(added).toMatch(/^(\{"game":[23],.*"build":.*\n)+$/);
});
