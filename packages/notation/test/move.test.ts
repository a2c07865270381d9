import { parseVariant, startPosition } from "@halma/core";
import { formatMove, parseMove, parsePosition } from "@halma/notation";
import { expect, test } from "vitest";
import { faultOf } from "./faults.js";

const at = (options: string, ranks: string) => parsePosition(ranks, parseVariant(`8x8:camp=2-2${options}`));
const ladder = (options = "") => at(options, "1B6/6A1/5B2/8/3B4/8/1B6/A1A4A");

test.each(["a1-c3-e5", "a1-e5", "a1e5", "A1XE5", "a1:c3:e5", "a1 > e5", "a1→c3→e5", "a1 – e5", " a1 -> e5\n", "a1−e5"])(
  "%j is the chain a1-c3-e5",
  (text) => expect(formatMove(parseMove(text, ladder()))).toBe("a1-c3-e5"),
);

test("a given path is kept, even one that crosses the square it left", () => {
  expect(formatMove(parseMove("a1-c3-a1-c3-e5", ladder()))).toBe("a1-c3-a1-c3-e5");
});

test("withdrawals are read in any case", () => {
  expect(formatMove(parseMove("b – RESIGNS", ladder()))).toBe("B-resigns");
});

test.each([
  ["c3-c4", "", "empty-square", "c3 is empty"],
  ["b2-b3", "", "wrong-turn", "it is A's turn"],
  ["a1-b2", "", "occupied", "b2 is occupied"],
  ["g7-g6", "", "goal-lock", "g7 is in its goal and may not leave"],
  ["a1-c3-e3", "", "nothing-to-jump", "no piece to jump between c3 and e3"],
  ["c1-e1", "", "nothing-to-jump", "no piece to jump between c1 and e1"],
  ["a1-c3-c4", "", "step-in-chain", "never mix"],
  ["a1-c3-f5", "", "not-a-jump", "c3-f5"],
  ["a1-c3-a1", "", "no-movement", "where it began"],
  ["a1-h4", "", "unreachable", "from a1 to h4"],
  ["c1-d2", ":directions=4", "bad-direction", "4 directions"],
  ["h1-i1", "", "off-board", "i1 is not on the 8×8 board"],
  ["a1-a17", "", "off-board", "a17"],
  ["pass", "", "needless-pass", "may not pass"],
  ["C-resigns", "", "no-such-seat", "no seat C"],
  ["a1", "", "bad-move", "looks like"],
  ["a1-c3-", "", "bad-move", "looks like"],
  ["a1-c3 b2-b3", "", "bad-move", "one move"],
])("%s%s is refused as %s", (text, options, code, reason) => {
  const fault = faultOf(() => parseMove(text, ladder(options)));
  expect(fault).toMatchObject({ code, location: { line: 1 } });
  expect(fault.reason).toContain(reason);
});

test("lock=hop forbids a chain through the goal that lock=end allows", () => {
  const ranks = "1B6/8/5BB1/4A3/8/8/1B6/A1A4A";
  expect(formatMove(parseMove("e5-g7-g5", at("", ranks)))).toBe("e5-g7-g5");
  expect(faultOf(() => parseMove("e5-g7-g5", at(":lock=hop", ranks))).reason).toBe(
    "g7 is in its goal and may not leave",
  );
});

test("a long jump needs equal, empty run-ups", () => {
  expect(formatMove(parseMove("h1-h7", at(":jump=long", "1B6/8/5B2/8/7B/8/1B6/AAA4A")))).toBe("h1-h7");
  expect(faultOf(() => parseMove("h1-h7", at(":jump=long", "1B6/8/7B/8/7B/8/1B6/AAA4A"))).code).toBe("blocked-jump");
  expect(faultOf(() => parseMove("a1-a5", startPosition(parseVariant("8x8:jump=long")))).code).toBe("blocked-jump");
});
