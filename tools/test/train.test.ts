import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize } from "node:v8";
import { Layout, NetworkEvaluator, SelfPlay } from "@halma/ai/training";
import { parseVariant } from "@halma/core";
import { Board } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { activeSeats, MAX_SEATS } from "@halma/core/rules";
import { afterAll, expect, test } from "vitest";
import { root } from "../bootstrap/processes.mjs";
import { Learner } from "../train/learner.js";
import { Sampler, type TrainingData } from "../train/samples.js";

const folder = mkdtempSync(join(tmpdir(), "halma-train-"));
afterAll(() => rmSync(folder, { recursive: true }));

function train(run: string, flags: string) {
  const args = [join(root, "tools/dist/train.js"), ...flags.split(" "), "--runs", join(folder, run)];
  return spawnSync(process.execPath, args, { encoding: "utf8" });
}

function checkpointAfter(run: string, flags: string): { positions: number } {
  expect(train(run, `8x8 --from 10x10 --generation 6 --nodes 20 ${flags}`)).toMatchObject({ status: 0 });
  return deserialize(readFileSync(join(folder, run, "8x8.checkpoint")));
}

test("training follows from its seed on any number of threads, and goes on from its checkpoint", () => {
  const first = checkpointAfter("one", "--positions 1 --threads 1");
  expect(checkpointAfter("two", "--positions 1 --threads 2")).toEqual(first);
  expect(checkpointAfter("other", "--positions 1 --threads 1 --seed 2")).not.toEqual(first);
  const resumed = checkpointAfter("one", `--positions ${first.positions + 1} --threads 1`);
  expect(resumed).toMatchObject({ generation: 2 });
  expect(resumed.positions).toBeGreaterThan(first.positions);
});

test.each([
  ["9x9", "name a network: classic"],
  ["8x8 --from nowhere", "name a network: classic"],
  ["8x8 --positions many", '--positions takes a whole number from 0 up, not "many"'],
  ["8x8 --rate 0", "--rate takes a number above 0"],
])("the trainer refuses %s", (flags, message) => {
  expect(train("refused", flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

/** A network of random weights, and a game for it to judge. */
function untrained(name: string) {
  const variant = parseVariant(name);
  const learner = new Learner(200);
  learner.randomise(new Random(3));
  const network = learner.toNetwork();
  learner.load(network);
  const game = new SelfPlay(variant, { nodes: 10, exploration: 0.1, maxRounds: 200 }).play(4);
  const data: TrainingData = { samples: [], choices: [] };
  new Sampler(variant, network, false).addGame(game, data);
  return { learner, evaluator: new NetworkEvaluator(variant, network), game, data };
}

test.each(["classic", "teams", "star:players=3"])("in %s the engine's integers give what was trained", (name) => {
  const { learner, evaluator, game, data } = untrained(name);
  const times = new Int32Array(MAX_SEATS);
  expect(data.samples).toHaveLength(game.steps.length);
  for (const [index, { position }] of game.steps.toReversed().entries()) {
    evaluator.timesToFinish(new Board(position), times);
    expect(activeSeats(position).map((seat) => times[seat] / Layout.MOVE)).toEqual(
      learner.predict(data.samples[index]).map((time) => expect.closeTo(time, 1)),
    );
  }
});

test("learning from a game lowers both errors on it", () => {
  const { learner, data } = untrained("8x8");
  const losses = Array.from({ length: 80 }, () => {
    const value = data.samples.reduce((sum, sample) => sum + learner.learnValue(sample), 0);
    const policy = data.choices.reduce((sum, choice) => sum + learner.learnPolicy(choice), 0);
    learner.step(0.003, data.samples.length);
    return { value, policy };
  });
  expect(losses[79].value).toBeLessThan(losses[0].value / 3);
  expect(losses[79].policy).toBeLessThan(losses[0].policy * 0.8);
});
