import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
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
  const first = tune("weights 8x8 --games 4 --seed 5");
  expect(tune("weights 8x8 --games 4 --seed 5")).toEqual(first);
  expect(tune("weights 8x8 --games 4 --seed 6")).not.toEqual(first);
});

test("the win chances are fitted to the games that are played", () => {
  const [first, second] = [1, 2].map((seed) => tune(`chances 8x8:size=6:camp=3-2-1 --games 16 --seed ${seed}`));
  expect(first.spread).not.toEqual(second.spread);
  for (const spread of [...first.spread, ...second.spread]) expect(spread).toBeGreaterThan(0);
});

test("the engine's script is under 500 kB gzipped", () => {
  expect(gzipSync(readFileSync(join(root, "dist/embed/halma-engine.js"))).length).toBeLessThan(500_000);
});
