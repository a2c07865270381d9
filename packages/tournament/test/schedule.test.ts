import { parseVariant, play } from "@halma/core";
import { formatPosition, parseMove, parsePosition } from "@halma/notation";
import { OpeningDealer, Schedule } from "@halma/tournament/play";
import { parseEngine, resolveEngines, splitCommand } from "@halma/tournament/settings";
import { describe, expect, test } from "vitest";

describe.each(["round-robin", "gauntlet"] as const)("%s", (kind) => {
  const cases = ["8x8", "3p", "4p", "teams"].flatMap((variant) =>
    [2, 3, 4, 5].map((count) => [variant, count] as const),
  );

  test.each(cases)(
    "in %s with %i engines, each opening seats every engine equally often on every side",
    (variant, count) => {
      const schedule = new Schedule({ variant, engines: Array(count).fill("greedy"), schedule: kind });
      for (let opening = 0; opening < 7; opening++) {
        const ids = Array.from(
          { length: schedule.gamesPerCycle },
          (_, game) => opening * schedule.gamesPerCycle + game,
        );
        const seatings = ids.map((id) => schedule.seatingOf(id));
        const times = (engine: number) =>
          seatings[0].map((_, side) => seatings.filter((seating) => seating[side] === engine).length);
        const equals = [...Array(count).keys()].slice(kind === "gauntlet" ? 1 : 0);
        expect(new Set(equals.flatMap(times)).size).toBe(1);
        expect(new Set(times(0)).size).toBe(1);
        expect(times(1)[0]).toBeGreaterThan(0);
        expect(new Set(seatings.map(String)).size).toBe(seatings.length);
        if (kind === "gauntlet") expect(seatings.every((seating) => seating.includes(0))).toBe(true);
      }
    },
  );
});

test("a round robin too large to list is refused by its size", () => {
  const settings = { variant: "star:players=6", engines: Array(64).fill("greedy"), schedule: "round-robin" } as const;
  expect(() => new Schedule(settings)).toThrow("449846208 games an opening");
});

test("over several openings four engines sit in every order", () => {
  const schedule = new Schedule({ variant: "4p", engines: Array(4).fill("greedy"), schedule: "round-robin" });
  expect(new Set(Array.from({ length: 24 }, (_, id) => String(schedule.seatingOf(id)))).size).toBe(24);
});

test.each(["8x8", "3p", "8x8:move-limit=4"])("openings of %s lead to distinct, open positions", (name) => {
  const variant = parseVariant(name);
  const dealer = new OpeningDealer(variant, 1, 2);
  const reached = Array.from({ length: 1500 }, () => dealer.next()).map(({ start, moves }) =>
    moves.reduce((position, move) => play(position, parseMove(move, position)), parsePosition(start, variant)),
  );
  expect(new Set(reached.map(formatPosition)).size).toBe(1500);
  expect(reached.filter(({ done }) => done.length > 0)).toEqual([]);
});

test("a variant with too few openings repeats them, and counts that", () => {
  const dealer = new OpeningDealer(parseVariant("8x8:size=4:camp=1"), 1, 2);
  for (let opening = 0; opening < 600; opening++) dealer.next();
  expect(dealer.repeated).toBeGreaterThan(0);
});

test.each([
  ["Search, Nodes = 50", "search,nodes=50"],
  ["search", "search,nodes=2000"],
  ["module,path=bots/my bot.js,clock=1.5", "module,name=my bot,clock=1.5+0,path=bots/my bot.js"],
  ["ugi,movetime=5,cmd=python3 -u a.py x=1,y=2", "ugi,name=a,movetime=5,cmd=python3 -u a.py x=1,y=2"],
])("the engine %j is %j", (text, full) => {
  expect(resolveEngines([text])).toEqual([full]);
  expect(parseEngine(full)).toEqual(parseEngine(text));
});

test("engines that would share a name get distinct ones", () => {
  const engines = resolveEngines(["greedy", "greedy", "random,name=greedy-2"]);
  expect(engines.map((text) => parseEngine(text).name)).toEqual(["greedy", "greedy-3", "greedy-2"]);
});

test("a command is split at spaces outside quotes, and nothing in it is expanded", () => {
  expect(splitCommand(`"C:\\My Bots\\a.exe" --x='a b' $HOME;ls it's`)).toEqual([
    "C:\\My Bots\\a.exe",
    "--x=a b",
    "$HOME;ls",
    "it's",
  ]);
});
