import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type StoredNetwork, TRAINED_VARIANTS } from "@halma/ai/training";
import { messageOf } from "@halma/core/errors";
import { Training } from "./training.js";

const GENERATIONS_PER_SAVE = 10;

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      positions: { type: "string", default: "0" },
      nodes: { type: "string", default: "80" },
      rate: { type: "string", default: "0.002" },
      seed: { type: "string", default: "1" },
      runs: { type: "string", default: join("halma-runs", "networks") },
      write: { type: "boolean" },
    },
  });
  const [name] = positionals;
  const [positions, nodes, rate, seed] = [values.positions, values.nodes, values.rate, values.seed].map(Number);
  if (!Object.hasOwn(TRAINED_VARIANTS, name))
    throw new Error(`name a network: ${Object.keys(TRAINED_VARIANTS).join(", ")}`);
  if (!(positions >= 0 && nodes >= 1 && rate > 0 && Number.isInteger(seed))) {
    throw new Error("--positions, --nodes, --rate and --seed take positive numbers");
  }
  const training = new Training(name, join(values.runs, `${name}.checkpoint`), { nodes, rate, seed });
  for (let generation = 1; training.positions < positions; generation++) {
    const { value, policy } = training.runGeneration();
    if (generation % GENERATIONS_PER_SAVE !== 0 && training.positions < positions) continue;
    training.save();
    console.error(
      `${name}: ${training.positions} positions, error ${value.toFixed(3)} moves, policy loss ${policy.toFixed(3)}`,
    );
  }
  if (!values.write) return;
  const { pace, bytes, head } = training.network;
  const stored: StoredNetwork = { pace, bytes: Buffer.from(bytes.buffer).toString("base64"), head: [...head] };
  // From tools/dist, where the bundle runs.
  const path = new URL("../../packages/ai/src/network/networks.json", import.meta.url);
  writeFileSync(path, `${JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), [name]: stored })}\n`);
}

try {
  main();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
