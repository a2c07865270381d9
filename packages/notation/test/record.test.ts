import { parseVariant } from "@halma/core";
import { decodeText, formatRecord, parseRecord, parseRecords, readRecords } from "@halma/notation";
import { formatLink, parseLink } from "@halma/notation/link";
import { describe, expect, test } from "vitest";
import { faultOf } from "./faults.js";

const TAGS = '[Variant "8x8"]\n[A "Zoë"]\n[B "search"]\n[Result "*"]\n\n';
const MOVES = "1. b1-d3 g8-e6 2. a1-b1! {frees the corner} (2. a2-c4 $14) 2... h8-g8 *\n";
const CLEAN = TAGS + MOVES;
const rewritten = (text: string) => parseRecords(text).map(formatRecord).join("\n");
const small = (moves: string) => `[Variant "8x8"]\n${moves}`;

test("a clean record is written back as it was", () => {
  expect(rewritten(CLEAN)).toBe(CLEAN);
});

test.each([
  ["a byte-order mark", `\ufeff${CLEAN}`],
  ["Windows line ends", CLEAN.replaceAll("\n", "\r\n")],
  ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
  ["one line", CLEAN.replaceAll("\n", " ")],
  ["blank lines", `\n\n${TAGS.replaceAll("\n", "\n\n")}${MOVES.replaceAll(" ", "\n\n")}`],
  ["curly quotes", CLEAN.replace(/"(.*)"/g, "“$1”")],
  ["tabs", CLEAN.replaceAll(" ", "\t")],
  ["no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["tag names in any case", CLEAN.replace("Variant", "VARIANT").replace("Result", "result").replace("[A", "[a")],
  ["a title", `1. My best game (2026)\n${CLEAN}`],
  ["no round numbers", TAGS + MOVES.replace(/\d\.+ /g, "")],
  ["numbers without spaces", TAGS + MOVES.replaceAll(". ", ".")],
  ["bracketed numbers", TAGS + MOVES.replace("1. ", "1) ").replace("2. a1", "2) a1")],
  ["autocorrected dashes and dots", TAGS + MOVES.replaceAll("-", " – ").replace("...", "…")],
  ["commas", TAGS + MOVES.replace("d3 ", "d3, ").replace("e6 ", "e6,")],
  ["no result", CLEAN.replace(" *\n", "")],
  ["a comment to the end of the line", CLEAN.replace("{frees the corner}", "; frees the corner\n")],
  ["a chat's code fence", `\`\`\`pgn\n${CLEAN}\`\`\`\n`],
])("%s reads like the clean record", (_, text) => {
  expect(rewritten(text)).toBe(CLEAN);
});

describe.each([
  ["UTF-8", (text: string) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16LE without a mark", (text: string) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", (text: string) => Buffer.from(text.replace(/"(.*)"/g, "\x93$1\x94"), "latin1")],
])("%s", (_, encode) => {
  test("is decoded whole", () => expect(rewritten(decodeText(encode(CLEAN)))).toBe(CLEAN));

  test.each([1, 7, 1000])("is streamed in chunks of %i bytes", async (size) => {
    const bytes = encode(CLEAN.repeat(3).replaceAll("\n", "\r\n"));
    async function* chunks() {
      for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
    }
    const records = [];
    for await (const record of readRecords(chunks())) records.push(formatRecord(record));
    expect(records).toEqual([CLEAN, CLEAN, CLEAN]);
  });
});

test("a long file in Windows-1252 is read rightly though its first accent comes late", async () => {
  async function* chunks() {
    for (let game = 0; game < 3; game++) yield Buffer.from(`c2-e4 {${"plain ".repeat(20_000)}} *\n`);
    yield Buffer.from("c2-e4 {caf\xe9 \x80} *\n", "latin1");
  }
  const comments = [];
  for await (const { game } of readRecords(chunks())) comments.push(game.current.comments[0]);
  expect(comments.at(-1)).toBe("café €");
});

test("a game ends at its result or at the next tags", () => {
  const records = parseRecords(`c2-e4 1-0 {gave up}\n{next} c2-e4 n15-l13\n${small("b1-d3")}\n${small("")}`);
  expect(records.map(({ game, tags }) => [game.current.ply, tags.get("Result")].join())).toEqual([
    "1,1-0",
    "2,*",
    "1,*",
    "0,*",
  ]);
  expect([records[0].game.current.comments, records[1].game.root.comments]).toEqual([["gave up"], ["next"]]);
});

test("a leading comment, a title and unknown tags are kept", () => {
  const record = parseRecord('Club night\n{before}\n[Mood "a \\"b\\" \\\\"]\n\n{after}\n\n1. c2-e4');
  expect([record.title, record.tags.get("Mood")]).toEqual(["Club night", 'a "b" \\']);
  expect(formatRecord(record)).toBe(
    '[Variant "classic"]\n[Mood "a \\"b\\" \\\\"]\n[Result "*"]\n\n{before} {after} 1. c2-e4 *\n',
  );
});

test("a record's tags win over the defaults", () => {
  const variant = parseVariant("10x10");
  expect(parseRecord("c3-d4", { variant }).game.position.variant.name).toBe("10x10");
  expect(parseRecord(small("b1-d3"), { variant }).game.position.variant.name).toBe("8x8");
});

test.each([
  ["3p", "B-resigns A-forfeits", "B-resigns 1. A-forfeits 2-3-1"],
  ["teams", "c3-d4 D-resigns", "1. c3-d4 D-resigns 1-0"],
  ["8x8:players=1", "A-resigns", "1. A-resigns 0-1"],
  ["8x8:first=B", "g8-e6 b1-d3 ½–½", "1. g8-e6 b1-d3 1/2-1/2"],
])("results in %s", (variant, moves, written) => {
  expect(rewritten(`[Variant "${variant}"] ${moves}`).trim().split("\n").at(-1)).toBe(written);
});

test.each([
  ["", "no-game", 1, 1],
  ["{only words}", "no-game", 1, 1],
  ["1. c2-e 4", "bad-move", 1, 4],
  ["c2-e4 *\nand then", "bad-move", 2, 1],
  [small("1. b1-d3 oops"), "bad-move", 2, 10],
  [small("1. b1-d3\r\n2. a1-b1"), "wrong-turn", 3, 4],
  [small("A-resigns b1-d3"), "game-over", 2, 11],
  [small("b1-d3 1-0 g8-e6"), "game-over", 2, 11],
  ['Variant "8x8"]\n[A "x"]', "bad-tag", 1, 1],
  [small("A-resigns 1-0"), "bad-result", 2, 11],
  [small('[Result "0-1"] b1-d3 1-0'), "bad-result", 2, 22],
  [small("b1-d3 1-2-3"), "bad-result", 2, 7],
  [small("b1-d3 {so\nthen"), "unclosed-comment", 2, 7],
  [small("b1-d3 (a2-c4 *"), "unclosed-variation", 2, 7],
  [small("b1-d3 )"), "bad-record", 2, 7],
  [small("! b1-d3"), "bad-record", 2, 1],
  [small("b1-d3!!!"), "bad-glyph", 2, 6],
  [small('[Variant "4p"]'), "bad-tag", 2, 1],
  ["[Variant 8x8]", "bad-tag", 1, 1],
  ['\n[Variant "9x9"]', "bad-variant", 2, 1],
  [small('[Position "8/8"]'), "wrong-size", 2, 1],
])("%j is refused as %s", (text, code, line, column) => {
  expect(faultOf(() => parseRecords(text))).toMatchObject({ code, location: { line, column } });
});

describe("limits", () => {
  test("100,000 moves", () => {
    const moves = "a4-a5 h5-h4 a5-a4 h4-h5\n".repeat(25_000);
    expect(parseRecord(rewritten(small(moves))).game.current.ply).toBe(100_000);
    expect(faultOf(() => parseRecord(small(`${moves}a4-a5`))).reason).toContain("100,000 moves");
  });

  test("variations 200 deep", () => {
    const nested = (depth: number) => small(`a4-a5 ${"(a4-b5 ".repeat(depth)}${")".repeat(depth)}`);
    expect(parseRecord(nested(200)).game.root.children).toHaveLength(201);
    expect(faultOf(() => parseRecord(nested(201))).reason).toContain("200 deep");
  });

  test("10 MB a record, and no limit on a file", () => {
    const record = (megabytes: number) => small(`b1-d3 {${`${"x".repeat(1023)}\n`.repeat(megabytes * 1024)}} *\n`);
    expect(parseRecords(record(9.75).repeat(2))).toHaveLength(2);
    expect(faultOf(() => parseRecords(record(10))).reason).toContain("10 MB");
  });

  test.each([" ", "1", "a1", "a1-", "[", '[a "', "\\", ".", "1 ", "{}", "-", "\n", "[a \"'] "])(
    "a megabyte of %j does not hang",
    (unit) => {
      expect(faultOf(() => parseRecords(`${unit.repeat(2 ** 20 / unit.length)}@`)).location).toBeDefined();
    },
  );
});

test("the symbols for PGN's glyphs are read, and written as numbers", () => {
  const record = parseRecord('[Variant "8x8"] 1. b1-d3 += g8-e6 ∓ 2. a1-c3!N h8-f6 = 3. a4-a5 +− h5-h4 -/+ *');
  const glyphs = record.game.mainLine().map((node) => node.glyphs);
  expect(glyphs).toEqual([[], [14], [17], [1, 146], [10], [18], [17]]);
  expect(formatRecord(record)).toContain("1. b1-d3 $14 g8-e6 $17 2. a1-c3! $146");
  expect(faultOf(() => parseRecord('[Variant "8x8"] 1. b1-d3 ++')).code).toBe("bad-glyph");
});

test("a variation may skip a turn to show a threat, and the main line may not", () => {
  const moves = "1. b1-d3 g8-e6 (1... -- {If B did nothing:} 2. a1-c3-e3) 2. a1-c3 *";
  const record = parseRecord(`[Variant "8x8"] ${moves}`);
  expect(formatRecord(record)).toContain(moves);
  expect(formatRecord(parseLink(formatLink(record)))).toContain(moves);
  expect(faultOf(() => parseRecord('[Variant "8x8"] 1. b1-d3 -- 2. a1-c3')).reason).toContain("only in a variation");
});
