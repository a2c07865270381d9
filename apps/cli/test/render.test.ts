import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { halma, refusal, scratch } from "./halma.js";

async function rendered(name: string, ...flags: (string | string[])[]): Promise<Buffer> {
  const out = join(scratch(), name);
  const { code, stderr } = await halma("render", ...flags, ["--out", out]);
  expect(code, stderr).toBe(0);
  return readFileSync(out);
}

function fileWith(text: string): string[] {
  const path = join(scratch(), "game.hgn");
  writeFileSync(path, text);
  return ["--file", path];
}

test("a picture has the last move, its arrows and those that are asked for", async () => {
  const file = fileWith('[Variant "8x8"] b1-d3 {[%cal Ga1c3]}');
  const svg = String(await rendered("board.svg", file, "--arrows h1-h3:red --marks d3 --marks d4"));
  expect(svg).toMatch(/^<svg xmlns=.*<polyline points="150,750 350,550"/s);
  expect([svg.match(/<polygon/g)?.length, svg.match(/r="44"/g)?.length]).toEqual([2, 2]);
});

test("a PNG has its width and its labels", async () => {
  const flags = "--diagram --variant star --width 300";
  const [labelled, bare] = await Promise.all([rendered("a.PNG", flags), rendered("b.png", flags, "--no-coordinates")]);
  expect([labelled.toString("latin1", 1, 4), labelled.readUInt32BE(16), labelled.readUInt32BE(20)]).toEqual([
    "PNG",
    300,
    300,
  ]);
  expect(labelled.length).toBeGreaterThan(bare.length);
});

test.each([
  ["8x8", "b1-d3 g8-e6 {[%cal Rh8f6]} a1-c3-e3", 5],
  ["4p", "a3-c5 B-resigns", 3],
])("a GIF of %s has a frame for each hop, and ends on the still picture", async (variant, moves, frames) => {
  const flags = [fileWith(`[Variant "${variant}"] ${moves}`), "--width 160 --no-coordinates --marks a1:blue"];
  const gif = new GifReader(await rendered("game.gif", ...flags));
  expect([gif.numFrames(), gif.width, gif.loopCount()]).toEqual([frames, 160, 0]);
  const shown = new Uint8Array(4 * 160 * 160);
  for (let frame = 0; frame < frames; frame++) gif.decodeAndBlitFrameRGBA(frame, shown);
  const still = new Resvg(await rendered("end.svg", ...flags), {
    background: "white",
    font: { loadSystemFonts: false },
  }).render().pixels;
  expect(shown.filter((value, at) => Math.abs(value - still[at]) > 48)).toHaveLength(0);
});

test("sizes past the limits are refused", async () => {
  const shuffles = (rounds: number) =>
    fileWith(`[Variant "8x8"] b1-d3 g8-e6 ${"d3-d4 e6-e5 d4-d3 e5-e6 ".repeat(rounds)}`);
  const out = (name: string) => ["--out", join(scratch(), name)];
  expect(await refusal("render --width 5000", out("a.png"))).toContain("at most 4096 pixels");
  expect(await refusal("render --width 1281", out("a.gif"))).toContain("at most 1280 pixels");
  expect(await refusal("render --width 1200", shuffles(400), out("a.gif"))).toContain(
    "1,603 frames may be at most 789",
  );
  expect(await refusal("render --animate", shuffles(500))).toContain("at most 2,000 moves");
});

test.each([
  ["--out a.jpg", "should end in .svg, .png or .gif"],
  ["--animate --out a.png", "a PNG is still"],
  ["--diagram --moves c2-e4", "a diagram has no game"],
  ["--variant 8x8 --arrows a1-k9", "--arrows"],
])("render %s is refused", async (flags, cause) => {
  expect(await refusal("render", flags)).toContain(cause);
});
