import { existsSync, readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { createError } from "@halma/core/errors";
import { causeOf } from "../failure.js";

const MAX_FILES = 20_000;
const MAX_MEGABYTES = 256;

/** What editors, archivers, Python and halma itself leave in a folder. */
export const isClutter = (name: string): boolean =>
  /^(\.git|\.idea|\.vscode|\.DS_Store|\._.*|.*\.swp|.*~|Thumbs\.db|__MACOSX|__pycache__|halma-runs)$/.test(name);

/** The files of a bot's folder, as sorted paths from there. The reason of an error follows the word "it". */
export function filesOfBot(folder: string): string[] {
  const files: string[] = [];
  let entries = 0;
  let bytes = 0;

  function add(path: string): void {
    const stats = statSync(join(folder, path));
    bytes += stats.size;
    if (++entries > MAX_FILES) throw new Error(`it holds more than ${MAX_FILES.toLocaleString("en")} files`);
    if (bytes > MAX_MEGABYTES * 2 ** 20) throw new Error(`it holds more than ${MAX_MEGABYTES} MB`);
    if (stats.isFile()) files.push(path);
    else if (stats.isDirectory() && !existsSync(join(folder, path, "games.jsonl"))) addChildren(path);
  }

  function addChildren(path: string): void {
    for (const name of readdirSync(join(folder, path))) if (!isClutter(name)) add(posix.join(path, name));
  }

  try {
    addChildren("");
  } catch (error) {
    throw createError("bot-cannot-start", `has no usable folder at ${folder} (${causeOf(error)})`);
  }
  return files.sort();
}
