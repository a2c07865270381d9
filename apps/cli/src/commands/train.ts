import { parseVariant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { refuse } from "@halma/node/failure";
import { ALL_CORES } from "@halma/node/threads";
import { type Command, defineCommand } from "../command.js";
import { CONCURRENCY_FLAG, JSON_FLAG, listFlag, SEED_FLAG, textFlag, wholeFlag } from "../flags.js";
import { printResult } from "../output.js";

const DEFAULT_POSITIONS = 500_000;
const DEFAULT_GAMES = 100;
const MAX_GAMES = 100_000;

export const trainCommand: Command = defineCommand({
  name: "train",
  describe: "Train a network for any variant",
  examples: [
    [
      "A first try; a good network takes 500,000",
      "halma train --variant 8x8:camp=3-2-1 --positions 5000 --games 10 --out small.net",
    ],
    ["The same command goes on", "halma train --variant 8x8:camp=3-2-1 --positions 8000 --games 10 --out small.net"],
  ],
  operands: { usage: "[FILE…]", describe: "files after --data are data too" },
  options: {
    variant: listFlag("A preset and options; repeat it for one network that plays several"),
    positions: wholeFlag("positions", `Of self-play, in all; by default ${DEFAULT_POSITIONS.toLocaleString("en")}`, 0),
    out: textFlag("out", "The network's file, to write or go on with"),
    from: textFlag("from", "A network's file or a preset, to start from"),
    data: listFlag("Scored positions to learn first, as halma selfplay writes them"),
    games: wholeFlag("games", `Of each match that tests a network; by default ${DEFAULT_GAMES}`, 1, MAX_GAMES),
    seed: SEED_FLAG,
    concurrency: CONCURRENCY_FLAG,
    json: JSON_FLAG,
  },
  required: ["out"],
  async handler(args, files) {
    const { out, from, seed, positions = DEFAULT_POSITIONS, games = DEFAULT_GAMES, concurrency = ALL_CORES } = args;
    if (files.length > 0 && !args.data) refuse(`${files[0]} was not expected here; scored positions follow --data`);
    const data = [...(args.data ?? []), ...files];
    const variants = args.variant?.map((text) => parseVariant(text));
    const { train } = await import("../train/training.js");
    const result = await train({ out, variants, from, data, seed, positions, games, concurrency });
    if (!result) return;
    printResult(args.json, result, () => {
      const best = result.trials.findLast(({ promoted }) => promoted);
      const kept = best
        ? `the best network, from ${plural(best.positions, "position")}`
        : "the network that it started from, since none beat that";
      return `${out} holds ${kept}. It plays ${result.variants.join(", ")}, as search,net=${out} or with --net.`;
    });
  },
});
