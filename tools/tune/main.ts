import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Profile } from "@halma/ai/training";
import { parseVariant } from "@halma/core";
import { messageOf } from "@halma/core/errors";
import { fitCalibration, reliability, sampleSelfPlay } from "./calibrate.js";
import { SPSA_CONFIGS, tuneWeights } from "./spsa.js";
import { TRAIN_CONFIGS, trainModel } from "./train.js";

const CALIBRATION_GAMES: Readonly<Record<string, number>> = {
  classic: 140,
  "10x10": 240,
  "8x8": 400,
  "4p": 80,
  teams: 80,
  star: 300,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" }, games: { type: "string" }, write: { type: "boolean" } },
});
const [task, name] = positionals;
const seed = Number(values.seed);

const progress = (total: number) => (done: number) => done % 100 === 0 && console.error(`${name}: ${done} of ${total}`);

/** Prints a result, and with --write puts it in the engine's sources. */
function deliver(file: string, result: object): void {
  console.log(JSON.stringify(result));
  if (!values.write) return;
  // From tools/dist, where the bundle runs.
  const path = new URL(`../../packages/ai/src/${file}`, import.meta.url);
  writeFileSync(path, `${JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), [name]: result }, null, 2)}\n`);
}

async function weights(): Promise<void> {
  if (!Object.hasOwn(SPSA_CONFIGS, name)) throw new Error(`name a preset: ${Object.keys(SPSA_CONFIGS).join(", ")}`);
  const config = SPSA_CONFIGS[name as Profile];
  const pairs = values.games ? Math.ceil(Number(values.games) / 2) : config.pairs;
  deliver("eval/weights.json", await tuneWeights(name as Profile, { ...config, pairs }, seed, progress(pairs)));
}

function model(): void {
  if (!Object.hasOwn(TRAIN_CONFIGS, name)) throw new Error(`name a preset: ${Object.keys(TRAIN_CONFIGS).join(", ")}`);
  const defaults = TRAIN_CONFIGS[name as Profile];
  const config = {
    ...defaults,
    games: Math.ceil(Number(values.games ?? defaults.games * defaults.generations) / defaults.generations),
  };
  const report = (done: number): void => console.error(`${name}: generation ${done} of ${defaults.generations}`);
  deliver("eval/models.json", trainModel(name as Profile, config, seed, report));
}

async function chances(): Promise<void> {
  if (!Object.hasOwn(CALIBRATION_GAMES, name))
    throw new Error(`name a preset: ${Object.keys(CALIBRATION_GAMES).join(", ")}`);
  const games = Number(values.games ?? CALIBRATION_GAMES[name]);
  const variant = parseVariant(name);
  const calibration = fitCalibration(await sampleSelfPlay(variant, games, seed, progress(games)));
  deliver("analysis/calibration.json", calibration);
  const unseen = await sampleSelfPlay(variant, Math.ceil(games / 2), seed + 1, () => {});
  console.error(`${name}, on ${Math.ceil(games / 2)} other games: promised ${reliability(unseen, calibration)}`);
}

try {
  if (task !== "weights" && task !== "model" && task !== "chances")
    throw new Error("usage: weights|model|chances PRESET [--seed N] [--games N] [--write]");
  if (![seed, Number(values.games ?? 1) - 1].every((value) => Number.isInteger(value) && value >= 0)) {
    throw new Error("--seed and --games take whole numbers");
  }
  await { weights, model, chances }[task]();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
