// A term's work: submissions as they are handed in, test positions, withdrawals and a large class.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseVariant, startPosition } from "@halma/core";
import { formatCourseFile } from "@halma/notation/reading";
import type { TournamentSummary } from "@halma/tournament";
import { describe, expect, test } from "vitest";
import { findOnPath } from "../../../tools/bootstrap/processes.mjs";
import { courseBot, folderWith, notesIn, ONE_ROUND, python, pythonBot } from "./course.js";
import { gamesIn, halma, json, pathOf, refusal, scratch, textOf, tournament } from "./halma.js";

const named = (names: readonly string[], kind = "greedy"): string[] =>
  names.flatMap((name) => ["--engine", `${kind},name=${name}`]);
const namesIn = ({ standings }: TournamentSummary): string[] => standings.map(({ name }) => name).sort();

describe.runIf(findOnPath(["bwrap"]) && findOnPath(["python3"]))("a submission", () => {
  test("runs under any name of its one file or its folder, and one line overrides how", async () => {
    const submissions = scratch();
    folderWith({ "my agent.py": python(""), "notes.txt": "" }, join(submissions, "tab\tbed"));
    const carol = folderWith({ "a.py": python(""), "b.py": "" }, join(submissions, "carol"));
    const override = ["--engine", `course,dir=${carol}/,cmd=python3 a.py`];
    const { summary } = await tournament(ONE_ROUND, override, "--submissions", [submissions]);
    expect([namesIn(summary), summary.forfeits]).toEqual([["carol", "greedy", "tab bed"], 0]);
  });

  test("is calibrated once, starts without the playdata.txt that was handed in, and never reads that no time is left", async () => {
    const files = { "calibrate3.py": 'open("calibration.txt", "a").write("fast")', "playdata.txt": "book" };
    const code =
      'print(open("calibration.txt").read(), os.path.exists("playdata.txt"), open("input.txt").read().split()[2], file=sys.stderr)';
    const { out } = await tournament(ONE_ROUND, "--time-margin 60000", pythonBot(code, "clock=0.001,", files));
    expect(notesIn(out).map(({ stderr }) => stderr)).toEqual(["fast False 0.001\n", "fast False 0.001\n"]);
  });

  test.runIf(findOnPath(["g++"]))("named homework11.cpp is built as C++11", async () => {
    const source = '#include <cstdio>\nint main() { std::fprintf(stderr, "%ld", __cplusplus); }';
    const { out } = await tournament(ONE_ROUND, ["--engine", `course,dir=${folderWith({ "homework11.cpp": source })}`]);
    expect(notesIn(out)[0].stderr).toBe("201103");
  });

  test("fails the check for a fault late in the game, or for an output that the course would refuse", async () => {
    const bots = [
      ...courseBot("late", "late").engine,
      ...pythonBot('open("output.txt", "w").write("b1-d3"); sys.exit()'),
    ];
    const { stdout } = await halma("tournament --variant 8x8 --max-rounds 10 --check --json --concurrency 2", bots);
    expect(JSON.parse(stdout).engines).toMatchObject([
      { ok: false, reason: expect.stringContaining("at its move 8") },
      { ok: false, reason: expect.stringContaining('wrote "b1-d3"') },
    ]);
  });

  test("is given the organiser's positions, each with its own time", async () => {
    const start = startPosition(parseVariant("8x8"));
    const cases = folderWith({
      "input2.txt": formatCourseFile(start, 60).replace("GAME", "SINGLE").replaceAll("\n", "\r\n"),
      "input10.txt": formatCourseFile({ ...start, turn: 1 }, 0.2),
    });
    const bot = pythonBot('while "0.200" in open("input.txt").read(): pass');
    const { code, stdout } = await halma(
      "tournament --variant 8x8 --max-rounds 1 --time-margin 0 --check --json",
      bot,
      ["--cases", cases],
    );
    expect([code, JSON.parse(stdout).engines[0].cases]).toEqual([
      2,
      [
        { file: "input2.txt", ok: true, reason: null },
        { file: "input10.txt", ok: false, reason: "gave no move within 200 ms of CPU time" },
      ],
    ]);
  });

  test("that was left out is checked again only when it has changed, and the page names no folder", async () => {
    const dir = folderWith({ "homework.py": "raise Exception(__file__ + ' is secret')" });
    const args = [ONE_ROUND, "--engine random --skip-broken", ["--engine", `course,name=alice,dir=${dir}`]];
    const { out } = await tournament(...args);
    expect(textOf(out, "report.html")).not.toMatch(/is secret|halma test/);
    expect((await halma("tournament", ...args, ["--out", out])).stderr).not.toContain("Checking");
    folderWith({ "homework.py": python("") }, dir);
    expect(namesIn(await json("tournament", ...args, ["--out", out]))).toContain("alice");
  });
});

test("a bot is known by the files that it imports too", async () => {
  const files = {
    "bot.mjs": 'export { default } from "./pick.mjs"',
    "pick.mjs": "export default (turn) => turn.legalMoves[0]",
  };
  const dir = folderWith(files);
  const bot = ["--engine", `module,path=${join(dir, "bot.mjs")}`];
  const { out } = await tournament(ONE_ROUND, bot);
  folderWith({ "pick.mjs": "export default (turn) => turn.legalMoves[1]" }, dir);
  expect(await refusal("tournament", ONE_ROUND, bot, ["--out", out])).toContain("pick.mjs has changed");
});

test.each(["8x8", "3p"])(
  "in %s a withdrawn engine's games stay in the log and count for nothing, and it may come back",
  async (variant) => {
    const flags = `--variant ${variant} --max-rounds 4 --games 2`;
    const everyone = named(["ann", "bob", "cy", "di", "ed", "flo"], "random");
    const { out, games } = await tournament(flags, everyone);
    const again = ["tournament", flags, everyone, ["--out", out]] as const;
    const summary = await json<TournamentSummary>(...again, "--withdraw bob");
    const counted = games.filter(({ seats }) => !seats.includes("bob")).length;
    expect([namesIn(summary).includes("bob"), summary.games, gamesIn(out)]).toEqual([false, counted, games]);
    expect(textOf(out, "summary.csv")).toMatch(/\nbob,0,.*was withdrawn/);
    expect([await json(...again), await json(...again, "--withdraw bob"), await json("report", [out])]).toEqual([
      summary,
      summary,
      summary,
    ]);
    expect(await json(...again, "--resubmit bob")).toMatchObject({ games: games.length, withdrawn: [] });
    expect(await refusal(...again, "--withdraw bobb")).toContain("did you mean");
  },
);

test("a class of 200 is one run, in which all meet equally many, and which a late entry joins", async () => {
  const flags = "--variant 8x8:size=5:camp=2-1 --max-rounds 2 --rivals 6";
  const field = named(
    Array.from({ length: 200 }, (_, index) => `s${index}`),
    "random",
  );
  const { summary, out } = await tournament(flags, field);
  expect([summary.schedule, new Set(summary.standings.map(({ games }) => games))]).toEqual(["sampled", new Set([12])]);
  const later = await json<TournamentSummary>("tournament", flags, field, "--engine greedy --withdraw s7", [
    "--out",
    out,
  ]);
  expect([gamesIn(out).length - summary.games, later.standings.length]).toEqual([12, 200]);
  expect(await refusal("tournament --check", named(Array(501).fill("a")))).toContain("at most 500");
});

test("an engine that has not played yet has no grade, and comes last", async () => {
  const { out, games } = await tournament("--variant 8x8 --max-rounds 4 --games 1", named(["a", "b", "c"]));
  writeFileSync(join(out, "games.jsonl"), `${JSON.stringify(games[0])}\n`);
  await halma("report", [out]);
  const [header, ...rows] = textOf(out, "summary.csv").trim().split(/\r?\n/);
  expect(header).toMatch(/name,games,score,elo,/);
  expect(rows[2]).toMatch(/^c,0,,,,,0,.*",,0,0,0,/);
});

test("a result that cannot be written keeps back no other", async () => {
  const { out } = await tournament(ONE_ROUND, "--engine random");
  const page = textOf(out, "report.html");
  rmSync(join(out, "summary.csv"));
  mkdirSync(join(out, "summary.csv"));
  const { code, stderr } = await halma("tournament", ONE_ROUND.replace("games 2", "games 4"), "--engine random", [
    "--out",
    out,
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("summary.csv")]);
  expect(textOf(out, "report.html")).not.toBe(page);
});

test.each(["8x8", "star", "teams", "3p"])(
  "in %s a bot that never leaves ranks below one that runs",
  async (variant) => {
    const stayer =
      'export default ({ legalMoves, goal }) => legalMoves.toSorted((a, b) => gain(a, goal) - gain(b, goal))[0];\nconst far = (s, [g]) => Math.hypot(s.charCodeAt(0) - g.charCodeAt(0), s.slice(1) - g.slice(1));\nconst gain = (m, goal) => m === "pass" ? 0 : far(m.split("-")[0], goal) - far(m.split("-").at(-1), goal);';
    const bots = [pathOf("../../../docs/examples/bot.mjs"), join(folderWith({ "stayer.mjs": stayer }), "stayer.mjs")];
    const { summary } = await tournament(
      `--variant ${variant} --games 2 --max-rounds 90`,
      ...bots.map((path) => ["--engine", `module,path=${path}`]),
    );
    expect(summary.crosstable[0]).toMatchObject({ name: "bot", score: 1 });
  },
);
