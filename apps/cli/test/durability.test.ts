import { appendFileSync, cpSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  gamesIn,
  HALMA,
  halma,
  json,
  mockProgram,
  pathOf,
  refusal,
  scratch,
  start,
  startProgram,
  textOf,
  tournament,
  until,
  wordsOf,
} from "./halma.js";

const MATCH = "--variant 8x8 --engine greedy --engine greedy";
const logOf = (out: string) => join(out, "games.jsonl");

/** By number of games. */
const unbrokenRuns = new Map<number, Awaited<ReturnType<typeof tournament>>>();

async function expectSameAsUnbroken(out: string, games: number): Promise<void> {
  const summary = await json("tournament", MATCH, `--games ${games} --out`, [out]);
  const unbroken = unbrokenRuns.get(games) ?? (await tournament(MATCH, `--games ${games}`));
  unbrokenRuns.set(games, unbroken);
  expect(gamesIn(out)).toEqual(unbroken.games);
  expect(summary).toEqual(unbroken.summary);
}

test.each([
  ["SIGINT", 130],
  ["SIGKILL", null],
] as const)("after %s the same command goes on, with no game lost or counted twice", async (signal, code) => {
  const out = scratch();
  const run = start("tournament", MATCH, "--games 4000 --concurrency 1 --out", [out]);
  await until(() => textOf(logOf(out)).length > 0);
  run.child.kill(signal);
  expect((await run.ended).code).toBe(code);
  const before = textOf(logOf(out)).replace(/[^\n]*$/, "");
  if (signal === "SIGINT") expect(JSON.parse(textOf(out, "summary.json")).games).toBe(gamesIn(out).length);
  await expectSameAsUnbroken(out, 4000);
  expect(textOf(logOf(out)).startsWith(before)).toBe(true);
});

test.each<[string, (log: string) => string]>([
  ["a torn last line", (log) => log.slice(0, -40)],
  ["a missing last line end", (log) => log.slice(0, -1)],
  ["zeros after a power cut", (log) => log.slice(0, -40) + "\0".repeat(500)],
  ["a deleted line", (log) => log.replace(/\n.*/, "")],
  ["Windows line ends and a byte-order mark", (log) => `\ufeff${log.replaceAll("\n", "\r\n")}`],
])("a log with %s is completed, and raising --games extends the run", async (_, damage) => {
  const { out } = await tournament(MATCH, "--games 10");
  writeFileSync(logOf(out), damage(textOf(logOf(out))));
  await expectSameAsUnbroken(out, 16);
});

test.runIf(process.platform !== "win32")(
  "a full disk ends the run with its cause, and the run goes on afterwards",
  async () => {
    const out = scratch();
    // A limit on the size of files cuts a write short just as a full disk does.
    const command = [process.execPath, HALMA, ...wordsOf(["tournament", MATCH, "--games 400 --out", [out]])];
    const { code, stderr } = await startProgram("sh", ["-c", 'ulimit -f 64; exec "$@"', "sh", ...command]).ended;
    expect([code, stderr.split("\n").at(-2)]).toEqual([
      1,
      expect.stringMatching(/cannot write .*games.jsonl: file too large/),
    ]);
    await expectSameAsUnbroken(out, 400);
  },
);

test("a repeated line counts once", async () => {
  const { out, summary } = await tournament(MATCH, "--games 10");
  appendFileSync(logOf(out), `${textOf(logOf(out)).split("\n")[3]}\n`);
  expect(await json("report", [out])).toEqual(summary);
});

test.each<[string, (log: string) => string]>([
  ["line 2: it is not valid JSON", (log) => log.replace("\n{", "\n")],
  ["line 1: it is not valid JSON", (log) => log.replaceAll("\n", "\r")],
  ["line 1: termination is wrong", (log) => log.replace(/"termination":"\w+"/, '"termination":"bored"')],
  ["is not of this run", (log) => log.replace('"greedy"', '"other"')],
])("damage is reported as %j, and nothing is cut off", async (cause, damage) => {
  const { out } = await tournament(MATCH, "--games 10");
  const damaged = damage(textOf(logOf(out)));
  writeFileSync(logOf(out), damaged);
  expect(await refusal("tournament", MATCH, "--games 10 --out", [out])).toContain(cause);
  expect(textOf(logOf(out))).toBe(damaged);
});

test("changed settings are refused with the reason", async () => {
  const { out, games } = await tournament(MATCH, "--games 10");
  const again = (args: string) => refusal("tournament", args, ["--out", out]);
  expect(await again(`${MATCH} --seed 2`)).toContain("--seed 1, not 2");
  expect(await again(`${MATCH} --max-rounds 50`)).toContain("--max-rounds 120, not 50");
  expect(await again(MATCH.replace("8x8", "10x10"))).toContain("--variant 8x8, not 10x10");
  expect(await again(MATCH.replace("greedy", "random"))).toContain("--engine");
  expect(await again(`${MATCH} --games 4`)).toContain("not lowered");
  expect(gamesIn(out)).toEqual(games);
});

test("a second process on a folder is refused", async () => {
  const [out, notes] = [scratch(), join(scratch(), "notes")];
  const args = ["--engine", "greedy", ...mockProgram(`hang "${notes}"`), "--timeout", "400000", "--out", out];
  const first = start("tournament", args);
  await until(() => textOf(notes));
  expect(await refusal("tournament", args)).toContain(`in use by process ${first.child.pid}`);
  // As if it had been suspended for long.
  utimesSync(join(out, ".halma.lock"), 0, 0);
  expect(await refusal("tournament", args)).toContain(`in use by process ${first.child.pid}`);
});

test.runIf(process.platform === "linux")("a killed run's lock is free before its parent has noticed", async () => {
  const { out } = await tournament(MATCH, "--games 2");
  const { output } = startProgram("sh", ["-c", "sleep 0.1 & echo $!; exec sleep 600"]);
  await until(() => output.stdout && textOf(`/proc/${Number(output.stdout)}/stat`).includes(") Z "));
  writeFileSync(join(out, `lock-${Number(output.stdout)}-${hostname()}`), "");
  expect(await json("tournament", MATCH, "--games 4 --out", [out])).toMatchObject({ games: 4 });
});

test("a lock from another machine holds until it has gone stale", async () => {
  const { out } = await tournament(MATCH, "--games 2");
  mkdirSync(join(out, ".halma.lock"));
  writeFileSync(join(out, "lock-7-elsewhere"), "");
  expect(await refusal("tournament", MATCH, "--games 4 --out", [out])).toContain("in use by process 7 on elsewhere");
  utimesSync(join(out, ".halma.lock"), 0, 0);
  expect(await json("tournament", MATCH, "--games 4 --out", [out])).toMatchObject({ games: 4 });
  expect(readdirSync(out).filter((name) => name.includes("lock"))).toEqual([]);
});

test("a run folder of format 1 opens whole and can be extended; a later format is refused", async () => {
  const out = scratch();
  cpSync(pathOf("fixtures/run-format-1"), out, { recursive: true });
  const stored = gamesIn(out);
  expect(await json("report", [out])).toMatchObject({ games: 4 });
  expect((await halma("tournament", MATCH, "--games 6 --out", [out])).code).toBe(0);
  expect(gamesIn(out).slice(0, 4)).toEqual(stored);
  writeFileSync(join(out, "run.json"), '{"version": 99}');
  expect(await refusal("report", [out])).toContain("needs a newer halma");
});

test("an edited bot, and a folder of somebody's other files, are refused", async () => {
  const [bot, other] = [join(scratch(), "bot.mjs"), scratch()];
  const match = ["--variant 8x8 --games 2 --engine greedy --engine", [`module,path=${bot}`]];
  writeFileSync(bot, 'export default () => "resign"');
  const { out } = await tournament(...match);
  appendFileSync(bot, ' + "ed"');
  expect(await refusal("tournament", ...match, ["--out", out])).toContain("bot.mjs has changed");
  writeFileSync(join(other, "summary.csv"), "mine");
  expect(await refusal("tournament", MATCH, ["--out", other])).toContain("not a run's folder");
});
