import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { calibrationNameOf, type Profile } from "@halma/ai/training";
import { parseVariant } from "@halma/core";
import { messageOf } from "@halma/core/errors";
import { fitCalibration, reliability, sampleSelfPlay } from "./calibrate.js";
import { rateLevels } from "./levels.js";
import { SPSA_CONFIGS, tuneWeights } from "./spsa.js";

/** Win chances are fitted on this many games, and checked on as many others. */
const CALIBRATION_GAMES = 300;
const LEVEL_GAMES = 100;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" }, games: { type: "string" }, write: { type: "boolean" } },
});
const [task, name] = positionals;
const seed = Number(values.seed);

const progress = (total: number) => (done: number) => done % 100 === 0 && console.error(`${name}: ${done} of ${total}`);

/** Prints a result, and with --write puts it in the engine's sources. */
function deliver(file: string, result: object, key: string = name): void {
  console.log(JSON.stringify(result));
  if (!values.write) return;
  // From tools/dist, where the bundle runs.
  const path = new URL(`../../packages/ai/src/${file}`, import.meta.url);
  writeFileSync(path, `${JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), [key]: result }, null, 2)}\n`);
}

async function weights(): Promise<void> {
  if (!Object.hasOwn(SPSA_CONFIGS, name)) throw new Error(`name a preset: ${Object.keys(SPSA_CONFIGS).join(", ")}`);
  const config = SPSA_CONFIGS[name as Profile];
  const pairs = values.games ? Math.ceil(Number(values.games) / 2) : config.pairs;
  deliver("eval/weights.json", await tuneWeights(name as Profile, { ...config, pairs }, seed, progress(pairs)));
}

async function chances(): Promise<void> {
  const games = Number(values.games ?? CALIBRATION_GAMES);
  const variant = parseVariant(name ?? "");
  const key = calibrationNameOf(variant);
  const samples = await sampleSelfPlay(variant, games, seed, progress(games));
  const calibration = fitCalibration(samples);
  deliver("analysis/calibration.json", calibration, key);
  const unseen = await sampleSelfPlay(variant, games, seed + 1, () => {});
  console.error(`${key}, on ${games} other games: promised ${reliability(unseen, calibration)}`);
}

async function levels(): Promise<void> {
  const variant = parseVariant(name ?? "");
  if (variant.players !== 2 || variant.name !== variant.preset) throw new Error("name a preset for two players");
  deliver(
    "bots/level-ratings.json",
    await rateLevels(variant, Number(values.games ?? LEVEL_GAMES), seed),
    variant.name,
  );
}

try {
  if (task !== "weights" && task !== "chances" && task !== "levels")
    throw new Error("usage: weights|chances|levels PRESET [--seed N] [--games N] [--write]");
  if (![seed, Number(values.games ?? 1) - 1].every((value) => Number.isInteger(value) && value >= 0)) {
    throw new Error("--seed and --games take whole numbers");
  }
  await { weights, chances, levels }[task]();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
