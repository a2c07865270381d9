// Each fence is tried by a bot of our own, on a file, a variable or a port that the test has set up.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findOnPath } from "../../../tools/bootstrap/processes.mjs";
import { folderWith, notesIn, ONE_ROUND, python, pythonBot } from "./course.js";
import { gamesIn, HALMA, halma, scratch, startProgram, textOf, tournament, until, wordsOf } from "./halma.js";

const HAS_SANDBOX = Boolean(findOnPath(["bwrap"]) && findOnPath(["python3"]));

/** The command as a process, with variables of its own. */
function startWith(variables: Record<string, string>, ...args: (string | string[])[]) {
  const settings = Object.entries(variables).map((pair) => pair.join("="));
  return startProgram("/usr/bin/env", [...settings, process.execPath, HALMA, ...wordsOf([...args, "--concurrency 1"])]);
}

const processesNamed = (word: string): string[] =>
  readdirSync("/proc").filter(
    (pid) => /^\d+$/.test(pid) && spawnSync("grep", ["-q", word, `/proc/${pid}/cmdline`]).status === 0,
  );

describe.runIf(HAS_SANDBOX)("in the sandbox", () => {
  test("a bot finds no rival, no run, no variable and no port, all of which it finds outside", async () => {
    const [rival, out] = [folderWith({ "homework.py": "" }), scratch()];
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    vi.stubEnv("HALMA_TEST_SECRET", "yes");
    onTestFinished(() => void vi.unstubAllEnvs());
    const bot = pythonBot(`import socket
found = [os.path.exists("${rival}/homework.py"), os.path.exists("${out}"), "HALMA_TEST_SECRET" in os.environ]
found.append(socket.socket().connect_ex(("127.0.0.1", ${(server.address() as AddressInfo).port})) == 0)
found.append(os.access(sys.prefix, os.W_OK) or os.access(os.path.dirname(os.__file__), os.W_OK) or os.access("${rival}", os.W_OK))
print(*found, file=sys.stderr)`);
    expect(notesIn((await tournament(ONE_ROUND, bot)).out)[0].stderr).toBe("False False False False False\n");
    expect(notesIn((await tournament(ONE_ROUND, "--no-sandbox", bot)).out)[0].stderr).toBe(
      "True True True True True\n",
    );
  });

  test("a build is fenced in too, and no link leads out, be it handed in, built or left as the move", async () => {
    const secret = join(folderWith({ secret: "J 1,0 3,2" }), "secret");
    const building = (script: string): string[] =>
      pythonBot('print(os.path.exists("loot"), file=sys.stderr)', "build=sh build.sh,", { "build.sh": script });
    const built = await tournament(ONE_ROUND, building(`cp "${secret}" loot || ln -s "${secret}" loot`));
    expect(notesIn(built.out)[0].stderr).toBe("False\n");
    const linked = await tournament(ONE_ROUND, pythonBot(`os.symlink("${secret}", "output.txt"); sys.exit()`));
    expect(linked.games.map(({ termination }) => termination)).toEqual(["illegal-move", "illegal-move"]);
    const dir = folderWith({ "homework.py": python("") });
    symlinkSync(secret, join(dir, "loot"));
    const { stdout } = await halma("tournament --variant 8x8 --check --engine", [`course,dir=${dir}`]);
    expect(stdout).toContain("loot is a link that leads out of it");
  });

  test.each([
    [
      "module",
      "bot.mjs",
      'import fs from "node:fs"; export default (turn) => (console.error(fs.existsSync(SECRET), fs.existsSync("note")), fs.writeFileSync("note", ""), turn.legalMoves[0])',
    ],
    [
      "ugi",
      "bot.mjs",
      `import fs from "node:fs"; import readline from "node:readline"; let moves;
      for await (const line of readline.createInterface(process.stdin)) {
        const [word, first] = line.split(" ");
        if (word === "legalmoves") moves = first;
        if (word === "go") { console.error(fs.existsSync(SECRET), fs.existsSync("note")); fs.writeFileSync("note", ""); }
        console.log({ ugi: "option name LegalMoves type check\\nugiok", isready: "readyok", go: "bestmove " + moves }[word] ?? "");
      }`,
    ],
  ])("a %s that asks for it sees nothing beside it, and nothing of its last game", async (kind, name, code) => {
    const dir = scratch();
    folderWith({ secret: "", [name]: code.replace("SECRET", JSON.stringify(join(dir, "secret"))) }, dir);
    const source = kind === "ugi" ? `cmd=node "${join(dir, name)}"` : `path=${join(dir, name)}`;
    const { out } = await tournament(ONE_ROUND, ["--engine", `${kind},sandbox=on,${source}`]);
    expect(notesIn(out).map(({ stderr }) => stderr)).toEqual(["false false\n", "false false\n"]);
  });

  test.each([
    ["memory", "memory limit of 100 MB", "for _ in range(2): os.fork()\nheld = b'x' * 40_000_000; time.sleep(60)"],
    [
      "crash",
      "256 processes and threads",
      "import threading\nfor _ in range(300): threading.Thread(target=time.sleep, args=[60]).start()\ntime.sleep(60)",
    ],
    ["crash", "100 MB of written files", 'for name in "abc": open("/tmp/" + name, "w").truncate(50_000_000)'],
    [
      "crash",
      "100 MB of written files",
      'os.posix_fallocate(os.open("big", os.O_CREAT | os.O_WRONLY), 0, 10 ** 6); open("a", "w").truncate(104_000_000); open("b", "w").truncate(10 ** 12)',
    ],
  ])("a bot forfeits by %s when it passes the %s", async (reason, limit, code) => {
    const { games } = await tournament(ONE_ROUND, "--memory 100", pythonBot(code));
    expect(games.map(({ forfeits }) => forfeits)).toMatchObject(
      [0, 1].map(() => [{ reason, publicText: expect.stringContaining(limit) }]),
    );
  });

  test("nothing of a bot is left after its move, or after the run is killed", async () => {
    const word = `halma-test-${process.pid}`;
    const stray = `import subprocess; subprocess.Popen(["sh", "-c", "sleep 600; : ${word}"], start_new_session=True)`;
    await tournament(ONE_ROUND, pythonBot(stray));
    expect(processesNamed(word)).toEqual([]);
    const temporary = scratch();
    const { child } = startWith(
      { TMPDIR: temporary },
      "tournament",
      ONE_ROUND,
      pythonBot(`${stray}; time.sleep(600)`),
      ["--out", scratch()],
    );
    await until(() => processesNamed(word).length > 0);
    child.kill("SIGKILL");
    await until(() => processesNamed(word).length + readdirSync(temporary).length === 0);
  });

  test("a sandbox that fails to start stops the run, and costs no game", async () => {
    const [programs, out] = [scratch(), scratch()];
    const script = `#!/bin/sh\ncase "$*" in *--chdir*) echo "bwrap: no more namespaces" >&2; exit 1;; esac\n`;
    folderWith({ bwrap: script }, programs);
    spawnSync("chmod", ["+x", join(programs, "bwrap")]);
    const { code, stderr } = await startWith(
      { PATH: `${programs}:${process.env.PATH}` },
      "tournament",
      ONE_ROUND,
      "--skip-broken --engine random",
      pythonBot(""),
      ["--out", out],
    ).ended;
    expect([code, gamesIn(out)]).toEqual([1, []]);
    expect(stderr).toContain("the sandbox did not start: bwrap: no more namespaces");
  });

  test("a full disk stops the run, and costs no game", async () => {
    const [temporary, out] = [scratch(), scratch()];
    const small = ["--dev-bind", "/", "/", "--size", "2000000", "--tmpfs", temporary, "--setenv", "TMPDIR", temporary];
    const bot = pythonBot('open("notes", "w").write("x" * 3_000_000)');
    const args = wordsOf(["tournament --no-sandbox --concurrency 1", ONE_ROUND, bot, ["--out", out]]);
    const { code, stderr } = await startProgram("bwrap", [...small, process.execPath, HALMA, ...args]).ended;
    expect([code, gamesIn(out), stderr]).toEqual([1, [], expect.stringContaining("the disk is full")]);
  });

  describe("the clock", () => {
    const BURN = "while time.process_time() < 0.4: pass";
    const timesOf = async (code: string, ...flags: string[]): Promise<number> =>
      notesIn((await tournament(ONE_ROUND, ...flags, pythonBot(code))).out)[0].ms[0];

    test("charges the work of children that nobody waits for, and not sleep", async () => {
      const hidden = `import signal\nsignal.signal(signal.SIGCHLD, signal.SIG_IGN)\nr, w = os.pipe()\nfor _ in range(2):\n  if os.fork() == 0:\n    ${BURN}\n    time.sleep(0.3); os._exit(0)\nos.close(w); os.read(r, 1)`;
      expect(await timesOf(hidden)).toBeGreaterThan(700);
      const { summary } = await tournament(ONE_ROUND, "--clock 1 --time-margin 0", pythonBot("time.sleep(1.2)"));
      expect(summary.forfeits).toBe(0);
    });

    test("of the wall charges sleep, and a run keeps the kind that it began with", async () => {
      const bot = pythonBot("time.sleep(0.3)");
      const { out } = await tournament(ONE_ROUND, "--clock-kind wall", bot);
      await halma("tournament", ONE_ROUND.replace("games 2", "games 4"), bot, ["--out", out]);
      expect(notesIn(out).filter(({ ms }) => ms[0] > 25)).toHaveLength(4);
      expect(textOf(out, "run.json")).toContain('"clockKind": "wall"');
    });

    test("ends a bot that works on, or hangs, and says for how long", async () => {
      const faultOf = async (code: string) =>
        (await tournament(ONE_ROUND, "--clock 0.3 --time-margin 0 --timeout 200", pythonBot(code))).games[0]
          .forfeits[0];
      expect(await faultOf("while True: pass")).toMatchObject({
        reason: "timeout",
        publicText: "gave no move within 300 ms of CPU time",
      });
      expect(await faultOf("time.sleep(600)")).toMatchObject({ reason: "timeout" });
    });

    test("does not charge for the time that the run was suspended", async () => {
      const [signals, out] = [scratch(), scratch()];
      const bot = pythonBot(
        `open("${signals}/started", "w")\nwhile not os.path.exists("${signals}/go"): time.sleep(0.01)`,
      );
      const { child, ended } = startWith({}, "tournament --no-sandbox --clock-kind wall --clock 4", ONE_ROUND, bot, [
        "--out",
        out,
      ]);
      await until(() => existsSync(join(signals, "started")));
      child.kill("SIGSTOP");
      await startProgram("sleep", ["5"]).ended;
      folderWith({ go: "" }, signals);
      child.kill("SIGCONT");
      expect([(await ended).code, gamesIn(out).flatMap(({ forfeits }) => forfeits)]).toEqual([0, []]);
    });
  });
});

test("without a sandbox the run is refused before any bot starts, and says what to do", async () => {
  const [marks, out] = [scratch(), join(scratch(), "run")];
  const dir = folderWith({
    "bot.mjs": `import fs from "node:fs"; fs.writeFileSync(${JSON.stringify(join(marks, "ran"))}, "")`,
  });
  const bot = ["--engine", `course,dir=${dir},cmd="${process.execPath}" bot.mjs`, "--out", out];
  const refused = await startWith({ PATH: scratch() }, "tournament", ONE_ROUND, bot).ended;
  expect([refused.code, readdirSync(marks), existsSync(out)]).toEqual([2, [], false]);
  expect(refused.stderr).toMatch(/sandbox.*(bubblewrap|Linux).*--no-sandbox/);
  await startWith({ PATH: scratch() }, "tournament --no-sandbox", ONE_ROUND, bot).ended;
  expect(readdirSync(marks)).toEqual(["ran"]);
});
