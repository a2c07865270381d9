import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../bootstrap/processes.mjs";

const tune = (args: string) =>
  JSON.parse(
    execFileSync(process.execPath, [join(root, "tools/dist/tune.js"), ...args.split(" ")], {
      encoding: "utf8",
      stdio: "pipe",
    }),
  );

test("the tuner's weights follow from its seed", () => {
  const first = tune("weights 8x8 --games 6 --seed 5");
  expect(tune("weights 8x8 --games 6 --seed 5")).toEqual(first);
  expect(tune("weights 8x8 --games 6 --seed 6")).not.toEqual(first);
});

test("calibration finds that a move is worth a few steps", () => {
  const { unit } = tune("chances 8x8 --games 12");
  expect((unit[0] + unit[1]) / 2).toBeGreaterThan(100);
  expect((unit[0] + unit[1]) / 2).toBeLessThan(5000);
});
