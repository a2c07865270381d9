import { fork } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseVariant, startPosition } from "@halma/core";
import { Board } from "@halma/core/movegen";
import { parseEngine } from "@halma/tournament/settings";
import { expect, onTestFinished, test, vi } from "vitest";
import { Children } from "../../../packages/runner/src/bots/children.js";
import { UgiProgram } from "../../../packages/runner/src/bots/ugi-program.js";
import { findOnPath } from "../../../tools/bootstrap/processes.mjs";
import {
  gamesIn,
  HALMA,
  isRunning,
  json,
  mockProgram,
  pathOf,
  refusal,
  scratch,
  start,
  textOf,
  tournament,
  until,
} from "./halma.js";

const AGAINST_GREEDY = "--variant 8x8 --engine greedy --games 4 --concurrency 1";
const AGAINST_RANDOM = "--variant 8x8:win=full --engine random --games 6";
/** A watchdog on moves alone, so that a slow start on a busy machine cannot trip it. */
const IMPATIENT = "--movetime 1 --time-margin 300";

function mockModule(source: string): string[] {
  const path = join(scratch(), "mock.mjs");
  writeFileSync(path, source);
  return ["--engine", `module,path=${path}`];
}

async function expectForfeits(args: string, engine: string[], reason: string, detail: string): Promise<void> {
  const { summary, games } = await tournament("--variant 8x8 --engine greedy --games 2", args, engine);
  expect(games).toHaveLength(2);
  for (const { seats, places, termination, forfeits, moves } of games) {
    const seat = "AB"[seats.indexOf("mock")];
    expect([termination, places?.[seats.indexOf("mock")], moves.at(-1)]).toEqual([reason, 2, `${seat}-forfeits`]);
    expect(forfeits).toEqual([
      { seat, reason, publicText: expect.any(String), detail: expect.stringContaining(detail) },
    ]);
  }
  expect(summary).toMatchObject({ forfeits: 2, standings: [{ name: "greedy" }, { forfeits: { [reason]: 2 } }] });
}

const pidsIn = (notes: string) => Array.from(textOf(notes).matchAll(/^pid (\d+)/gm), ([, id]) => Number(id));

test.each([
  ["crash", "--nodes 10", "crash", "exited with code 3: Error: out of cheese"],
  ["traceback", "--nodes 10", "crash", 'out of range (File "bot.py", line 7'],

  ["hang", IMPATIENT, "timeout", "no bestmove"],
  ["hang", "--clock 0.1 --time-margin 100", "timeout", "no bestmove"],
  ["slow", "--clock 0.2+0.001 --time-margin 50", "timeout", "ms"],
  ["flood", "--timeout 60000", "crash", "flooded"],
  ["endless-line", "--timeout 60000", "crash", "flooded"],
  ["cheat", "--nodes 10", "illegal-move", "a1-h8"],
  ["pass", "--nodes 10", "illegal-move", "may not pass"],
  ["resign-for-rival", "--nodes 10", "illegal-move", "only its own seat"],
])("a program with the fault %s (%s) forfeits by %s", (fault, args, reason, detail) =>
  expectForfeits(args, mockProgram(fault), reason, detail),
);

test.each([
  ['throw new Error("oops")', "--nodes 10", "crash", "threw Error: oops, on line 1"],
  ["process.exit(7)", "--nodes 10", "crash", "code 7"],
  ['return new Promise(() => setTimeout(() => { throw new Error("late") }))', "--nodes 10", "crash", "late"],
  ["for (;;);", IMPATIENT, "timeout", "no move"],
  ["return new Promise(() => {})", IMPATIENT, "timeout", "no move"],
  ['return new Promise(() => setInterval(() => console.log("x".repeat(1e6))))', "--timeout 60000", "crash", "flooded"],
  ["return undefined", "--nodes 10", "illegal-move", "undefined"],
  ['turn.legalMoves.push("a1-h8"); return "a1-h8"', "--nodes 10", "illegal-move", "a1-h8"],
])("a module that does `%s` (%s) forfeits by %s", (body, args, reason, detail) =>
  expectForfeits(args, mockModule(`export default (turn) => { ${body} }`), reason, detail),
);

test("a timeout quotes what the program said in place of its answer", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const engine = parseEngine(mockProgram("mumble")[1]);
  const start = startPosition(parseVariant("8x8"));
  // The watchdog's clock runs out just when the words have arrived, however long the program took.
  const show = (text: string) => void (text.startsWith("thinking") && vi.advanceTimersByTime(1000));
  const program = new UgiProgram({ engine, variant: start.variant, timeout: 1000, show, children: new Children() });
  await program.greet();
  await expect(program.choose({ start, board: new Board(start), moves: [], clocks: [] }, 1000)).rejects.toMatchObject({
    kind: "timeout",
    publicText: "gave no bestmove within 1000 ms",
    detail: 'gave no bestmove within 1000 ms; its last line was "thinking...bestmove a1-c3"',
  });
});

test("under a node limit too there is a watchdog, and the program's own children go with it", async () => {
  const notes = join(scratch(), "notes");
  const { games } = await tournament(
    "--variant 8x8 --engine greedy --games 2 --nodes 9 --timeout 5000 --concurrency 2",
    mockProgram(`loop "${notes}"`),
  );
  expect(games.map(({ termination }) => termination)).toEqual(["timeout", "timeout"]);
  expect(pidsIn(notes)).toHaveLength(4);
  await until(() => !pidsIn(notes).some(isRunning));
});

test("a bot is restarted after a forfeit, and plays on", async () => {
  const source =
    'let games = 0; export const newGame = () => { games++ }; export default (turn) => games === 2 ? "?" : "resign"';
  const { games } = await tournament(AGAINST_GREEDY, mockModule(source));
  expect(games.map(({ termination }) => termination).sort()).toEqual([
    "illegal-move",
    "illegal-move",
    "resigned",
    "resigned",
  ]);
});

test("with three players the others play on after a forfeit", async () => {
  const { games } = await tournament(
    "--variant 3p:size=9:camp=2-1:win=full --engine greedy --engine greedy --games 3",
    mockProgram("crash"),
  );
  for (const { seats, places, termination, forfeits } of games) {
    expect([termination, places?.[seats.indexOf("mock")], forfeits.length]).toEqual(["finished", 3, 1]);
  }
});

test.each([
  [() => ["--engine", "ugi,cmd=./no-such-program"], "no such file"],
  [() => mockProgram("stillborn"), "out of cheese"],
  [() => [...mockProgram("mute"), "--timeout", "500"], "no ugiok"],
  [() => mockProgram("none", "option.Hash=1,"), "has no option Hash"],
  [() => ["--engine", "module,path=nowhere.js"], "has no file"],
  [() => mockModule("export default ("), "SyntaxError"],
  [() => mockModule("export const move = 1"), "as its default"],
])("a bot that cannot start stops the run (%#), and the folder stays usable", async (engine, cause) => {
  const out = scratch();
  expect(await refusal("tournament", AGAINST_GREEDY, engine(), ["--out", out])).toMatch(
    new RegExp(`cannot start: .*${cause}`),
  );
  expect(gamesIn(out)).toEqual([]);
  expect(await json("tournament", AGAINST_GREEDY, "--engine greedy --out", [out])).toMatchObject({ games: 4 });
});

test("a program is told the variant, its options, the moves, the legal moves and every clock, and to quit", async () => {
  const notes = join(scratch(), "notes");
  const engine = mockProgram(`none "${notes}"`, "clock=60+1,option.Skill Level=3,");
  await tournament("--variant 3p --engine greedy --engine greedy --games 3 --max-rounds 3 --concurrency 1", engine);
  const lines = textOf(notes).split("\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      "setoption name Variant value 3p",
      "setoption name Skill Level value 3",
      "uginewgame",
      expect.stringMatching(/^position startpos moves( \S+){6}$/),
      expect.stringMatching(/^legalmoves \w+-\w+/),
      "go p1time 60000 p2time 60000 p3time 60000 p1inc 1000 p2inc 1000 p3inc 1000",
    ]),
  );
});

test("an interrupt does not wait for a search, is no forfeit, and leaves no process", async () => {
  const [notes, out] = [join(scratch(), "notes"), scratch()];
  const engines = [...mockProgram(`loop "${notes}"`), "--engine", "search"];
  const run = start("tournament --movetime 3600000 --concurrency 2", engines, ["--out", out]);
  await until(() => pidsIn(notes).length > 0);
  run.child.kill("SIGINT");
  expect((await run.ended).code).toBe(130);
  expect(gamesIn(out)).toEqual([]);
  await until(() => !pidsIn(notes).some(isRunning));
});

const python = findOnPath(["python3", "python"]);
const examples = [
  `module,name=example,path=${pathOf("../../../docs/examples/bot.mjs")}`,
  `ugi,name=example,nodes=200,cmd="${process.execPath}" "${HALMA}" engine`,
  ...(python ? [`ugi,name=example,cmd="${python}" "${pathOf("../../../docs/examples/bot.py")}"`] : []),
];

test.each(examples)("%s beats random, the same way at any concurrency", async (engine) => {
  const one = await tournament(AGAINST_RANDOM, "--concurrency 1 --engine", [engine]);
  const two = await tournament(AGAINST_RANDOM, "--concurrency 2 --engine", [engine]);
  expect(one.summary).toMatchObject({ forfeits: 0, standings: [{ name: "example" }, { name: "random", wins: 0 }] });
  expect(two.games).toEqual(one.games);
});

test("a built-in search plays under a clock", async () => {
  const { summary } = await tournament(
    "--variant 8x8 --engine search --engine random --games 2 --max-rounds 9 --clock 1+0.01 --time-margin 60000",
  );
  expect(summary).toMatchObject({ forfeits: 0, moves: 36 });
});

test("a module's process ends by itself if its runner is gone before it has loaded", async () => {
  const child = fork(join(dirname(HALMA), "module-process.js"), ["nowhere.js"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  child.disconnect();
  await until(() => child.exitCode !== null);
  expect(child.exitCode).toBe(1);
});
