import { parseVariant } from "@halma/core";
import { refuse } from "@halma/node/failure";
import { ALL_CORES } from "@halma/node/threads";
import { readKnowledge } from "@halma/runner/engine-files";
import { formatEngine, parseEngine } from "@halma/tournament/settings";
import { type Command, defineCommand } from "../command.js";
import { CONCURRENCY_FLAG, DEFAULT_SEED, ENGINE_FILE_FLAGS, SEED_FLAG, textFlag, wholeFlag } from "../flags.js";
import { VARIANT_FLAG } from "../position-input.js";

const DEFAULT_NODES = 500;
const SEARCHES = ["search", "paranoid", "opps", "mcts"];

const DEFAULT_GAMES = 100;
const DEFAULT_EXPLORE = 10;

export const selfplayCommand: Command = defineCommand({
  name: "selfplay",
  describe: "Write an engine's own games as scored positions, to train on",
  examples: [["A small data set", "halma selfplay --variant 8x8 --games 20 --out positions.jsonl"]],
  options: {
    variant: VARIANT_FLAG,
    games: wholeFlag("games", `In all; by default ${DEFAULT_GAMES}`),
    out: textFlag("out", "The file of JSON lines, to write, resume or extend"),
    engine: textFlag("engine", "search, paranoid, opps, mcts or a UGI program, as in a tournament; by default search"),
    net: ENGINE_FILE_FLAGS.net,
    nodes: wholeFlag("nodes", `Nodes a move, unless the engine has a limit; by default ${DEFAULT_NODES}`),
    explore: wholeFlag(
      "explore",
      `The percentage of moves that are drawn by chance; by default ${DEFAULT_EXPLORE}`,
      0,
      100,
    ),
    seed: SEED_FLAG,
    concurrency: CONCURRENCY_FLAG,
  },
  required: ["out"],
  async handler(args) {
    const {
      variant = parseVariant(),
      games = DEFAULT_GAMES,
      out,
      explore = DEFAULT_EXPLORE,
      seed = DEFAULT_SEED,
      concurrency = ALL_CORES,
    } = args;
    const given = parseEngine(args.engine ?? "search", { nodes: args.nodes ?? DEFAULT_NODES });
    const searches = SEARCHES.includes(given.kind) && !given.level;
    if (given.isSandboxed) refuse("selfplay has no sandbox; it is for programs that you trust");
    if (!searches && given.kind !== "ugi")
      refuse(`${args.engine} gives no score; choose from ${SEARCHES.join(", ")} and ugi`);
    if (given.limits.clock) refuse("self-play has no clock; give nodes=, depth= or movetime=");
    if (args.net && (given.net || !searches)) refuse("--net is for an engine of ours that has no net= of its own");
    const engine = { ...given, net: given.net ?? args.net };
    readKnowledge(engine, variant);
    const text = (args.engine ?? args.net) === undefined ? undefined : formatEngine(engine);
    const settings = { variant: variant.name, engine: text, nodes: engine.limits.nodes, explore, seed };
    const { generate } = await import("../selfplay/generate.js");
    await generate({ settings, games, out, concurrency });
  },
});
