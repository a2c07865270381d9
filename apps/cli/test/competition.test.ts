import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { TournamentSummary } from "@halma/tournament";
import { describe, expect, test } from "vitest";
import { digestBotFiles } from "../../../packages/runner/src/bots/bot-files.js";
import { findOnPath } from "../../../tools/bootstrap/processes.mjs";
import { courseBot, folderWith, notesIn, SHORT } from "./course.js";
import { gamesIn, halma, isRunning, json, refusal, scratch, start, textOf, tournament, until } from "./halma.js";

describe("a course bot", () => {
  test("has a private folder for each game, a running clock, and its times and standard error kept", async () => {
    const { dir, engine } = courseBot("alice", "", "clock=100,");
    const { summary, out } = await tournament(SHORT, "--games 2 --concurrency 2", engine, engine);
    expect([summary.games, summary.forfeits]).toEqual([2, 0]);
    expect(readdirSync(dir).sort()).toEqual(["bot.mjs", "fault"]);
    expect(notesIn(out)).toHaveLength(4);
    for (const { ms, stderr } of notesIn(out)) {
      expect(ms).toHaveLength(2);
      expect(stderr).toMatch(/^move 1 with 100\.000\nmove 2 with \d\d\.\d+\n$/);
    }
  });

  test("has only so much of its standard error kept", async () => {
    const { out } = await tournament(SHORT, "--games 2 --engine greedy", courseBot("alice", "chatter").engine);
    expect(notesIn(out).map(({ stderr }) => stderr.length)).toEqual([8000, 8000]);
  });

  test("loses on time when its clock runs out", async () => {
    const flags = "--variant 8x8 --games 2 --engine greedy --clock 0.2 --time-margin 0 --timeout 100";
    const { games } = await tournament(flags, courseBot("alice", "hang").engine);
    expect(games.map(({ termination }) => termination)).toEqual(["timeout", "timeout"]);
  });

  test("is refused on the star, and without its folder", async () => {
    const out = ["--out", scratch()];
    const star = await halma("tournament --variant star --games 2 --engine greedy", courseBot("alice").engine, out);
    expect(star).toMatchObject({ code: 2, stderr: expect.stringContaining("two players on an open, square board") });
    expect(await refusal("tournament --engine greedy --engine course,dir=nowhere", out)).toContain("no usable folder");
  });

  const SOURCES = [
    ["python3", "homework3.py", 'open("output.txt", "w").write("J 1,0 3,2")'],
    ["g++", "homework.cpp", '#include <fstream>\nint main() { std::ofstream("output.txt") << "J 1,0 3,2"; }'],
    [
      "javac",
      "Agent (1).java",
      'public class Agent { public static void main(String[] a) throws Exception { try (var f = new java.io.FileWriter("output.txt")) { f.write("J 1,0 3,2"); } } }',
    ],
  ];
  test.for(SOURCES)("is found, built and run by its file's name with %s", async ([program, name, code], { skip }) => {
    skip(!findOnPath([program]), `there is no ${program}`);
    const submissions = scratch();
    const nested = folderWith({ [name]: code }, join(submissions, "Doe, Jane", "hw2"));
    const flags = "--variant 8x8 --max-rounds 1 --opening-plies 0 --games 2 --engine greedy --submissions";
    const { games } = await tournament(flags, [submissions]);
    expect([games[1].seats[0], games[1].moves[0], readdirSync(nested)]).toEqual(["Doe Jane", "b1-d3", [name]]);
  });
});

test("--check reports on every entry and plays nothing, and --skip-broken goes on without those that fail", async () => {
  const faults = ["", "crash", "white", "silent", "illegal", "unlettered"];
  const engines = [
    ...faults.flatMap((fault) => courseBot(fault || "sound", fault).engine),
    "--engine",
    "course,dir=gone",
  ];
  const out = scratch();
  const { code, stdout } = await halma(
    "tournament --variant 8x8 --max-rounds 3 --check --json --concurrency 2",
    engines,
    ["--out", out],
  );
  expect([code, readdirSync(out)]).toEqual([2, []]);
  const broken = [
    { name: "crash", reason: expect.stringContaining("Error: no luck in bot.mjs") },
    { name: "white", reason: expect.stringMatching(/^exited with code 3.*as WHITE, which is seat B$/) },
    { name: "silent", reason: expect.stringContaining("left no output.txt") },
    { name: "illegal", reason: expect.stringMatching(/played "J 0,0 0,2", which is a\d+-a\d+: /) },
    { name: "unlettered", reason: expect.stringContaining("a step is a line E X,Y X,Y") },
    { name: "gone", reason: expect.stringContaining("no usable folder") },
  ];
  expect(JSON.parse(stdout).engines).toMatchObject([{ name: "sound", ok: true }, ...broken]);
  const run = await tournament(SHORT, "--games 2 --skip-broken --concurrency 2 --engine greedy", engines);
  expect(run.summary).toMatchObject({ games: 2, forfeits: 0, skipped: broken });
  const sheet = textOf(run.out, "summary.csv");
  expect(sheet).toMatch(/,rank,ahead,tied,behind,leftOut,outOfMemory\r\n(.*,,0\r\n){2}crash,0,/);
  expect(sheet).toMatch(/\r\nsilent,0,+.*left no output.txt/);
  await halma("report", [run.out, "--site", out]);
  expect(textOf(out, "index.html")).toContain("exited with code 3");
  expect(textOf(out, "index.html")).not.toMatch(/no luck|move 1 with/);
});

test("the files of a submission with no program are named to the organiser, and not on the site", async () => {
  const entry = ["--engine", `course,name=packed,dir=${folderWith({ "private.zip": "" })}`];
  const run = await tournament(SHORT, "--games 2 --skip-broken --engine greedy --engine random", entry);
  expect(run.summary.skipped).toMatchObject([
    { name: "packed", reason: expect.stringContaining('only "private.zip"') },
  ]);
  const site = scratch();
  await halma("report", [run.out, "--site", site]);
  expect(textOf(site, "index.html")).toContain("has no homework.py");
  expect(textOf(site, "index.html")).not.toContain("private.zip");
});

test("a submission whose folder's name will not do as a name is told what it plays as", async () => {
  const submissions = scratch();
  for (const name of ["Doe, Jane", "plain"]) folderWith({}, join(submissions, name));
  const { stderr } = await halma("tournament --variant 8x8 --check --submissions", [submissions]);
  expect(stderr.match(/.* plays as .*/g)).toEqual([`${submissions}/Doe, Jane plays as "Doe Jane".`]);
});

test("bots that share a rank have a column each on the site, which says how unfinished games score", async () => {
  const { out } = await tournament(SHORT, "--games 6 --engine greedy --engine greedy --engine greedy");
  const site = scratch();
  await halma("report", [out, "--site", site]);
  expect(textOf(out, "summary.csv").match(/,1,2,0,2\b/g)).toHaveLength(3);
  expect(textOf(site, "index.html").match(/(?<=<th scope="col" title="[^"]+">)\d+/g)).toEqual(["1", "2", "3"]);
  expect(textOf(site, "index.html")).toContain("whoever has less far to go counts as ahead");
});

test("a site whose new pages cannot be made keeps its old ones", async () => {
  const { out } = await tournament(SHORT, "--games 2 --engine greedy --engine random");
  const site = scratch();
  await halma("report", [out, "--site", site]);
  const pages = () => readdirSync(site, { recursive: true }).sort();
  const [whole, index] = [pages(), textOf(site, "index.html")];
  // The bots' log is read last, when the games' pages have been made.
  rmSync(join(out, "bots.jsonl"), { force: true });
  mkdirSync(join(out, "bots.jsonl"));
  expect((await halma("report", [out, "--site", site])).code).not.toBe(0);
  expect([pages(), textOf(site, "index.html")]).toEqual([whole, index]);
});

describe("a run that has games", () => {
  const FIELD = "--variant 8x8 --max-rounds 6 --games 12 --engine greedy --engine random";
  const moduleBot = (pick: string, dir?: string): [dir: string, engine: string[]] => {
    const files = { "bot.mjs": 'export { default } from "./pick.mjs"', "pick.mjs": `export default (turn) => ${pick}` };
    const folder = folderWith(files, dir);
    return [folder, ["--engine", `module,name=alice,dir=${folder},path=bot.mjs`]];
  };

  test("takes a late entry, which plays only its own games, and ends as if it had been there from the start", async () => {
    const { out, games } = await tournament(FIELD);
    const late = ["tournament", "--engine spoiler", FIELD, ["--out", out]] as const;
    const summary = await json<TournamentSummary>(...late);
    const added = gamesIn(out).slice(games.length);
    expect(gamesIn(out).slice(0, games.length)).toEqual(games);
    expect([added.length, added.every(({ seats }) => seats.includes("spoiler"))]).toEqual([24, true]);
    expect(summary.standings.map(({ games: played }) => played)).toEqual([24, 24, 24]);
    const openingsOf = (some: typeof games) => new Set(some.map(({ moves }) => String(moves.slice(0, 4))));
    expect(openingsOf(added)).toEqual(openingsOf(games));
    expect([await json(...late), await json("report", [out])]).toEqual([summary, summary]);
    expect((await halma(...late)).stderr).toContain("the run has 36 games");
  });

  test("replays a bot only when asked by name, and keeps the old games without counting them", async () => {
    const [dir, alice] = moduleBot('turn.history.length > 9 ? "resign" : turn.legalMoves[0]');
    const { out, games } = await tournament(FIELD, "--hgn", alice);
    const again = ["tournament", FIELD, alice, ["--out", out]] as const;
    moduleBot('"nonsense"', dir);
    expect(await refusal(...again)).toContain("--resubmit alice");
    expect((await halma(...again, "--resubmit alice")).stderr).toContain("cannot replace the old");
    moduleBot("turn.legalMoves[0]", dir);
    const summary = await json<TournamentSummary>(...again, "--resubmit alice");
    expect(summary).toMatchObject({ games: 12, replacedGames: 8, terminations: { resigned: 0 } });
    expect([gamesIn(out).length, gamesIn(out).slice(0, 12)]).toEqual([20, games]);
    expect(textOf(out, "games.hgn").match(/\[Game /g)).toHaveLength(12);
    expect([await json(...again, "--resubmit alice"), await json(...again)]).toEqual([summary, summary]);
  });

  test("takes no broken late entry, and loses none of its engines", async () => {
    const { out } = await tournament(FIELD);
    const stored = textOf(out, "run.json");
    const { code, stderr } = await halma("tournament", FIELD, moduleBot("null")[1], ["--out", out]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("alice cannot join the run")]);
    expect(await refusal("tournament", FIELD.replace("random", "spoiler"), ["--out", out])).toContain(
      "--engine random",
    );
    expect(textOf(out, "run.json")).toBe(stored);
  });

  test("does not take another folder for a new version of a bot", async () => {
    const { out } = await tournament(FIELD, moduleBot("turn.legalMoves[0]")[1]);
    const message = await refusal("tournament", FIELD, moduleBot("turn.legalMoves[0]")[1], ["--out", out]);
    expect([message.includes("give its path as before"), message.includes("--resubmit")]).toEqual([true, false]);
  });

  test("sees that a Java bot has been compiled again", () => {
    const classes = folderWith({ "Bot.class": "one", "Helper.class": "one" });
    const engines = [`ugi,cmd=java -cp "${classes}" Bot`];

    const before = digestBotFiles(engines);
    folderWith({ "Helper.class": "two" }, classes);
    expect(digestBotFiles(engines)).not.toEqual(before);
  });
});

test("a large field is spread over enough openings, and a run with too few says so", async () => {
  const field = (size: number) => Array.from({ length: size }, () => "--engine greedy");
  const { summary, games } = await tournament("--variant 8x8 --max-rounds 3", ...field(30));
  const openings = new Set(games.filter(({ seats }) => seats.includes("greedy-7")).map(({ opening }) => opening));
  expect([games.length, openings.size, summary.warnings.join()]).toEqual([
    870,
    17,
    expect.not.stringContaining("openings"),
  ]);
  const small = await tournament("--variant 8x8 --games 12", ...field(3));
  expect(small.summary.warnings.join()).toContain("only 2 openings");
});

describe("a bot's process", () => {
  const noting = (notes: string, body: string): string[] => {
    const code = `import { appendFileSync, readFileSync } from "node:fs"; 
      const notes = ${JSON.stringify(notes)}; appendFileSync(notes, process.pid + " "); export default (turn) => { ${body} }`;
    return ["--engine", `module,path=${join(folderWith({ "bot.mjs": code }), "bot.mjs")}`];
  };

  test("is ended once it is idle", async () => {
    const notes = join(scratch(), "notes");
    const isAlive = "(id) => { try { return process.kill(Number(id), 0) } catch {} }";
    const bot = noting(
      notes,
      `console.error(readFileSync(notes, "utf8").trim().split(" ").filter(${isAlive}).length); return turn.legalMoves[0]`,
    );
    const { out } = await tournament(SHORT, "--games 2 --schedule gauntlet --engine greedy", ...Array(7).fill(bot));
    // One plays, two may wait, and one may be on its way out.
    expect(Math.max(...notesIn(out).map(({ stderr }) => Number.parseInt(stderr, 10) || 0))).toBeLessThanOrEqual(4);
  });

  test("does not outlive a runner that is killed", async () => {
    const notes = join(scratch(), "notes");
    const bot = noting(notes, 'appendFileSync(notes, "stuck"); for (;;);');
    const { child } = start("tournament --timeout 600000 --engine greedy", bot, ["--out", scratch()]);
    await until(() => textOf(notes).includes("stuck"));
    child.kill("SIGKILL");
    const id = Number.parseInt(textOf(notes), 10);
    await expect.poll(() => isRunning(id), { timeout: 30_000 }).toBe(false);
  });

  test("that aborts loses its game, and not the run", async () => {
    const bot = noting(join(scratch(), "notes"), "process.abort()");
    const { games } = await tournament(SHORT, "--games 2 --engine greedy", bot);
    expect(games.map(({ termination }) => termination)).toEqual(["crash", "crash"]);
  });
});
