import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PRESET_NAMES } from "@halma/core";
import { describe, expect, test } from "vitest";
import { halma, json, refusal, scratch, textOf, tournament } from "./halma.js";

const GREEDY_PAIR = "--variant 8x8 --engine greedy --engine greedy";
const START = "4BBBB/5BBB/6BB/7B/A7/AA6/AAA5/AAAA4 A 1";

function fileWith(name: string, content: string | Buffer): string {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

test.each(PRESET_NAMES)("%s: the logged games replay to their logged places", async (variant) => {
  const { summary, games, out } = await tournament(
    `--variant ${variant} --engine greedy --engine greedy --games 48 --hgn`,
  );
  const replayed = await json<{ games: { places: number[] }[] }>("validate", [join(out, "games.hgn")]);
  expect(games.map(({ id }) => id)).toEqual([...Array(48).keys()]);
  expect(replayed.games.map(({ places }) => String(places)).sort()).toEqual(
    games.map(({ places }) => String(places)).sort(),
  );
  expect(summary.standings.map(({ name }) => name).sort()).toEqual(["greedy", "greedy-2"]);
  expect(summary.terminations.finished).toBeGreaterThan(40);
});

test("a seed gives the same games and summary at any concurrency, and another seed does not", async () => {
  const run = (rest: string) =>
    tournament("--variant 8x8 --engine search,nodes=200 --engine greedy --engine random --games 30", rest);
  const [one, three, other] = [await run("--concurrency 1"), await run("--concurrency 3"), await run("--seed 2")];
  expect([three.games, three.summary]).toEqual([one.games, one.summary]);
  expect(other.games).not.toEqual(one.games);
  expect(one.summary.standings.map(({ name }) => name)).toEqual(["search", "greedy", "random"]);
});

test("every pairing gets the same openings, none is repeated, and distinct games are counted", async () => {
  const { games, summary } = await tournament(GREEDY_PAIR, "--engine greedy --games 1800 --opening-plies 1");
  const starts = new Map(games.map(({ opening, moves }) => [opening, moves]));
  for (const { opening, moves } of games) expect(moves[0]).toBe(starts.get(opening)?.[0]);
  expect(starts.size).toBe(300);
  expect(summary.distinctGames).toBe(new Set(games.map(({ moves }) => String(moves))).size);
});

test("the number of games is rounded up aloud, and the table is plain in a pipe", async () => {
  const { stdout, stderr } = await halma("tournament --variant 3p --engine greedy --engine random --games 7 --out", [
    scratch(),
  ]);
  expect(stderr).toContain("Rounded 7 games up to 12");
  expect(stdout).toMatch(/# +Engine +Elo +95% interval +Score +Games +Finished wins +1st +2nd +3rd\n1 +greedy/);
  expect(stdout + stderr).not.toMatch(/[^\n\P{Cc}]|NaN|Infinity|± 0(\.0+)? /u);
});

test.each([
  ["8x8:home-limit=5", "home-limit"],
  ["8x8:move-limit=5", "move-limit"],
  ["8x8 --max-rounds 5", "unfinished"],
])("%s ends games by %s", async (variant, termination) => {
  const { games } = await tournament(`--variant ${variant} --engine random --engine random --games 4`);
  expect(games.map((game) => [game.termination, game.places === null])).toEqual(
    Array(4).fill([termination, termination === "unfinished"]),
  );
});

test.each(["8x8", "4p:size=10:camp=3-2-1"])("blocking does not pay in %s", async (variant) => {
  const { summary } = await tournament(`--variant ${variant} --engine greedy --engine spoiler --games 600`);
  expect(summary.unfinished).toBeGreaterThan(30);
  expect(summary.standings[0].name).toBe("greedy");
  expect(summary.warnings.join()).toContain("win=full or home-limit");
});

test("a dead game is stopped at once, and counts against the side that closed its goal", async () => {
  const closer = fileWith(
    "closer.mjs",
    'export default ({ legalMoves }) => legalMoves.find((move) => move === "j5-j6") ?? legalMoves[0];',
  );
  const openings = fileWith("openings.txt", "4AAAAAB/6AAAA/7AAA/8AA/10/9A/BB8/BBB7/BBBB6/BBBB2B3 A 40\n");
  const { summary, games } = await tournament("--variant 10x10 --engine greedy --games 2", [
    "--engine",
    `module,name=closer,path=${closer}`,
    "--openings",
    openings,
  ]);
  const closed = games.find(({ seats }) => seats[0] === "closer");
  expect(closed).toMatchObject({ moves: ["j5-j6"], places: null, termination: "unfinished", dead: true });
  expect(summary.standings.map(({ name }) => name)).toEqual(["greedy", "closer"]);
  expect(summary.warnings.join()).toContain("1 of 2 games were stopped as dead");
});

test("an SPRT stops by itself, at the same game whatever the concurrency, and stays stopped", async () => {
  const match = "--variant 8x8:win=full --engine greedy --engine spoiler --sprt 0,20";
  const [one, three] = [await tournament(match, "--concurrency 1"), await tournament(match, "--concurrency 3")];
  expect(one.summary.sprt?.verdict).toBe("H1");
  expect(three.games).toEqual(one.games);
  expect(await json("tournament", match, ["--out", one.out])).toEqual(one.summary);
  const reversed = await tournament(
    "--variant 8x8:win=full --engine spoiler --engine greedy --sprt 0,20,model=logistic",
  );
  expect(reversed.summary.sprt?.verdict).toBe("H0");
});

test("report rebuilds every output from the log alone", async () => {
  const { summary, out } = await tournament(GREEDY_PAIR, "--games 20");
  const outputs = ["report.html", "summary.csv", "summary.json"];
  const before = outputs.map((name) => textOf(out, name));
  for (const name of outputs) rmSync(join(out, name));
  expect(await json("report", [out])).toEqual(summary);
  expect(outputs.map((name) => textOf(out, name))).toEqual(before);
  expect(readdirSync(out).sort()).toEqual(["games.jsonl", "run.json", ...outputs].sort());
});

test("names stay text in the spreadsheet", async () => {
  const names = ["--engine", 'greedy,name==SUM("1")', "--engine", "greedy"];
  const { out } = await tournament("--variant 8x8 --games 8", names);
  expect(textOf(out, "summary.csv")).toContain(`\r\n"'=SUM(""1"")",8,`);
});

describe("openings from a file", () => {
  test("positions, with remarks, Windows line ends and a repeat", async () => {
    const other = "4BBBB/5BBB/6BB/7B/A7/AA1A4/AAA5/A1AA4 B 1";
    const book = fileWith("book.txt", `\ufeff# mine\r\n${START}\r\n\r\n${other}\r\n${START}\r\n`);
    const { games } = await tournament(GREEDY_PAIR, "--games 4 --openings", [book]);
    expect(games.map(({ start }) => start).sort()).toEqual([START, START, other, other].sort());
  });

  test("records, lengthened when there are too few", async () => {
    const { games } = await tournament(GREEDY_PAIR, "--games 20 --openings", [
      fileWith("book.hgn", "1. a4-a5 h5-h4 *"),
    ]);
    expect(new Set(games.map(({ moves }) => String(moves.slice(0, 2))))).toEqual(new Set(["a4-a5,h5-h4"]));
    expect(new Set(games.map(({ moves }) => String(moves.slice(0, 6)))).size).toBeGreaterThanOrEqual(10);
  });

  test("too many are refused before any is read", async () => {
    const book = fileWith("book", `${START}\n${"?\n".repeat(1_000_000)}`);
    expect(await refusal("tournament", GREEDY_PAIR, "--openings", [book])).toContain("at most 1,000,000");
  });

  test.each([
    [`${START}\n${START.replace("7B", "6B")}`, "line 2, column 16"],
    ['[Variant "10x10"] c3-d4', "game 1 is 10x10"],
    ["A-resigns", "game 1 is over"],
    ["", "no game"],
  ])("%j is refused", async (text, cause) => {
    expect(await refusal("tournament", GREEDY_PAIR, "--openings", [fileWith("book", text)])).toContain(cause);
  });
});

describe("a config file", () => {
  test("stands for the flags, as people save it, and the flags win", async () => {
    const text =
      '\ufeff{\r\n // a note\r\n "variant": "8x8", "engines": ["greedy", "greedy"], "maxRounds": 90, "games": 2,\r\n}';
    const configured = await tournament("--games 6 --config", [fileWith("run.json", Buffer.from(text, "utf16le"))]);
    const flagged = await tournament(GREEDY_PAIR, "--games 6 --max-rounds 90");
    expect(textOf(configured.out, "run.json")).toBe(textOf(flagged.out, "run.json"));
  });

  test.each([
    ['{\n"gmaes": 10}', 'line 2, column 1: there is no setting "gmaes"; did you mean games?'],
    ['{"games": -4}', "whole number"],
    ['{"games": 4, "games": 6}', "given twice"],
    ['{"json": "yes"}', "true or false"],
    ['{"games" 4}', "line 1, column 10"],
    ["[]", "JSON object"],
    ["{“games”: 4}", "straight quotes"],
  ])("%j is refused", async (text, cause) => {
    expect(await refusal("tournament", GREEDY_PAIR, "--config", [fileWith("run.json", text)])).toContain(cause);
  });

  test("that has no end, or is nested deeply, is refused", async () => {
    expect(await refusal("tournament --config /dev/zero")).toContain("at most 1 MB");
    const nested = fileWith("run.json", `{"games": ${"[".repeat(400_000)}`);
    expect(await refusal("tournament --config", [nested])).toContain("nested too deeply");
  });
});

test.each([
  ["--games 2", "name the engines"],
  ["--engine greedy", "at least two"],
  ["--engine gredy --engine random", "did you mean greedy?"],
  ["--engine search,node=5 --engine random", "did you mean nodes?"],
  ["--engine greedy --engine random --variant 3p --sprt 0,5", "two players or two teams"],
  ["--engine greedy --engine random --sprt 5,0", "lower one first"],
  ["--engine greedy --engine random --clock fast", "10+0.1"],
  ["--engine greedy --engine random --variant 8x8:players=1", "two or more players"],
])("tournament %s is refused", async (args, cause) => {
  expect(await refusal("tournament", args)).toContain(cause);
});

test("no opening leaves a win in one under win=full", async () => {
  const { games } = await tournament("--variant 8x8:win=full --engine greedy --engine greedy --games 1000");
  expect(games.filter(({ moves }) => moves.length <= 5)).toEqual([]);
});

test("engines that search on two threads keep their shared memory sound, game after game", async () => {
  const engine = "--engine search,threads=2";
  const { summary } = await tournament("--variant 8x8 --games 8 --max-rounds 18 --nodes 5000", engine, engine);
  expect(summary).toMatchObject({ games: 8, forfeits: 0 });
});
