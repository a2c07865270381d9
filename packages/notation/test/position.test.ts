import { parseVariant, startPosition } from "@halma/core";
import { formatDiagram, formatPosition, parsePosition, renderSvg } from "@halma/notation";
import { expect, test } from "vitest";
import { faultOf } from "./faults.js";

const RANKS = "4BBBB/5BBB/6BB/7B/A7/AA6/AAA5/AAAA4";
const BARE = "....BBBB\n.....BBB\n......BB\n.......B\nA.......\nAA......\nAAA.....\nAAAA....";
const small = parseVariant("8x8");
const diagram = formatDiagram(startPosition(small));

test.each([
  ["the ranks alone", RANKS],
  ["lower case", `${RANKS.toLowerCase()} a`],
  ["spaces and line ends", `\ufeff ${RANKS.replaceAll("/", " /\r\n")}\u00a0A\t1\r\n`],
  ["a bare diagram", BARE],
  ["a diagram with autocorrected dots", BARE.replaceAll("...", "…")],
  ["a diagram with coordinates", diagram],
  ["a diagram with a caption and labels on top", `The start\n\n  A B C D E F G H\n${BARE.replaceAll("\n", "\r\n")}`],
  ["a diagram pasted from a chat", `\`\`\`\n${diagram}\n\`\`\``],
])("reads %s", (_, text) => {
  expect(formatPosition(parsePosition(text, small))).toBe(`${RANKS} A 1`);
});

test("a full goal counts as finished though DONE omits it", () => {
  const position = parsePosition("4AAAA/5AAA/6AA/7A/8/BB6/BBB5/BBBBB3 B 20", small);
  expect([formatPosition(position).split(" ").at(-1), position.places]).toEqual(["A", [1, 2]]);
});

test.each([
  [RANKS.replace("6BB", "6BX"), "bad-position", 14, "letters A to F"],
  [RANKS.replace("6BB", "5BB"), "bad-position", 12, "rank 6 has 7 squares"],
  [RANKS.replace("6BB", "99BB"), "bad-position", 12, "1 to 16"],
  [RANKS.replace("6BB", "6BC"), "no-such-seat", 12, "no seat C"],
  [RANKS.replace("6BB", "6BA"), "piece-count", 1, "A has 11, B has 9"],
  [RANKS.replace("/AAAA4", ""), "wrong-size", 1, "7 ranks"],
  [`${RANKS} G`, "bad-turn", 37, "seat to move"],
  [`${RANKS} C`, "no-such-seat", 37, "no seat C"],
  [`${RANKS} A 0`, "bad-round", 39, "from 1"],
  [`${RANKS} A 1 B`, "bad-done", 41, "goal is not complete"],
  [`${RANKS} A 1 bb`, "bad-done", 41, "twice"],
  [`${RANKS} A 1 b more`, "bad-position", 43, "nothing may follow"],
])("refuses %s", (text, code, column, reason) => {
  const fault = faultOf(() => parsePosition(text, small));
  expect(fault).toMatchObject({ code, location: { line: 1, column } });
  expect(fault.reason).toContain(reason);
});

test("names the variant that a position of another size may be", () => {
  expect(faultOf(() => parsePosition(RANKS)).reason).toContain("is its variant 8x8?");
});

test("refuses a diagram that is upside down", () => {
  const flipped = diagram.split("\n").slice(0, 8).reverse().join("\n");
  expect(faultOf(() => parsePosition(flipped, small)).reason).toContain("rank 8");
});

test("the seat to move must be active, and an out seat's pieces gone", () => {
  const variant = parseVariant("3p:size=4:camp=1");
  expect(parsePosition("3C/4/4/A3 C 2 b", variant).places).toBeNull();
  expect(faultOf(() => parsePosition("3C/4/4/A3 B 2 b", variant)).code).toBe("bad-turn");
  expect(faultOf(() => parsePosition("B2C/4/4/A3 A 2 b", variant)).reason).toContain("off the board");
});

test("a course file starts at rank 1, with black as A", () => {
  const camp = ["BBBBB", "BBBBB", "BBBB", "BBB", "B.B"].map((row) => row.padEnd(16, "."));
  const far = ["WW", "WWW", "WWWW", "WWWWW", "WWWWW"].map((row) => row.padStart(16, "."));
  const file = ["GAME", "WHITE", "23.5", ...camp, ...Array(6).fill(".".repeat(16)), ...far].join("\r\n");
  const position = parsePosition(file);
  expect(position.variant).toEqual(parseVariant("csci561"));
  expect(formatPosition(position)).toMatch(/^11BBBBB\/.*\/A1A13\/AAA13\/AAAA12\/AAAAA11\/AAAAA11 B 1$/);
  expect(parsePosition(file, parseVariant()).variant.name).toBe("classic");
  expect(faultOf(() => parsePosition(file.replace("B.B", "BWB"))).reason).toContain("BLACK has 19, WHITE has 20");
  expect(faultOf(() => parsePosition(file.replace("WHITE", "RED"))).location?.line).toBe(2);
});

test("a picture has every piece, and its title stays text", () => {
  const svg = renderSvg(startPosition(parseVariant("4p")), { title: "<script>&" });
  expect(svg.match(/<g transform/g)).toHaveLength(52);
  expect(svg).toContain("<title>&#60;script&#62;&#38;</title>");
});

test.each([
  `B to move\n${BARE}`,
  `Puzzle 3: b to play and win\n${RANKS}`,
  `B 1\n${BARE}`,
  `${BARE}\na b c d e f g h\nB to move`,
])("a caption that names the seat is heeded (%#)", (text) => expect(parsePosition(text, small).turn).toBe(1));

test.each([
  [`Blue to move\n${BARE}`, "seat to move, A to F"],
  [`${diagram}\nnice game`, "may follow a diagram"],
  [`${RANKS} A 1\n${RANKS} B 1`, "this is a second"],
])("words round a position are not guessed at (%#)", (text, reason) => {
  expect(faultOf(() => parsePosition(text, small)).reason).toContain(reason);
});

test("a diagram crosses out blocked squares, and no others may be", () => {
  const start = startPosition(parseVariant("8x8:size=5x4:camp=1:blocked=c1"));
  const diagram = formatDiagram(start);
  expect(diagram).toContain("1 A . x . .");
  for (const text of [diagram, diagram.replaceAll("x", ".")]) expect(parsePosition(text, start.variant)).toEqual(start);
  expect(() => parsePosition(diagram, parseVariant("8x8:size=5x4:camp=1"))).toThrow("c4 has an x");
  const pocket = parseVariant("8x8:size=6:camp=1:blocked=e1-e2-f2");
  expect(() => parsePosition("5B/6/6/6/6/5A", pocket)).toThrow("wall f1 off");
});
