import { formatRecord, parseRecords } from "@halma/notation";
import { splitGames } from "@halma/notation/reading";
import { expect, test } from "vitest";

async function* linesOf(file: string): AsyncGenerator<{ text: string }> {
  for (const text of file.split("\n")) yield { text };
}

test.each([
  ["a result", '[Variant "8x8"]\nb1-d3 ; heading for 1-0\ng8-e6 *'],
  ["a brace", '[Variant "8x8"]\nb1-d3 ; a { alone\ng8-e6 *'],
  ["a semicolon in braces", '[Variant "8x8"]\nb1-d3 {good; 1-0\n[sic] 0-1\n} g8-e6 *'],
  ["a place among the tags", '[Event "Club"] {second evening}\n[Variant "8x8"]\nb1-d3 *'],
])("a comment with %s does not move the end of its game", async (_, game) => {
  const texts: string[] = [];
  for await (const { text } of splitGames(linesOf(`${game}\n${game}`))) texts.push(text);
  expect(texts).toEqual([game, game]);
});

test.each([
  ["{note}\n\n", [true, false]],
  ["\n{note}\n", [false, true]],
  ["{note}\n", [false, true]],
])("a comment between two games, as in %j, goes to the one that it touches", async (between, expected) => {
  const game = '[Variant "8x8"]\nb1-d3 1-0\n';
  const file = game + between + game;
  const texts: string[] = [];
  for await (const { text } of splitGames(linesOf(file))) texts.push(text);
  for (const games of [texts, parseRecords(file).map(formatRecord)])
    expect(games.map((text) => text.includes("note"))).toEqual(expected);
});
