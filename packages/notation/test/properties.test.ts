import { Game, HalmaError, legalMoves, type Position } from "@halma/core";
import {
  decodeText,
  formatDiagram,
  formatMove,
  formatPosition,
  formatRecord,
  parseMove,
  parsePosition,
  parseRecord,
  parseRecords,
} from "@halma/notation";
import { formatLink, parseLink } from "@halma/notation/link";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPosition } from "../../core/test/arbitraries.js";

const awkward = fc.string({ unit: fc.constantFrom(...'ab1 "\\[]{}();”é$*<'), minLength: 1 });
const comment = awkward.map((text) => text.trim().replace(/ +/g, " ")).filter(Boolean);
const edit = fc.record({
  back: fc.constantFrom(0, 0, 0, 0, 1, 3),
  choice: fc.nat(),
  comments: fc.array(comment, { maxLength: 2 }),
  glyphs: fc.array(fc.nat(20), { maxLength: 2 }),
});

const anyRecord = fc
  .tuple(anyPosition, fc.array(edit, { maxLength: 30, size: "max" }), awkward)
  .map(([start, edits, name]) => {
    const game = new Game(start);
    for (const { back, choice, comments, glyphs } of edits) {
      for (let step = 0; step < back; step++) game.undo();
      const moves = legalMoves(game.position);
      if (moves.length === 0) continue;
      const resignation = { kind: "resigns", seat: game.position.turn } as const;
      const node = game.play(choice % 23 === 22 ? resignation : moves[choice % moves.length]);
      Object.assign(node, { comments, glyphs });
      if (node.parent?.children[0] !== node) node.leadingComments = comments;
    }
    return { game, tags: new Map([["Opening", name]]) };
  });

test("positions, diagrams and moves survive a round trip", () => {
  const property = fc.property(anyRecord, ({ game: { position } }) => {
    const text = formatPosition(position);
    for (const form of [text, formatDiagram(position)]) {
      const read = parsePosition(form, position.variant);
      expect([formatPosition(read), read.pieces, read.places]).toEqual([text, position.pieces, position.places]);
    }
    for (const move of legalMoves(position)) expect(parseMove(formatMove(move), position)).toEqual(move);
  });
  fc.assert(property);
});

test("records survive a round trip, with their variations, comments, glyphs and tags", () => {
  const property = fc.property(anyRecord, (record) => {
    const read = parseRecord(formatRecord(record));
    expect(read.game.root).toEqual(record.game.root);
    expect(read.tags.get("Opening")).toBe(record.tags.get("Opening"));
    expect(formatRecord(read)).toBe(formatRecord(record));
  });
  fc.assert(property, { numRuns: 200 });
});

test("a link holds the whole tree, its tags and the move shown", () => {
  const property = fc.property(anyRecord, fc.nat(5), ({ game, tags }, back) => {
    for (let step = 0; step < back; step++) game.undo();
    const link = formatLink({ game, tags });
    const read = parseLink(link);
    expect(link).toMatch(/^1[a-z\d]+$/i);
    expect([read.game.root, read.tags]).toEqual([game.root, tags]);
    expect(read.game.pathTo(read.game.current)).toEqual(game.pathTo(game.current));
  });
  fc.assert(property, { numRuns: 200 });
});

function expectResultOrLocatedError(text: string, position: Position): void {
  const readers = [parseRecords, () => parsePosition(text, position.variant), () => parseMove(text, position)];
  for (const read of readers) {
    try {
      read(text);
    } catch (error) {
      if (!(error instanceof HalmaError)) throw error;
      expect(error.location?.line).toBeGreaterThanOrEqual(1);
      expect(error.location?.column).toBeGreaterThanOrEqual(1);
      expect(error.message).not.toMatch(/undefined|NaN|\n/);
    }
  }
}

test("mutated text gives a result or a located error", () => {
  const insert = fc.oneof(
    fc.constantFrom(...'(){}[]";/.-*$!?\n\r 019aAbBdDpx'),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(6), insert), { minLength: 1, maxLength: 4 });
  const property = fc.property(anyRecord, mutations, (record, changes) => {
    const { position } = record.game;
    for (let text of [formatRecord(record), formatPosition(position), formatDiagram(position), "a1-c3-e5"]) {
      for (const [at, cut, added] of changes) {
        const start = at % (text.length + 1);
        text = text.slice(0, start) + added + text.slice(start + cut);
      }
      expectResultOrLocatedError(text, position);
    }
  });
  fc.assert(property, { numRuns: 400 });
});

test("random bytes give a result or a located error", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 200, size: "max" }), anyPosition, (bytes, position) => {
    let text: string;
    try {
      text = decodeText(bytes);
    } catch (error) {
      return void expect(error).toMatchObject({ code: "not-text" });
    }
    expectResultOrLocatedError(text, position);
  });
  fc.assert(property, { numRuns: 300 });
});
