// Course bots for the tests.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathOf, scratch, textOf } from "./halma.js";

export const SHORT = "--variant 8x8 --max-rounds 2 --opening-plies 0 --time-margin 60000";
/** Each side moves once. */
export const ONE_ROUND = "--variant 8x8 --max-rounds 1 --opening-plies 0 --games 2 --engine greedy";

export function folderWith(files: Record<string, string>, folder = scratch()): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export function courseBot(name: string, fault = "", keys = ""): { dir: string; engine: string[] } {
  const dir = folderWith({ fault });
  cpSync(pathOf("bots/course.mjs"), join(dir, "bot.mjs"));
  return { dir, engine: ["--engine", `course,name=${name},${keys}dir=${dir},cmd="${process.execPath}" bot.mjs`] };
}

export const notesIn = (out: string): { game: number; name: string; ms: number[]; stderr: string }[] =>
  textOf(out, "bots.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A bot in Python that does something, and then makes a first move. */
export const python = (code: string): string => `import os, sys, time
${code}
open("output.txt", "w").write("J 1,0 3,2" if "BLACK" in open("input.txt").read() else "J 6,7 4,5")
`;

export const pythonBot = (code: string, keys = "", files: Record<string, string> = {}): string[] => [
  "--engine",
  `course,name=alice,${keys}dir=${folderWith({ "homework.py": python(code), ...files })}`,
];
