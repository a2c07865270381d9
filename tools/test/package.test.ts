import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../bootstrap/processes.mjs";

const ENTRIES = ["core", "notation", "ai", "analysis", "board", "tournament"];

const node = (code: string) =>
  execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: root, encoding: "utf8" });

test("every entry imports in Node, and its exports change only on purpose and are in the manual", () => {
  const listing = [...ENTRIES, "run"].map(
    (name) => `console.log("${name}:", ...Object.keys(await import("halma/${name}")));`,
  );
  const exported = node(listing.join(""));
  expect(exported).toMatchSnapshot();
  const page = readFileSync(join(root, "docs/library.md"), "utf8");
  expect(exported.match(/(?<= )\w+/g)?.filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(page))).toEqual([]);
});

const specifiersIn = (file: string): string[] =>
  Array.from(readFileSync(file, "utf8").matchAll(/(?:^import |\bfrom |\bimport\()"([^"\s]+)"/gm), ([, name]) => name);

const isDependency = (specifier: string): boolean => /^(lit|comlink)(\/|$)/.test(specifier);

test("the library imports nothing but its own files and the package's dependencies", () => {
  const folder = join(root, "dist/lib");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".js"));
  const specifiers = files.flatMap((name) => specifiersIn(join(folder, name)));
  expect(specifiers).toContain("lit");
  expect(specifiers.filter((specifier) => !specifier.startsWith(".") && !isDependency(specifier))).toEqual([]);
});

test("the command starts without the large libraries that draw reports", () => {
  const loaded = new Set([join(root, "dist/cli/halma.js")]);
  for (const file of loaded)
    for (const [, name] of readFileSync(file, "utf8").matchAll(/^import .*"(\.\/\S+\.js)";$/gm))
      loaded.add(join(dirname(file), name));
  expect(loaded.size).toBeGreaterThan(3);
  expect([...loaded].filter((file) => readFileSync(file, "utf8").includes("parseHTML"))).toEqual([]);
});

test("the published types lead to no file that is missing, and to no package that users do not have", () => {
  const reached = new Set(ENTRIES.map((name) => join(root, `dist/types/${name}/src/index.d.ts`)));
  for (const file of reached.add(join(root, "dist/types/run.d.ts"))) {
    for (const specifier of specifiersIn(file).filter((name) => !isDependency(name))) {
      expect(specifier, file).toMatch(/^\./);
      reached.add(join(dirname(file), specifier.replace(/\.js$/, ".d.ts")));
    }
  }
  expect(reached.size).toBeGreaterThan(30);
});

test("a caller without types is told what was needed", () => {
  const slips = {
    'startPosition("8x8")': "a variant",
    'parsePosition(formatPosition(start), "8x8")': "a variant",
    'createPosition(variant, { pieces: [["a1"], ["h8"]] })': "a square",
    'pieceAt(start, "a1")': "a square",
    "goalOf(variant)": "a seat",
    'play(start, "b1-d3")': "a move",
    'new Game(start).play("b1-d3")': "a move",
    'sameMove("a1-c3", "b1-d3")': "a move",
    'formatMove("b1-d3")': "a move",
    'renderSvg(start, { lastMove: "b1-d3" })': "a move",
    'parseMove("b1-d3")': "a position",
    "legalMoves(variant)": "a position",
    'analyse("8x8")': "a position",
    "review(new Game(start))": "a line of moves",
    "formatRecord(new Game(start))": "a record",
    "formatRecord({ game: new Game(start), tags: {} })": "a Map of tags",
    "parseRecord(new Uint8Array())": "a string",
  };
  const answers =
    node(`for (const name of ["core", "notation", "ai"]) Object.assign(globalThis, await import("halma/" + name));
    const variant = parseVariant("8x8"), start = startPosition(variant);
    for (const slip of ${JSON.stringify(Object.keys(slips))}) {
      try { await eval(slip); } catch ({ code, message }) { console.log(code, message.split(/,| is /)[0]); }
    }`);
  expect(answers.trim().split("\n")).toEqual(Object.values(slips).map((needed) => `bad-argument ${needed}`));
});
