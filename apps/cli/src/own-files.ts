// No command may replace a file that it reads. This is checked for all of them, before any begins.
import { fstatSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { refuse } from "@halma/node/failure";
import { RUN_FILES } from "@halma/runner/runs";
import type { Command } from "./command.js";

const STANDARD_INPUT = 0;
/** The flags that name a game or a file that a command reads. Its operands do too. */
const GAME_FLAG = "file";
const OTHER_INPUT_FLAGS = ["openings", "config", "net", "tablebase", "from", "data"];

function statsOf(path: string): Stats | undefined {
  try {
    return path === "-" ? fstatSync(STANDARD_INPUT) : statSync(path);
  } catch {
    // Whoever reads or writes it will say what is wrong.
    return undefined;
  }
}

/** Also through a link, or by another spelling of the path. */
export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [statsOf(one), statsOf(other)];
  return a?.isFile() === true && a.dev === b?.dev && a.ino === b.ino;
}

export function checkKeepsInputs(
  command: Command,
  args: Readonly<Record<string, unknown>>,
  operands: readonly string[],
): void {
  const { out } = args;
  if (typeof out !== "string") return;
  const games = command.updatesInput ? [] : [args[GAME_FLAG], ...operands];
  const inputs = [...games, ...OTHER_INPUT_FLAGS.flatMap((name) => args[name])].filter(
    (path) => typeof path === "string",
  );
  const outputs = [out, ...RUN_FILES.map((name) => join(out, name))];
  const lost = inputs.find((input) => outputs.some((output) => isSameFile(input, output)));
  if (lost)
    refuse(`--out would replace ${lost === "-" ? "the file on standard input" : lost}, which it reads; choose another`);
}
