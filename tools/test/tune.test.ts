import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { root } from "../bootstrap/processes.mjs";
import { Ridge } from "../tune/ridge.js";

const tune = (args: string) =>
  JSON.parse(
    execFileSync(process.execPath, [join(root, "tools/dist/tune.js"), ...args.split(" ")], {
      encoding: "utf8",
      stdio: "pipe",
    }),
  );

test("the tuner's weights follow from its seed", () => {
  const first = tune("weights 8x8 --games 4 --seed 5");
  expect(tune("weights 8x8 --games 4 --seed 5")).toEqual(first);
  expect(tune("weights 8x8 --games 4 --seed 6")).not.toEqual(first);
});

test("the trainer's model follows from its seed", () => {
  const { values } = tune("model 8x8 --games 5 --seed 5");
  expect(tune("model 8x8 --games 5 --seed 5").values).toEqual(values);
  expect(tune("model 8x8 --games 5 --seed 6").values).not.toEqual(values);
});

test("calibration finds that a move is worth a few steps", () => {
  const { unit } = tune("chances 8x8:size=7 --games 12");
  expect((unit[0] + unit[1]) / 2).toBeGreaterThan(100);
  expect((unit[0] + unit[1]) / 2).toBeLessThan(5000);
});

test("least squares finds the weights behind its rows, less the pull towards zero", () => {
  const ridge = new Ridge(3);
  for (const [row, target] of [
    [[1, 1, 0], 5],
    [[1, -1, 0], -1],
    [[0, 0, 2], 8],
  ] as const) {
    for (const [column, value] of row.entries()) ridge.add(column, value);
    ridge.endRow(target);
  }
  expect([...ridge.solve(1e-9)]).toEqual([2, 3, 4].map((value) => expect.closeTo(value)));
  expect([...ridge.solve(2)]).toEqual([1, 1.5, 8 / 3].map((value) => expect.closeTo(value)));
});

test("the models are under 200 kB gzipped", () => {
  expect(gzipSync(readFileSync(join(root, "packages/ai/src/eval/models.json"))).length).toBeLessThan(200_000);
});
