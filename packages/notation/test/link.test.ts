import { Game, legalMoves, parseVariant, startPosition } from "@halma/core";
import { Random } from "@halma/core/random";
import { formatMove, formatRecord, parseRecord } from "@halma/notation";
import { formatLink, parseLink } from "@halma/notation/link";
import { expect, test } from "vitest";
import { faultOf } from "./faults.js";

/** Made by format 1. It must open for good. */
const LINK =
  "1EtakjG40BSwzd46IX6z106qVh0o6JSh7YC6bARJon8bbsg0T0ccTbsM7Uy9Fqv82PTYeb054lpAE0hYQqIJ6Gxm1Z102zpCpI0bEIS7D1cSv8QO80Ja5B20";
const RECORD = `[Variant "8x8:win=full"] [A "Zoë"]
{Start} 1. b1-d3 g8-e6 2. a1-c3! {out} ({or} 2. a2-c4) 2... h8-f6-d6 3. c3-a1 f8-f6 4. a1-c3-e3 B-resigns`;

test("a link of format 1 opens whole, at its move", () => {
  const read = parseLink(LINK);
  expect(formatRecord(read)).toBe(formatRecord(parseRecord(RECORD)));
  expect(read.game.current.ply).toBe(7);
});

test("a classic game of 200 moves leaves most of 1,000 characters to the rest of the address", () => {
  const game = new Game(startPosition(parseVariant()));
  const random = new Random(1);
  while (game.current.ply < 200) {
    const moves = legalMoves(game.position);
    game.play(moves[random.below(moves.length)]);
  }
  expect(formatLink({ game, tags: new Map() }).length).toBeLessThan(600);
});

test("a chain keeps the path that was played, though a shorter one exists", () => {
  const record = parseRecord('[Variant "8x8"] b1-d3 g8-e6 a1-c3-a1-c3');
  const { move } = parseLink(formatLink(record)).game.current;
  expect(move && formatMove(move)).toBe("a1-c3-a1-c3");
});

test.each([
  ["wrapped by a mail program", LINK.replace(/.{40}/g, "$&\r\n> ")],
  ["at the end of a sentence", `${LINK}).`],
  ["run into the next word", `${LINK}%20enjoy`],
  ["with a zero-width space", LINK.replace(/.{30}/, "$&\u200b")],
])("a link reads the same %s", (_, text) => {
  expect(formatLink(parseLink(text))).toBe(LINK);
});

test("a link that is cut short, changed, too long or from a later version says so", () => {
  const codeOf = (text: string): string => faultOf(() => parseLink(text)).code;
  for (let length = 1; length < LINK.length; length++) expect(codeOf(LINK.slice(0, length))).toBe("short-link");
  for (let index = 8; index < LINK.length - 7; index++) {
    const changed = LINK.slice(0, index) + (LINK[index] === "0" ? "1" : "0") + LINK.slice(index + 1);
    expect(codeOf(changed)).toBe("bad-link");
  }
  expect(codeOf(`2${LINK.slice(1)}`)).toBe("newer-format");
  expect(codeOf(LINK.padEnd(1_000_001, "0"))).toBe("too-large");
});
