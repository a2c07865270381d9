import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { HALMA, halma, json, mockProgram, refusal, scratch, start, textOf, tournament, until } from "./halma.js";

const VARIANT = "8x8:size=6:camp=3-2-1";
const TRAIN = `train --variant ${VARIANT} --games 4`;

interface Trained {
  readonly positions: number;
  readonly trials: readonly {
    readonly promoted: boolean;
    readonly againstParent: { readonly margin: number } | null;
  }[];
}

async function trained(flags = "--positions 1000"): Promise<string> {
  const out = join(scratch(), "a, b.net");
  await json(TRAIN, flags, ["--out", out]);
  return out;
}

test("a network follows from its seed, on any number of threads and after a kill", async () => {
  const [one, other] = [await trained("--positions 6000 --concurrency 1"), await trained("--positions 6000 --seed 2")];
  const out = join(scratch(), "killed.net");
  const { child, ended } = start(TRAIN, "--positions 6000", ["--out", out]);
  await until(() => existsSync(`${out}.checkpoint`));
  child.kill("SIGKILL");
  await ended;
  await json(TRAIN, "--positions 6000 --concurrency 2", ["--out", out]);
  expect([textOf(out) === textOf(one), textOf(out) === textOf(other)]).toEqual([true, false]);
  expect(JSON.parse(textOf(out))).toMatchObject({ format: "halma-network", version: 1, variants: [VARIANT] });
});

test("more positions go on from the last, and give a network that beats its parent and greedy", async () => {
  const out = await trained();
  const { positions, trials } = await json<Trained>(`train --games 40 --positions 25000`, ["--out", out]);
  expect(positions).toBeGreaterThanOrEqual(25_000);
  expect(trials.map(({ promoted }) => promoted)).toEqual([true, true]);
  expect(trials[1].againstParent?.margin).toBeGreaterThan(0.5);
  const { summary } = await tournament(`--variant ${VARIANT}:win=full --games 20 --engine greedy`, [
    "--engine",
    `search,nodes=50,net="${out}"`,
  ]);
  expect(summary.standings[0].name).toBe("search");
});

test("a network that loses to its parent does not replace it", async () => {
  const [data, out] = ["wrong.jsonl", "out.net"].map((name) => join(scratch(), name));
  await halma("selfplay --variant 8x8 --games 4 --nodes 20", ["--out", data]);
  writeFileSync(
    data,
    textOf(data).replace(/"score":(-?)/g, (_, sign) => `"score":${sign ? "" : "-"}`),
  );
  const { trials } = await json<Trained>("train --variant 8x8 --from 8x8 --positions 0 --games 10", [
    "--data",
    data,
    "--out",
    out,
  ]);
  expect(trials).toMatchObject([{ promoted: false }]);
  const analysis = async (...flags: string[]) => (await json("analyse --variant 8x8 --nodes 300", flags)).lines;
  expect(await analysis("--net", out)).toEqual(await analysis());
});

test("every command plays by a network, and refuses it for another game with both names", async () => {
  const net = await trained();
  const [record, data] = ["game.hgn", "data.jsonl"].map((name) => join(scratch(), name));
  const commandsFor = (variant: string): string[][] => {
    writeFileSync(record, `[Variant "${variant}"]\n\n1. a3-b4 *`);
    rmSync(data, { force: true });
    return [
      ["analyse", "--variant", variant, "--nodes", "200", "--net", net],
      ["solve", "--variant", variant, "--alone", "--nodes", "2000", "--net", net],
      ["review", record, "--nodes", "200", "--net", net],
      ["play", "--variant", variant, "--seat", "none", "--level", "5", "--net", net],
      ["selfplay", "--variant", variant, "--games", "1", "--nodes", "20", "--net", net, "--out", data],
      [
        "tournament",
        "--variant",
        variant,
        "--games",
        "2",
        "--engine",
        "greedy",
        "--engine",
        `mcts,nodes=20,net="${net}"`,
        "--out",
        scratch(),
      ],
    ];
  };
  for (const command of commandsFor(`${VARIANT}:win=full`)) expect(await halma(command)).toMatchObject({ code: 0 });
  for (const command of commandsFor("8x8"))
    expect(await refusal(command)).toContain(`is for ${VARIANT}, and cannot play 8x8`);
  const lines = async (...flags: string[]) => (await json(`analyse --variant ${VARIANT} --nodes 200`, flags)).lines;
  expect(await lines("--net", net)).not.toEqual(await lines());

  const engine = start("engine", ["--net", net]);
  engine.child.stdin?.end("setoption name Variant value 8x8\ngo nodes 50\n");
  expect((await engine.ended).stdout).toMatch(/error: .*cannot play 8x8\n.*bestmove [a-c][1-3]-/s);
});

describe("nothing is lost or guessed:", () => {
  test("a file that is no network is neither played by nor written over", async () => {
    const net = await trained();
    const file = join(scratch(), "other.net");
    const text = textOf(net);
    for (const [content, reason] of [
      ["my notes", "not a network"],
      [text.slice(0, 5000), "damaged"],
      [text.replace('"version":1', '"version":2'), "newer Halma"],
      [text.replace('"head":[', '"head":[1,'), '"head"'],
    ]) {
      writeFileSync(file, content);
      expect(await refusal("analyse", ["--net", file])).toContain(reason);
      expect(await refusal(TRAIN, ["--out", file])).toContain(reason);
      expect(textOf(file)).toBe(content);
    }
  });

  test("a training goes on only as it was begun, or from its network alone", async () => {
    const [out, stranger] = [await trained(), await trained("--positions 1000 --seed 2")];
    expect(await refusal("train --variant 8x8", ["--out", out])).toContain(`for ${VARIANT}, not 8x8`);
    expect(await refusal(TRAIN, "--seed 3", ["--out", out])).toContain("--seed 1");
    expect(await refusal(TRAIN, "--from 8x8", ["--out", out])).toContain("without --from");
    copyFileSync(stranger, out);
    expect(await refusal(TRAIN, ["--out", out])).toContain("is not the network");
    writeFileSync(`${out}.checkpoint`, readFileSync(`${out}.checkpoint`).subarray(0, 9000));
    expect(await refusal(TRAIN, ["--out", out])).toContain("damaged");
    rmSync(`${out}.checkpoint`);
    expect(await refusal(TRAIN, "--positions 500", ["--out", out])).toContain("give a larger --positions");
    expect((await halma(TRAIN, "--positions 2000", ["--out", out])).stderr).toMatch(
      /^Going on with .* after 1,\d+ positions/,
    );
  });

  test.each([
    ["position,score", "line 2: it is not JSON"],
    ['{"position":"3BBB/4BB/5B/A5/AA4/AAA3 A 1","score":"1"}', 'line 2: it has no "score"'],
    ['{"position":"8/8","score":1}', "line 2: "],
    ['{"variant":"8x8","position":"","score":1}', `line 2: it is of 8x8, not of ${VARIANT}\n`],
  ])("the data %s is refused", async (line, reason) => {
    const [data, out] = ["data.jsonl", "out.net"].map((name) => join(scratch(), name));
    writeFileSync(data, `\ufeff{"position":"3BBB/4BB/5B/A5/AA4/AAA3 A 1","score":0.5}\r\n${line}\r\n`);
    const { code, stderr } = await halma(TRAIN, ["--data", data, "--out", out]);
    expect([code, stderr, existsSync(out), existsSync(`${out}.checkpoint`)]).toEqual([
      2,
      expect.stringContaining(reason),
      false,
      false,
    ]);
  });
});

test("a UGI program's scores can be learnt, and one that gives none is refused", async () => {
  const [data, none, out] = ["data.jsonl", "none.jsonl", "out.net"].map((name) => join(scratch(), name));
  const engine = ["--engine", `ugi,nodes=30,cmd="${process.execPath}" "${HALMA}" engine`];
  for (const games of [1, 2])
    await halma(`selfplay --variant ${VARIANT} --concurrency 1 --games ${games}`, engine, ["--out", data]);
  const lines = textOf(data)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([lines.at(-1).game, new Set(lines.map(({ score }) => score)).size > 10]).toEqual([1, true]);
  expect((await halma(TRAIN, "--positions 0", ["--data", data, data, "--out", out])).stderr).toContain(
    `Learnt ${2 * lines.length} positions`,
  );
  expect(await refusal("selfplay --variant 8x8", mockProgram("none"), ["--out", none])).toContain(
    'without an "info score"',
  );
  expect(existsSync(none)).toBe(false);
});
