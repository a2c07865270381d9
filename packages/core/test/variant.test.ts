import { goalOf, homeOf, parseVariant, squareName } from "@halma/core";
import { expect, test } from "vitest";

test.each([
  ["8X8", "8x8"],
  [" 10 × 10 : Win = FULL ", "10x10:win=full"],
  ["3p:play-on=on:camp=4–4–3–2", "3p:camp=4-4-3-2:play-on=on"],
  ["classic:size=16:first=a:home-limit=off", "classic"],
  ["8x8:size=8×8:handicap=0-0", "8x8"],
  ["8x8:handicap=2-0:blocked=E5:size=12x8", "8x8:size=12x8:blocked=h4-e5:handicap=2-0"],
  ["4p:blocked=f7", "4p:blocked=j6-f7-k10-g11"],
  ["4p:teams=on:first=c", "4p:teams=on:first=C"],
])("%s is written %s", (text, canonical) => {
  expect(parseVariant(text).name).toBe(canonical);
});

test.each([
  ["clasic", "did you mean classic?"],
  ["size=8", "is a preset, with options"],
  ["12x8", "write 8x8:size=12x8"],
  ["8x8:lokc=hop", "did you mean lock?"],
  ["8x8:", "must follow each colon"],
  ["8x8:win", "needs a value"],
  ["8x8:size=17", "4 to 16"],
  ["8x8:win=full:win=full", "given twice"],
  ["8x8:camp=3-0-1", "row lengths from 1"],
  ["8x8:move-limit=0", "round from 1"],
  ["8x8:camp=9", "leaves the 8×8 board"],
  ["8x8:camp=1-1-1-1-1-1-1-1-1", "leaves the 8×8 board"],
  ["4p:size=7", "overlap"],
  ["8x8:players=1:size=4", "overlap"],
  ["8x8:size=4:camp=4-4", "fills"],
  ["3p:teams=on", "four players"],
  ["classic:first=C", "not played"],
  ["3p:directions=6", "one or two players"],
  ["4p:equal-turns=on", "two players"],
  ["teams:play-on=on", "without teams"],
  ["classic:play-on=on", "three or more"],
  ["classic:players=6", "six can play on the star"],
  ["star:players=5", "1, 2, 3, 4 or 6 players"],
  ["star:size=11", "on the star 9, 13, 17"],
  ["star:size=9", "one of 1, 2-1, 3-2-1"],
  ["star:blocked=i9", "takes no blocked"],
  ["3p:size=12x8", "one or two players"],
  ["8x8:blocked=h8", "in a camp"],
  ["8x8:blocked=j1", "not on the 8×8 board"],
  ["8x8:camp=1:blocked=a2-b2-b1", "cut a home off"],
  ["3p:handicap=1-0", "each of the 3 seats"],
  ["star:directions=6", "takes no directions"],
  ["star:camp=4-4-3", "is a triangle"],
  ["star:players=4:camp=5-4-3-2-1", "up to three players"],
  ["star:players=6:teams=on", "teams need four"],
  ["star:home-rule=forced-exit", "corner of a square board"],
])("%s is refused", (text, reason) => {
  expect(() => parseVariant(text)).toThrow(reason);
});

test("camps are A's turned clockwise, and a goal lies opposite its home", () => {
  const variant = parseVariant("3p:size=6:camp=2");
  const names = (squares: number[]) => squares.map(squareName).join(" ");
  expect([0, 1, 2].map((seat) => names(homeOf(variant, seat)))).toEqual(["a1 b1", "a5 a6", "e6 f6"]);
  expect([0, 1, 2].map((seat) => names(goalOf(variant, seat)))).toEqual(["e6 f6", "f1 f2", "a1 b1"]);
});
