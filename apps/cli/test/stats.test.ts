import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { StudySummary } from "@halma/tournament";
import { expect, test } from "vitest";
import { gamesIn, halma, json, mockProgram, pathOf, refusal, scratch, textOf, type Words } from "./halma.js";

/** Varied openings need the engine, which is slow to warm up. Greedy games differ without them. */
const QUICK = "--engine greedy --opening-rounds 0 --variant 8x8";

async function stats(...args: Words[]) {
  const out = scratch();
  const summary = await json<StudySummary>("stats", ...args, ["--out", out]);
  return { summary, games: gamesIn(out), out };
}

test("with no variants it compares the presets, and every output names the engine and the openings", async () => {
  const out = scratch();
  const { stdout } = await halma("stats --games 1 --out", [out]);
  expect(gamesIn(out).map(({ variant }) => variant)).toEqual([
    "classic",
    "10x10",
    "8x8",
    "3p:play-on=on",
    "4p:play-on=on",
    "teams",
  ]);
  for (const text of [stdout, ...["summary.json", "summary.csv", "report.html"].map((name) => textOf(out, name))]) {
    expect(text).toContain("search,nodes=");
    expect(text).toContain("rounds drawn among");
  }
});

test("the figures are those of the log, and a variant's games do not depend on its company", async () => {
  const { summary, games, out } = await stats("--engine greedy --variant 8x8 --sweep equal-turns=off,on --games 40");
  const own = games.filter(({ variant }) => variant === "8x8:equal-turns=on");
  const winsOf = (places: string) => own.filter((game) => String(game.places) === places).length;
  expect(summary.variants[1]).toMatchObject({
    games: 40,
    draws: winsOf("1,1"),
    seats: [{ wins: winsOf("1,2") }, { wins: winsOf("2,1") }],
  });
  expect(summary.variants[1].distinctGames).toBeGreaterThan(36);
  expect(
    textOf(out, "games.csv")
      .trim()
      .split("\r\n")
      .slice(1)
      .map((row) => row.split(",")[0]),
  ).toEqual(games.map(({ id }) => String(id)));
  const alone = await stats("--engine greedy --variant 8x8:equal-turns=on --games 40");
  expect(alone.games.map(({ moves }) => moves)).toEqual(own.map(({ moves }) => moves));
});

test("the first move rotates or goes by lot, and each seat may have its engine", async () => {
  const out = scratch();
  const { stdout, stderr } = await halma(
    "stats --variant 8x8 --engine random --engine greedy --first rotate --games 11 --sweep win=full --out",
    [out],
  );
  expect(stderr).toContain("up to 12");
  expect(
    gamesIn(out)
      .map(({ start, seats }) => `${start.slice(-3)} ${seats}`)
      .slice(0, 2),
  ).toEqual(["A 1 random,greedy", "B 1 random,greedy"]);
  expect(stdout).toContain("Seats differ significantly in 8x8:win=full (B wins 100%, p < 0.001).");
  expect(stdout).toContain("Places in the turn order show no significant difference in 8x8:win=full.");
  const { summary } = await stats(
    "--variant 3p:size=8:camp=2-1 --engine greedy --first lot --games 60 --opening-rounds 0",
  );
  for (const { starts } of summary.variants[0].seats) expect(starts).toBeGreaterThan(8);
});

test("a sweep names its most even variant, those that may be as even, and the value that no name shows", async () => {
  const sweep = "--variant 8x8 --sweep move-limit=off,5,99 --engine greedy --opening-rounds 0 --games 60 --out";
  const { stdout } = await halma("stats", sweep, [scratch()]);
  expect(stdout).toContain("a variant has move-limit=off.");
  expect(stdout).toMatch(/most even is 8x8(:move-limit=99)?, .* cannot tell it from 8x8(:move-limit=99)?\.\n/);
});

test("--interval stops each variant once it is narrow enough, whatever the threads and interruptions", async () => {
  const study = `${QUICK} --variant 8x8:move-limit=5 --interval 20%`;
  const { summary, games, out } = await stats(study, "--concurrency 1");
  for (const { low, high } of summary.variants.flatMap(({ seats }) => seats)) expect(high - low).toBeLessThan(0.2);
  expect(summary.variants.map((variant) => variant.games)).toEqual([96, 24]);
  const kept = games.filter(({ id }) => id % 5 !== 0).map((game) => JSON.stringify(game));
  writeFileSync(join(out, "games.jsonl"), kept.reverse().join("\n").slice(0, -30));
  expect(await json("stats", study, "--concurrency 3 --out", [out])).toEqual(summary);
  expect(gamesIn(out)).toEqual(games);
});

test("a run is extended, rebuilt by report, and not mixed with another", async () => {
  const { out } = await stats(QUICK, "--games 5");
  const summary = await json("stats", QUICK, "--games 9 --out", [out]);
  expect(summary).toEqual((await stats(QUICK, "--games 9")).summary);
  const outputs = ["games.csv", "report.html", "summary.csv", "summary.json"];
  const before = outputs.map((name) => textOf(out, name));
  for (const name of outputs) rmSync(join(out, name));
  expect(await json("report", [out])).toEqual(summary);
  expect(outputs.map((name) => textOf(out, name))).toEqual(before);
  expect(await refusal("stats", QUICK, "--games 9 --first lot --out", [out])).toContain("--first fixed, not lot");
  expect(await refusal("tournament --engine greedy --engine random --out", [out])).toContain("run of halma stats");
});

test("a program plays after the varied opening", async () => {
  const { summary } = await stats("--variant 8x8 --games 2 --max-rounds 8 --engine greedy", mockProgram("none"));
  expect(summary.variants[0].unfinished).toBe(2);
});

test("a file of records or a log is measured as its run was", async () => {
  const { summary, out } = await stats(QUICK, "--first rotate --games 8 --concurrency 1 --hgn");
  const figures = ({ variants }: StudySummary) =>
    variants.map((variant) => ({ ...variant, notable: variant.notable.map(({ value }) => value) }));
  for (const name of ["games.hgn", "games.jsonl"]) {
    const measured = await stats("--file", [join(out, name)]);
    expect(figures(measured.summary)).toEqual(figures(summary));
    expect(await json("report", [measured.out])).toEqual(measured.summary);
    expect(await refusal("stats --file", [pathOf("fixtures/two-games.hgn"), "--out", measured.out])).toContain(
      "--file",
    );
  }
});

test("a study's folder of format 1 opens whole", async () => {
  const out = scratch();
  cpSync(pathOf("fixtures/study-format-1"), out, { recursive: true });
  const { variants, openings } = await json<StudySummary>("report", [out]);
  expect(variants.map(({ variant, games }) => `${variant} ${games}`)).toEqual(["8x8 2", "8x8:lock=off 2"]);
  expect(openings).toContain("4 rounds");
});

test.each([
  ["--sweep size", "an option and its values"],
  ["--sweep sise=8,10", "did you mean size"],
  ["--sweep size=5,16", "camps overlap"],
  ["--sweep home-limit=1..999999999", "at most 64"],
  ["--interval 5", "0.1 or 10%"],
  ["--first rotat", "did you mean rotate"],
  ["--engine greedy --engine random", "2 engines cannot play 3p"],
  ["--file missing.hgn", "missing.hgn"],
  ["--file missing.hgn --games 5", "takes no --games"],
])("%s is refused, and nothing is written", async (flags, cause) => {
  const out = scratch();
  expect(await refusal("stats", flags, ["--out", out])).toContain(cause);
  expect(readdirSync(out)).toEqual([]);
});

test("a study starts from a position or from openings, under its labels, and a report needs only its folder", async () => {
  const folder = scratch();
  const position = "B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/4A8/AAAA/1AA/AA/A A 1";
  const quick = ["--engine", "greedy", "--games", "4"];
  const fromPosition = join(folder, "position");
  await halma(
    "stats",
    "--variant",
    "star",
    "--position",
    [position],
    "--first",
    "rotate",
    "--label",
    "Mine",
    ...quick,
    "--out",
    [fromPosition],
  );
  expect(new Set(gamesIn(fromPosition).map(({ start }) => start))).toEqual(
    new Set([position, position.replace(" A ", " B ")]),
  );
  expect((await halma("report", [fromPosition])).stdout).toMatch(/^Mine +\d+%/m);

  const book = join(folder, "book.hgn");
  writeFileSync(book, '[Variant "8x8"] b1-d3 g8-e6 *\n[Variant "8x8"] a4-a5 h5-h4 *\n');
  await halma("stats", "--variant", "8x8", "--sweep", "lock=end,off", "--openings", [book], ...quick, "--out", [
    join(folder, "book"),
  ]);
  const firstMoves = gamesIn(join(folder, "book")).map(({ moves }) => moves[0]);
  expect(firstMoves.sort()).toEqual([...Array(4).fill("a4-a5"), ...Array(4).fill("b1-d3")]);
  const misfit = await halma("stats", "--variant", "8x8", "--variant", "star", "--openings", [book], "--out", [
    join(folder, "misfit"),
  ]);
  expect(misfit.stderr).toContain("does not fit star");
});

test("the length of games is compared only where there are enough of them", async () => {
  const verdictOf = async (games: number) =>
    (await halma(`stats ${QUICK} --sweep lock=end,hop --games ${games} --out`, [scratch()])).stdout;
  expect(await verdictOf(8)).toContain("games are not significantly longer or shorter in");
  expect(await verdictOf(1)).not.toContain("games are");
});

test("a study of strengths plays each against itself and its neighbour, and resumes only as one", async () => {
  const flags = "--variant 8x8:size=6x5:camp=2-1 --first rotate --games 8";
  const { summary, games, out } = await stats(flags, "--strengths 40,5");
  const at = (seats: string) => games.filter((game) => String(game.seats) === seats);
  expect(summary.variants.map(({ nodes, seats }) => [nodes, seats[0].wins])).toEqual(
    [5, 40].map((nodes) => [
      nodes,
      at(`search-${nodes},search-${nodes}`).filter(({ places }) => places?.[0] === 1).length,
    ]),
  );
  const openingsOf = (seats: string) => at(seats).map(({ moves }) => String(moves.slice(0, 8)));
  expect(openingsOf("search-5,search-5")).not.toEqual(openingsOf("search-40,search-40"));
  const matches = [at("search-40,search-5"), at("search-5,search-40")];
  for (const match of matches) expect(match.map(({ start }) => start.at(-3)).sort()).toEqual([..."AABB"]);
  const wins = matches.flatMap((match, seat) => match.filter(({ places }) => places?.[seat] === 1)).length;
  expect(summary.strengths?.[0].gains).toMatchObject([{ weaker: 5, stronger: 40, wins: { count: wins, of: 8 } }]);
  expect(textOf(out, "report.html")).toMatch(/No network plays.*Wins by strength.*What strength gains/s);
  expect(await refusal("stats", flags, ["--out", out])).toContain("--strengths 5 and 40, not none");
  expect(await refusal("stats --strengths 5,40 --engine greedy")).toContain("counts no nodes");
  expect(await refusal("stats --strengths 5,40 --nodes 9")).toContain("give no other");
  expect(await refusal("stats --strengths 5")).toContain("2 to 8 different");
});

test("each variant gets the network that was made for it", async () => {
  const net = fileURLToPath(new URL("../../../packages/ai/src/network/shipped/8x8.json", import.meta.url));
  const flags = "--variant 8x8:camp=2-1 --variant 8x8:handicap=1-0 --games 1 --nodes 5";
  const { summary, games } = await stats(flags, ["--net", net]);
  expect(summary.withoutNetwork).toEqual(["8x8:camp=2-1"]);
  expect(summary.engines.map((engine) => engine.includes("net="))).toEqual([false, true]);
  expect(games.map(({ seats }) => seats[0])).toEqual(["search", "search-2"]);
  expect(games[1].moves[0]).toBe("pass");
  expect(await refusal("stats --variant 10x10 --net", [net])).toContain("plays none of this study's variants");
});
