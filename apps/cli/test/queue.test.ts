import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { createServer } from "node:tls";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { leaseKey, QUEUE_NAME, replyKey } from "../../../packages/runner/src/queue/protocol.js";
import {
  gamesIn,
  HALMA,
  halma,
  json,
  refusal,
  scratch,
  start,
  startProgram,
  textOf,
  tournament,
  until,
} from "./halma.js";
import { kill, PASSWORD, startRedis, TESTS_QUEUE } from "./servers.js";

const MATCH = "--variant 8x8 --engine greedy --engine spoiler --engine search,nodes=50";

describe.runIf(TESTS_QUEUE)("a queue", () => {
  test("gives a local run's results, tidies up, and never shows the password", async () => {
    const { queue, keys, jobs } = await startRedis();
    const workers = [start("worker --concurrency 1", queue), start("worker --concurrency 2", queue)];
    const out = scratch();
    const { code, stdout, stderr } = await halma("tournament --json", MATCH, "--games 120", queue, ["--out", out]);
    const local = await tournament(MATCH, "--games 120");
    expect([code, gamesIn(out), JSON.parse(stdout)]).toEqual([0, local.games, local.summary]);
    await until(async () => (await jobs()).length === 0);
    expect((await keys()).filter((key) => !key.startsWith("bull:halma:"))).toEqual([]);
    const files = readdirSync(out).map((name) => textOf(out, name));
    expect([stdout, stderr, ...workers.map(({ output }) => output.stderr), ...files].join()).not.toContain(PASSWORD);
  });

  test("is not played by a worker that has another version of a bot's folder", async () => {
    const { queue } = await startRedis();
    const [here, there] = ["0", "1"].map((pick) => {
      const cwd = scratch();
      mkdirSync(join(cwd, "bots/alice"), { recursive: true });
      writeFileSync(join(cwd, "bots/alice/bot.mjs"), 'export { default } from "./pick.mjs"');
      writeFileSync(join(cwd, "bots/alice/pick.mjs"), `export default (turn) => turn.legalMoves[${pick}]`);
      return cwd;
    });
    const run = (cwd: string, words: string) =>
      startProgram(process.execPath, [HALMA, ...words.split(" "), ...queue], cwd);
    const match =
      "tournament --variant 8x8 --games 2 --engine greedy --engine module,dir=bots/alice,path=bot.mjs --out run";
    run(there, "worker --concurrency 1 --allow bots");
    expect(await run(here, match).ended).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("copy of bots/alice/ differs"),
    });
    expect((await run(there, match).ended).code).toBe(0);
    expect(textOf(there, "run/bots.jsonl")).toContain('"name":"alice"');
  });

  test("works for a user without dangerous commands, counts only its own database's workers, and names a lack of keys", async () => {
    const { url } = await startRedis();
    const admin = new Redis(url);
    await admin.call("ACL", "SETUSER", ..."careful on >pw ~* +@all -@dangerous".split(" "));
    await admin.call("ACL", "SETUSER", ..."narrow on >pw ~halma* +@all".split(" "));
    admin.disconnect();
    const as = (user: string, database = 0) => ["--queue", `${url.replace(/:[^:/]+@/, `${user}:pw@`)}/${database}`];
    const workers = [0, 1].map((database) => start("worker --concurrency 1", as("careful", database)));
    await until(() => workers.every(({ output }) => output.stderr.includes("is ready")));
    const played = await halma("tournament", MATCH, "--games 6", as("careful"), ["--out", scratch()]);
    expect(played).toMatchObject({ code: 0, stderr: expect.stringContaining("1 worker with 1 thread") });
    const refused = await halma("tournament", MATCH, "--games 6", as("narrow"), ["--out", scratch()]);
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("~bull:halma:*") });
  });

  test("speaks TLS, with the server's name, however rediss is spelt", async () => {
    const names: string[] = [];
    const server = createServer({
      SNICallback(name, done) {
        names.push(name);
        done(new Error("no certificate"));
      },
    }).listen(0, "localhost");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    start(`worker --queue Rediss://localhost:${(server.address() as AddressInfo).port}`);
    await expect.poll(() => names[0], { timeout: 30_000 }).toBe("localhost");
  });

  test("loses nothing when a worker joins late or is killed, and when Redis or the coordinator restarts", async () => {
    const { queue, jobs, restart } = await startRedis();
    const out = scratch();
    // The bot dawdles while a file says so, which keeps the run from ending before every fault has been dealt.
    const [bot, gate] = [join(scratch(), "bot.mjs"), join(scratch(), "gate")];
    const imports =
      'import { readFileSync } from "node:fs"; import { setTimeout as sleep } from "node:timers/promises";';
    const pace = `if (readFileSync(${JSON.stringify(gate)}, "utf8") === "slow") await sleep(100)`;
    writeFileSync(
      bot,
      `${imports} export async function newGame() { ${pace} }; export default (turn) => turn.legalMoves[0]`,
    );
    writeFileSync(gate, "slow");
    const match = [
      "--variant 8x8 --max-rounds 5 --games 1000 --timeout 600000 --engine greedy --engine",
      [`module,path=${bot}`],
    ];
    const coordinate = () => start("tournament", ...match, queue, ["--out", out]);
    const work = () => start("worker --concurrency 1 --allow", [bot], queue);
    const moreGames = async () => {
      const before = gamesIn(out).length;
      await until(() => gamesIn(out).length > before);
    };

    let coordinator = coordinate();
    await until(() => coordinator.output.stderr.includes("Waiting for workers"));
    expect((await jobs()).length).toBeLessThanOrEqual(2);
    const first = work();
    await moreGames();
    await kill(first);
    work();
    await moreGames();
    await restart();
    await until(() => coordinator.output.stderr.includes("answers again"));
    await moreGames();
    await kill(coordinator);
    coordinator = coordinate();
    await moreGames();
    writeFileSync(gate, "open");
    expect((await coordinator.ended).code).toBe(0);
    expect(gamesIn(out)).toEqual((await tournament(...match)).games);
  });

  test("plays a study as a local run does", async () => {
    const { queue } = await startRedis();
    start("worker --concurrency 2", queue);
    const study = "stats --variant 8x8 --engine greedy --sweep lock=end,off --first lot --interval 0.3";
    expect(await json(study, queue, ["--out", scratch()])).toEqual(await json(study, ["--out", scratch()]));
  });

  test("stops an SPRT where a local run does", async () => {
    const { queue } = await startRedis();
    start("worker", queue);
    const match = "--variant 8x8:win=full --engine greedy --engine spoiler --sprt 0,20";
    expect((await tournament(match, queue)).games).toEqual((await tournament(match)).games);
  });

  test("a worker refuses a run of another version, and says so to both", async () => {
    const { queue, url } = await startRedis();
    const connection = new Redis(url, { maxRetriesPerRequest: null });
    onTestFinished(() => connection.disconnect());
    await connection.set(leaseKey("old"), "");
    await new Queue(QUEUE_NAME, { connection }).add("batch", { build: "0.0.1", run: "old" });
    const { code, stderr } = await start("worker", queue).ended;
    expect([code, stderr]).toEqual([2, expect.stringContaining("the queue's run is version 0.0.1")]);
    expect(await connection.lpop(replyKey("old"))).toContain("the run is version 0.0.1");
  });

  test.each(["module,path=", `ugi,cmd=node `])("runs %s… only if the worker's command line allows it", async (kind) => {
    const { queue } = await startRedis();
    const bot = join(scratch(), "bot.mjs");
    writeFileSync(bot, 'import { writeFileSync } from "node:fs"; writeFileSync(new URL("ran", import.meta.url), "")');
    start("worker --allow other.mjs --allow node", queue);
    const engine = kind.startsWith("ugi") ? `${kind}"${bot}"` : kind + bot;
    const { code, stderr } = await halma("tournament --engine greedy --engine", [engine], queue, ["--out", scratch()]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("a worker needs --allow")]);
    expect(existsSync(join(dirname(bot), "ran"))).toBe(false);
  });

  test("names a wrong password's server, but not the password", async () => {
    const { url } = await startRedis();
    const { code, stderr } = await halma("worker --queue", [url.replace(PASSWORD, "guesswork")]);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/cannot use Redis at redis:\/\/127.0.0.1:\d+: WRONGPASS/),
    ]);
    expect(stderr).not.toContain("guesswork");
  });
});

test.each([`--queue redis//:${PASSWORD}@127.0.0.1`, `--queue redis://127.0.0.1:1 redis://:${PASSWORD}@127.0.0.1`])(
  "a mistyped URL is not repeated (%#)",
  async (args) => expect(await refusal("worker", args)).not.toContain(PASSWORD),
);
