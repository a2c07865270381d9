// Runs what the manual tells its readers to type. The HTML snippets are in the board's tests, the findings and the
// benchmarks in their own, and the installation in the tarball's.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { splitCommand } from "@halma/tournament/settings";
import { expect, test } from "vitest";
import { HALMA, type Running, scratch, startProgram, until } from "../../apps/cli/test/halma.js";
import { runInProcess } from "../../apps/cli/test/in-process.js";
import { startRedis, TESTS_QUEUE } from "../../apps/cli/test/servers.js";
import { findOnPath, root } from "../bootstrap/processes.mjs";
import { benchmarkNames } from "./benchmarks.js";
import { blocksOf, commandsOf, MANUAL, PAGES, shellLinesOf } from "./pages.js";

const COMMANDS = commandsOf([...PAGES].flatMap(([path, text]) => (path.includes("findings") ? [] : text)).join("\n"));
const HALMA_COMMAND = /^(halma|npm run (-s )?halma --) /;

/** A folder with the files that the manual has asked its reader to make. */
function readersFolder(): string {
  const folder = scratch();
  cpSync(join(root, "docs/examples"), folder, { recursive: true });
  for (const ending of ["mjs", "py"]) cpSync(join(folder, `bot.${ending}`), join(folder, `old.${ending}`));
  for (const name of ["dist", "old"]) symlinkSync(join(root, "dist"), join(folder, name), "junction");
  for (const name of ["alice", "bob"])
    cpSync(join(folder, "course"), join(folder, "submissions", name), { recursive: true });
  return folder;
}

/** A run is cut to a few short games, and a server takes any port. */
function small(args: readonly string[]): string[] {
  const without = (...flags: string[]) =>
    args.filter((word, index) => !flags.includes(word) && !flags.includes(args[index - 1]));
  if (args[0] === "serve") return [...without("--port"), "--port", "0"];
  if (args[0] === "selfplay") return [...without("--games"), "--games", "2"];
  if (args[0] === "train") return [...without("--positions"), ..."--positions 1000 --games 4".split(" ")];
  if (args[0] === "book")
    return [...without("--positions", "--nodes"), ..."--positions 3 --nodes 200 --rounds 1".split(" ")];
  if (args[0] === "puzzles") return [...without("--count"), ..."--count 1 --theme finish --concurrency 1".split(" ")];
  const isRun = args[0] === "tournament" || args[0] === "stats";
  const limits = "--games 2 --max-rounds 8 --concurrency 1 --time-margin 60000".split(" ");
  return isRun ? [...without("--games"), ...limits] : [...args];
}

const wordsOf = (command: string): string[] => small(splitCommand(command.replace(HALMA_COMMAND, "")));

const type = (command: string, folder = readersFolder()): Running =>
  startProgram(process.execPath, [HALMA, ...wordsOf(command)], folder);

/** Runs are slow to load, so they are typed into this process. */
function typeRun(command: string, folder = readersFolder()): Running["ended"] {
  process.chdir(folder);
  return runInProcess(wordsOf(command)).finally(() => process.chdir(root));
}

async function expectSuccess(ended: Running["ended"]): Promise<void> {
  const { code, stdout, stderr } = await ended;
  expect(code, stderr).toBe(0);
  expect(stdout).not.toBe("");
  expect(stdout + stderr).not.toMatch(/forfeit|\p{Cc}\[/u);
}

const COMPETITION = commandsOf(PAGES.get("docs/competitions.md") ?? "").filter((line) => line.startsWith("halma"));

/** These make a file, and then use it. */
const MAKING = ["tiny.table", "small.net", "small.book", "gate.net"].map((file) =>
  COMMANDS.filter((command) => command.includes(file)),
);
const SEQUENCES = [COMPETITION, ...MAKING];

const [queued, local] = [true, false].map((isQueued) =>
  COMMANDS.filter(
    (command) =>
      HALMA_COMMAND.test(command) && command.includes("--queue") === isQueued && !SEQUENCES.flat().includes(command),
  ),
);

test.runIf(findOnPath(["python3"]))("a competition's commands, one after the other", async () => {
  const folder = readersFolder();
  for (const command of COMPETITION) await expectSuccess(typeRun(command, folder));
  expect(readFileSync(join(folder, "site/index.html"), "utf8")).toContain("alice");
});

test.each(MAKING)("%s, and then %s", async (...commands) => {
  const folder = readersFolder();
  for (const command of commands) await expectSuccess(type(command, folder).ended);
});

test.runIf(findOnPath(["python3"]))("the rules for Python play a game, and refuse an illegal move", async () => {
  const folder = readersFolder();
  const engine = [process.execPath, HALMA, "engine"];
  const game = await startProgram("python3", ["rules.py", ...engine], folder).ended;
  expect(game.stdout, game.stderr).toMatch(/ \[[12], [12]\]\n$/);
  const script = `from rules import Halma
game = Halma(${JSON.stringify(engine)})
game.reset()
try: game.step("a1-h8")
except ValueError as error: print(error)
print(game.step("b1-d3")[0])
game.close()`;
  const { stdout } = await startProgram("python3", ["-c", script], folder).ended;
  expect(stdout).toMatch(/error: .*h8.*\n.* B 1\n$/);
});

const HAS_PETTINGZOO = spawnSync("python3", ["-c", "import pettingzoo"]).status === 0;

test.runIf(HAS_PETTINGZOO)("the environment passes PettingZoo's own test, and rewards the winner", async () => {
  const script = `from pettingzoo.test import api_test
from environment import HalmaEnv
command = ${JSON.stringify([process.execPath, HALMA, "engine"])}
for variant in ["8x8:size=7x5:camp=2-1:blocked=d2:handicap=1-0", "teams:size=6:camp=1", "star:size=9:camp=1:players=6:move-limit=9"]:
    env = HalmaEnv(variant, command, max_rounds=12)
    api_test(env, 20)
    env.close()
env = HalmaEnv("3p:size=4:camp=1", command)
env.reset()
print(env.observe("player_1")["observation"].transpose(2, 0, 1).reshape(7, 16)[:6].argmax(1).tolist())
for move in "a1-b2 a4-a3 d4-d3 b2-c3 a3-a2 d3-d2 c3-d4".split():
    env.step(env.action_of(move))
print(env.action_of("a1-b2"), env.rewards["player_0"], sum(env.rewards.values()), all(env.terminations.values()))
env.close()`;
  const { stdout, stderr } = await startProgram("python3", ["-c", script], readersFolder()).ended;
  expect(stdout.match(/Passed API test/g), stderr).toHaveLength(3);
  expect(stdout).toContain("[12, 15, 0, 3, 0, 15]\n5 1.0 0.0 True\n");
});

test.for(local)("%s", async (command, { skip }) => {
  skip(command.includes("python3") && !findOnPath(["python3"]), "there is no Python");
  const [name] = wordsOf(command);
  if (name === "tournament" || name === "stats") return expectSuccess(typeRun(command));
  const { output, ended } = type(command);
  if (name === "render" || name === "puzzles")
    return expect(await ended).toMatchObject({ code: 0, stderr: expect.stringMatching(/Wrote|1 puzzle/) });
  if (name === "selfplay")
    return expect(await ended).toMatchObject({ code: 0, stderr: expect.stringContaining("has 2 games") });
  if (name === "serve") await until(() => output.stdout.startsWith("Halma is at http"));
  else await expectSuccess(ended);
});

test.runIf(TESTS_QUEUE)("a run and its worker", async () => {
  const { url } = await startRedis();
  const folder = readersFolder();
  const [run, ...workers] = queued.map((command) => type(command.replace(/redis:\S+/, url), folder));
  expect(workers).toHaveLength(1);
  await expectSuccess(run.ended);
});

test.each(blocksOf("json"))("the config file %#", async (config) => {
  const folder = readersFolder();
  writeFileSync(join(folder, "run.json"), config);
  await expectSuccess(typeRun("halma tournament --config run.json", folder));
});

test.each(blocksOf("js"))("the script %#", (code) =>
  expectSuccess(startProgram(process.execPath, ["--input-type=module", "-e", code], root).ended),
);

test("npm's scripts are those that the manual names, and no other program is asked for", () => {
  const scriptsOf = (folder: string) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")).scripts;
  const scripts = { ...scriptsOf("apps/web"), ...scriptsOf(".") };
  const named = commandsOf(MANUAL).flatMap(
    (command) => /^npm (?:run (?:-s )?|(?=start|test))([\w:]+)/.exec(command)?.[1] ?? [],
  );
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
  expect(shellLinesOf(MANUAL).filter((line) => !/^(npm|halma) /.test(line))).toEqual([]);
});

test("the manual names every benchmark, and no other", () => {
  const benchmarks = benchmarkNames();
  expect(benchmarks).toEqual(expect.arrayContaining(MANUAL.match(/(?<=npm run bench -- )[a-z-]+/g) ?? []));
  expect(benchmarks.filter((name) => !PAGES.get("docs/benchmarks.md")?.includes(`\`${name}\``))).toEqual([]);
});

test("every link leads to a page, and to a heading of it", () => {
  const anchorsOf = (text = "") =>
    Array.from(text.matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...PAGES].flatMap(([page, text]) =>
    Array.from(text.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)).flatMap(([link, file, anchor]) => {
      const path = file ? join(dirname(page), file).replaceAll("\\", "/") : page;
      const isThere = existsSync(join(root, path)) && (!anchor || anchorsOf(PAGES.get(path)).includes(anchor));
      return isThere ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
