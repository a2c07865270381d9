import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { MINED_THEMES } from "@halma/ai/puzzles";
import { parseVariant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import { replaceFile } from "@halma/node/files";
import { ALL_CORES, withThreads } from "@halma/node/threads";
import { SingleBar } from "cli-progress";
import { type Command, catchInterrupt, defineCommand } from "../command.js";
import { CONCURRENCY_FLAG, choiceFlag, DEFAULT_SEED, outFlag, SEED_FLAG, textFlag, wholeFlag } from "../flags.js";
import { print, printNotice } from "../output.js";
import { VARIANT_FLAG } from "../position-input.js";
import { Collection, type MiningPool, mineFile, mineSelfPlay } from "../puzzles/mine.js";

const DEFAULT_COUNT = 20;
const MAX_COUNT = 10_000;

/** Found out before the search, so that no search is wasted. */
function checkWritable(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  accessSync(dirname(path), constants.W_OK);
}

/** What an unfinished search has found goes beside an older file, and not in its place. */
function freePathBeside(path: string): string {
  let free = path;
  for (let number = 2; existsSync(free); number++) free = path.replace(/(\.\w+)?$/, `-${number}$&`);
  return free;
}

async function write(collection: Collection, out: string | undefined): Promise<void> {
  const text = collection.puzzles.map(({ record }) => record).join("\n");
  if (out === undefined) print(text.trimEnd());
  else await attributeTo(out, () => replaceFile(out, text));
  const themes = MINED_THEMES.flatMap((theme) =>
    collection.countOf(theme) ? `${collection.countOf(theme)} ${theme}` : [],
  );
  printNotice(`${plural(collection.size, "puzzle")}${out ? ` in ${out}` : ""}: ${themes.join(", ")}.`);
}

export const puzzlesCommand: Command = defineCommand({
  name: "puzzles",
  describe: "Find puzzles by self-play, or in given games",
  examples: [
    ["Ten on a small board", "halma puzzles --variant 8x8 --count 10 --out puzzles.hgn"],
    ["From your own games", "halma puzzles --file game.hgn"],
  ],
  options: {
    variant: VARIANT_FLAG,
    file: textFlag("file", "Records to look in, in place of self-play; - is standard input"),
    count: wholeFlag("count", `How many; by default ${DEFAULT_COUNT}, or all that the file has`, 1, MAX_COUNT),
    theme: choiceFlag("theme", `Only one of ${MINED_THEMES.join(", ")}`, MINED_THEMES),
    seed: SEED_FLAG,
    out: outFlag("The file for the puzzles; by default standard output"),
    concurrency: CONCURRENCY_FLAG,
  },
  async handler({ variant, file, count: wanted, theme, seed = DEFAULT_SEED, out, concurrency = ALL_CORES }) {
    if (out !== undefined) await attributeTo(out, () => checkWritable(out));
    const isSelfPlay = file === undefined;
    const collection = new Collection(
      theme ? [theme] : MINED_THEMES,
      wanted ?? (isSelfPlay ? DEFAULT_COUNT : MAX_COUNT),
    );
    const format = isSelfPlay ? "{bar} {value} of {total} puzzles" : "Puzzles: {value}";
    const bar = new SingleBar({ format, clearOnComplete: true, linewrap: null });
    const signal = catchInterrupt();
    const mine = (pool: MiningPool): Promise<void> => {
      const mining = { pool, collection, seed, onProgress: () => bar.update(collection.size) };
      return isSelfPlay ? mineSelfPlay(mining, variant ?? parseVariant()) : mineFile(mining, file, variant);
    };
    bar.start(collection.capacity, 0);
    let isWhole = false;
    try {
      await withThreads("puzzles-thread.js", concurrency, mine, signal);
      isWhole = !signal.aborted && (!isSelfPlay || collection.size === collection.capacity);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      bar.stop();
      // What was found is kept, whatever ended the search.
      if (collection.size > 0) await write(collection, out && !isWhole ? freePathBeside(out) : out);
    }
    if (signal.aborted) printNotice("Interrupted.");
    else if (isSelfPlay && collection.size < collection.capacity)
      refuse(`self-play gave only ${plural(collection.size, "puzzle")}; try another variant or theme`);
    else if (collection.size === 0) printNotice("These games hold no puzzle with one clear answer.");
  },
});
