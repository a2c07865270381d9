import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../bootstrap/processes.mjs";

const PATHS = ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)];

/** The manual's texts, by path. */
export const PAGES = new Map(
  PATHS.filter((path) => path.endsWith(".md")).map((path) => [path, readFileSync(join(root, path), "utf8")]),
);

export const MANUAL = [...PAGES.values()].join("\n");

export const blocksOf = (language: string, text = MANUAL): string[] =>
  Array.from(text.matchAll(/^```(\w+)\n(.*?)^```/gms)).flatMap(([, named, code]) => (named === language ? code : []));

/** The lines of shell blocks, without their remarks. */
export const shellLinesOf = (text: string): string[] =>
  blocksOf("sh", text).flatMap((block) => block.replace(/ +#.*/g, "").trim().split("\n"));

/** Those, and the npm commands in running text. */
export const commandsOf = (text: string): string[] => [
  ...new Set([...shellLinesOf(text), ...(text.match(/(?<=`)npm [^`\n]+(?=`)/g) ?? [])]),
];
