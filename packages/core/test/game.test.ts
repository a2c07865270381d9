import { Game, legalMoves, parseVariant, startPosition, terminationOf } from "@halma/core";
import { moveAlong } from "@halma/core/rules";
import { expect, test } from "vitest";

const newGame = (variant = "8x8") => new Game(startPosition(parseVariant(variant)));
const playNth = (game: Game, index: number) => game.play(legalMoves(game.position)[index]);

test("another move makes a variation, and a known one is followed", () => {
  const game = newGame();
  const main = playNth(game, 0);
  game.undo();
  const variation = playNth(game, 1);
  game.undo();
  expect(playNth(game, 0)).toBe(main);
  expect(game.root.children).toEqual([main, variation]);
});

test("redo retraces undo inside a variation", () => {
  const game = newGame();
  playNth(game, 0);
  game.undo();
  playNth(game, 1);
  const end = playNth(game, 0);
  expect([game.undo(), game.undo(), game.undo()]).toEqual([true, true, false]);
  expect([game.redo(), game.redo(), game.redo()]).toEqual([true, true, false]);
  expect(game.current).toBe(end);
});

test("a node is found by its path, and can be promoted and removed", () => {
  const game = newGame();
  const main = playNth(game, 0);
  game.undo();
  const variation = playNth(game, 1);
  const reply = playNth(game, 0);
  const path = game.pathTo(reply);
  expect(path).toEqual([variation.move, reply.move]);
  game.promote(reply);
  expect(game.nodeAt(path)).toBe(reply);
  expect(game.mainLine().at(-1)).toBe(reply);
  game.undo();
  game.undo();
  game.goTo(reply);
  game.remove(variation);
  expect(game.current).toBe(game.root);
  expect(() => game.goTo(reply)).toThrow("not in this game");
  game.redo();
  expect(game.current).toBe(main);
});

test("an illegal move changes nothing", () => {
  const game = newGame();
  expect(() => game.play(moveAlong([0, 1]))).toThrow("b1 is occupied");
  expect(game.mainLine()).toHaveLength(1);
});

test.each([
  ["8x8:home-limit=1", "home-limit", [2, 1]],
  ["8x8:move-limit=1", "move-limit", [2, 1]],
  ["8x8:move-limit=1:equal-turns=on", "move-limit", [1, 1]],
  ["3p:home-limit=1", "home-limit", [3, 2, 1]],
  ["8x8:size=4:players=1:camp=1", "finished", [1]],
])("%s ends by %s", (variant, termination, places) => {
  const game = newGame(variant);
  expect(terminationOf(game.position)).toBeNull();
  while (!game.position.places) playNth(game, legalMoves(game.position).length - 1);
  expect([terminationOf(game.position), game.position.places]).toEqual([termination, places]);
});

test("a seat withdraws once, in turn or not, and its pieces leave a game of four", () => {
  const game = newGame("4p");
  game.play({ kind: "resigns", seat: 2 });
  expect([game.position.turn, game.position.pieces[2]]).toEqual([0, []]);
  expect(() => game.play({ kind: "forfeits", seat: 2 })).toThrow("C has already left play");
});
