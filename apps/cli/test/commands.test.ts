import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AnalysisReport } from "@halma/analysis";
import { expect, test } from "vitest";
import { halma, json, pathOf, refusal, scratch, start } from "./halma.js";

const TWO_GAMES = pathOf("fixtures/two-games.hgn");
const AFTER_ONE_MOVE = "4BBBB/5BBB/6BB/7B/A7/AA1A4/AAA5/A1AA4 B 1";

test.each([
  [["--variant", "8x8", "--moves", "b1-d3"]],
  [["--variant", "8x8", "--position", AFTER_ONE_MOVE]],
  [["--file", TWO_GAMES, "--game", "2", "--ply", "1"]],
])("moves %j", async (args) => {
  const moves = expect.arrayContaining(["g8-e6"]);
  expect(await json("moves", args)).toEqual({ variant: "8x8", position: AFTER_ONE_MOVE, places: null, moves });
});

test("a UTF-16 record that ends in half a character is not taken for whole", async () => {
  const cut = Buffer.from("\ufeff1. c2-e4 *\n", "utf16le").subarray(0, -1);
  const file = join(scratch(), "cut.hgn");
  writeFileSync(file, cut);
  expect(await refusal("validate", [file])).toContain("\ufffd");
});

test("a diagram that moves prints can be piped back in, as UTF-16", async () => {
  const [diagram] = (await halma("moves --variant 8x8 --moves b1-d3")).stdout.split("\n\n");
  const reader = start("moves --variant 8x8 --file - --json");
  reader.child.stdin?.end(Buffer.from(`\ufeff${diagram}`, "utf16le"));
  expect(JSON.parse((await reader.ended).stdout).position).toBe(AFTER_ONE_MOVE);
});

test("a file gives its first game's last position", async () => {
  expect(await json("moves --file", [TWO_GAMES])).toMatchObject({ places: [1, 2], moves: [] });
  expect(await json("analyse --file", [TWO_GAMES])).toMatchObject({ best: null, lines: [] });
});

test("perft", async () => {
  expect(await json("perft --depth 3")).toEqual({ nodes: 85_440, ms: expect.any(Number) });
});

test("validate replays every game of every file, standard input included", async () => {
  const run = start("validate --json -", [TWO_GAMES]);
  run.child.stdin?.end("c2-e4");
  expect(JSON.parse((await run.ended).stdout).games).toMatchObject([
    { variant: "classic", plies: 1, places: null },
    { plies: 5, position: "3A/4/3B/4 B 3 A", places: [1, 2] },
    { variant: "8x8", plies: 2, places: null },
  ]);
});

test("validate names the file, the place and the cause", async () => {
  const file = join(scratch(), "bad.hgn");
  writeFileSync(file, readFileSync(TWO_GAMES, "utf8").replace("g8-e6", "g8-g7"));
  expect(await refusal("validate --json", [file])).toContain('bad.hgn: line 8, column 10, at "g8-g7": g7 is occupied');
});

test("variants lists the presets and options", async () => {
  const { presets, options } = await json<Record<string, object[]>>("variants");
  expect(presets).toContainEqual({
    name: "teams",
    board: "square",
    size: 16,
    players: 4,
    teams: true,
    camp: "4-4-3-2",
    pieces: 13,
  });
  expect(options).toEqual(Array(16).fill(expect.objectContaining({ meaning: expect.any(String) })));
});

test("analyse gives distinct legal lines, the same each time under a node limit", async () => {
  const ask = () => json<AnalysisReport>("analyze --variant 3p --nodes 3000 --lines 3");
  const [first, second, { moves }] = await Promise.all([ask(), ask(), json<{ moves: string[] }>("moves --variant 3p")]);
  const openings = first.lines.map((line) => line.moves[0]);
  expect({ ...first, ms: 0 }).toEqual({ ...second, ms: 0 });
  expect([new Set(openings).size, first.best]).toEqual([3, openings[0]]);
  expect(moves).toEqual(expect.arrayContaining(openings));
  expect(first.lines[0].winChances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
});

test.each([
  ["mvoes", "did you mean moves?"],
  ["moves --varient 8x8", "did you mean --variant?"],
  ["moves --variant 8z8", "did you mean 8x8?"],
  ["moves --variant 8x8 --variant 4p", "more than once"],
  ["moves --variant", "needs a value"],
  ["moves --moves c2-e4 n15-l13", "needs quotes"],
  ["moves --moves c2-c3", "c3 is occupied"],
  ["moves --file nowhere.hgn", "nowhere.hgn: no such file"],
  ["moves --file .", "it is a folder"],
  ["perft", "--depth is needed"],
  ["perft --depth", "--depth needs a value"],
  ["moves -x", 'there is no option "--x"; see halma moves --help'],
  ["validate -- -odd.hgn", "-odd.hgn: no such file"],
  ["moves --zzz-top 1", 'there is no option "--zzz-top"; see halma moves --help'],
  ["report", "name one run's folder"],
  ["perft --dept 2", "did you mean --depth?"],
  ["moves --variant 12x12", "8x8:size=12x12"],
  ["moves --variant 8x8,win=full", "after colons"],
  ["tournament --engine Bot.py --engine greedy", "ugi,cmd=python3 Bot.py"],
  ["perft --depth 2.5", "whole number"],
  ["analyse --nodes 0", "from 1 up"],
  ["validate", "name at least one file"],
])("halma %s is refused in one line", async (args, cause) => {
  expect(await refusal(args)).toContain(cause);
});

test.each([
  ["--variant 10x10", "contradicts --variant 10x10"],
  ["--game 3", "the file has 2 games"],
  ["--ply 6", "the game has 5 moves"],
])("a file with %s is refused", async (args, cause) => {
  expect(await refusal("moves", args, ["--file", TWO_GAMES])).toContain(cause);
});

test("as a process, a mistake gets exit code 2 and one line", async () => {
  expect(await start("mvoes").ended).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(/^halma: .+\n$/) });
});

test("Ctrl-C ends a command that never pauses", async () => {
  const run = start("perft --depth 9 --file -");
  // The pipe takes more than it can hold only once the command is running and reads it.
  await new Promise((taken) => run.child.stdin?.end(`c2-e4 {${"x ".repeat(500_000)}}`, () => taken(null)));
  run.child.kill("SIGINT");
  await run.ended;
  expect(run.child.signalCode).toBe("SIGINT");
});

test("every command's help has examples, each on one line", async () => {
  const commands = Array.from((await halma("--help")).stdout.matchAll(/^ {2}halma (\w+)/gm), ([, name]) => name);
  expect(commands).toContain("tournament");
  const helps = await Promise.all(commands.map((command) => halma(command, "--help")));
  for (const [index, { stdout }] of helps.entries())
    expect(stdout).toMatch(new RegExp(`Examples:(\\n  # .+\\n  halma ${commands[index]}.*)+\\n$`));
  expect((await halma("help", commands[0])).stdout).toBe(helps[0].stdout);
});
