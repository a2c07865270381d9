import { expect, test } from "vitest";
import { start, textOf, until } from "./halma.js";

function engine() {
  const { child, output, ended } = start("engine");
  let read = 0;
  /** Sends lines, and returns what is printed up to a line that starts with `last`. */
  async function ask(lines: string, last: string): Promise<string> {
    child.stdin?.write(`${lines}\n`);
    const pattern = new RegExp(`^${last}.*\n`, "m");
    await until(() => pattern.test(output.stdout.slice(read)));
    const text = output.stdout.slice(read);
    read += text.length;
    return text;
  }
  return { ask, child, ended };
}

test("the handshake, a variant and every kind of limit", async () => {
  const { ask, child, ended } = engine();
  expect(await ask("ugi", "ugiok")).toMatch(/^id name Halma.*option name Variant type string default classic/s);
  await ask("setoption name Variant value 4p\r\nuginewgame\r\nposition startpos moves c3-d4\r\nisready", "readyok");
  for (const limit of ["depth 2", "nodes 500", "movetime 20", "p1time 900 p2time 900 p3time 9 p4time 9 p2inc 5"]) {
    expect(await ask(`go ${limit}`, "bestmove")).toMatch(/^info depth \d.* pv .*\nbestmove [a-d]1[3-6]-/s);
  }
  child.stdin?.write("quit\n");
  expect((await ended).code).toBe(0);
});

test("isready and stop are answered during a search", async () => {
  const { ask } = engine();
  await ask("go infinite", "info depth 3");
  expect(await ask("isready", "readyok")).not.toContain("bestmove");
  expect(await ask("stop", "bestmove")).toMatch(/bestmove [a-e][1-5]-/);
});

test("searchmoves keeps to its moves, a backward one too", async () => {
  const { ask } = engine();
  await ask(
    "setoption name Variant value 8x8\nsetoption name MultiPV value 5\nposition startpos moves b1-d3 g8-e6\nisready",
    "readyok",
  );
  const text = await ask("go searchmoves d3-d2 a4-a5 nodes 500", "bestmove");
  expect(new Set(text.match(/(?<= pv )\S+/g))).toEqual(new Set(["d3-d2", "a4-a5"]));
});

test.each(["8x8", "4p", "8x8:move-limit=40"])(
  "in %s several threads search one position, in a small table too, and stop",
  async (variant) => {
    const { ask, child, ended } = engine();
    const options = `setoption name Variant value ${variant}\nsetoption name Threads value 3\nsetoption name Hash value 1`;
    await ask(`${options}\nisready`, "readyok");
    for (const moves of ["", "moves a4-a5"]) {
      const text = await ask(`position startpos ${moves}\ngo nodes 40000`, "bestmove");
      expect(Number(text.match(/(?<=nodes )\d+/g)?.at(-1))).toBeGreaterThanOrEqual(40_000);
      expect(text).not.toContain("error");
    }
    await ask("go infinite", "info");
    await ask("stop", "bestmove");
    child.stdin?.write("quit\n");
    expect((await ended).code).toBe(0);
  },
);

test.runIf(process.platform === "linux")("searches on threads use the same memory again", async () => {
  const { ask, child } = engine();
  async function megabytesAfter(searches: number): Promise<number> {
    for (let search = 0; search < searches; search++) {
      await ask("go infinite", "info");
      await ask("stop", "bestmove");
    }
    return Number(/VmSize:\s+(\d+)/.exec(textOf(`/proc/${child.pid}/status`))?.[1]) / 1024;
  }
  await ask("setoption name Threads value 2\nsetoption name Hash value 512\nisready", "readyok");
  const before = await megabytesAfter(3);
  // The other thread may reserve a gigabyte as it starts, but a new table for each search would be ten.
  expect((await megabytesAfter(20)) - before).toBeLessThan(2000);
});

test("queries", async () => {
  const { ask } = engine();
  const answers = async (position: string) => {
    const text = await ask(`${position}\nquery p1turn\nquery gameover\nquery result\nquery places\nisready`, "readyok");
    return Array.from(text.matchAll(/^response (.*)/gm), ([, answer]) => answer);
  };
  await ask("setoption name Variant value 8x8:size=4:camp=1:first=B\nisready", "readyok");
  expect(await answers("position startpos")).toEqual(["false", "false", "none", "none"]);
  expect(await answers("position fen 4/2A1/3B/4 A 3 moves c3-d4")).toEqual(["false", "true", "p1win", "1 2"]);
  expect(await answers("position startpos moves A-resigns")).toEqual(["false", "true", "p2win", "2 1"]);
  expect(await ask("query eval", "response")).toMatch(/^response 0 1$/m);
});

test.each([
  "nonsense",
  "position",
  "position fen 8/8",
  "position startpos moves c2-e4 c2-e4",
  "go depth x",
  "go fast",
  "setoption name Variant value 9x9",
  "setoption",
  "setoption name Threads value 0",
  "go searchmoves",
  "go searchmoves a1-h8",
  "query",
])("%j is reported and changes nothing", async (line) => {
  const text = await engine().ask(`position startpos moves c2-e4\n${line}\nquery p1turn`, "response");
  expect(text).toMatch(/^info string error: .+\nresponse false\n$/);
});

test("at the end of its input it finishes a limited search and stops an endless one", async () => {
  const { child, ended } = engine();
  child.stdin?.end("go depth 2\ngo infinite\n");
  expect((await ended).stdout.match(/^bestmove/gm)).toHaveLength(2);
});
