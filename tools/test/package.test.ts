import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../bootstrap/processes.mjs";

const node = (code: string) =>
  execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: root, encoding: "utf8" });

test("every entry imports in Node, and its exports change only on purpose and are in the manual", () => {
  const entries = ["core", "notation", "ai", "analysis", "board", "tournament"];
  const listing = entries.map((name) => `console.log("${name}:", ...Object.keys(await import("halma/${name}")));`);
  const exported = node(listing.join(""));
  expect(exported).toMatchSnapshot();
  const page = readFileSync(join(root, "docs/library.md"), "utf8");
  expect(exported.match(/(?<= )\w+/g)?.filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(page))).toEqual([]);
});

test("no workspace name is left in the library or its declarations", () => {
  const files = ["dist/lib", "dist/types"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((name) => join(root, folder, name)),
  );
  const sources = files.filter((file) => /\.[jt]s$/.test(file));
  expect(sources.length).toBeGreaterThan(12);
  expect(sources.filter((file) => /"(@halma\/|#worker-source)/.test(readFileSync(file, "utf8")))).toEqual([]);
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
