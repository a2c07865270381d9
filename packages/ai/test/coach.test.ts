import { lossesByPhase, type Reason, reasonFor } from "@halma/ai/coach";
import {
  createPosition,
  Game,
  legalMoves,
  type PieceMove,
  type Position,
  parseVariant,
  play,
  squareName,
} from "@halma/core";
import { Random } from "@halma/core/random";
import { parseMove, parseRecord, parseSquare } from "@halma/notation";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyPosition } from "../../core/test/arbitraries.js";
import { positionOf } from "./play.js";

/** Three pieces each. A is to move, and heads for h8. */
function arranged(own: string, rival: string, options = "", round = 1): Position {
  const variant = parseVariant(`8x8:camp=2-1${options}`);
  const pieces = [own, rival].map((names) => names.split(" ").map((name) => parseSquare(name, variant)));
  return createPosition(variant, { pieces, turn: 0, round });
}

/** As "kind seat squares count", with what the reason does not have left out. */
function told(position: Position, playedText: string, bestText: string, isForced = false): string | undefined {
  const game = new Game(position);
  const bestLine = bestText.split(" ").map((text) => game.play(parseMove(text, game.position)).move ?? expect.fail());
  const played = parseMove(playedText, position);
  const reason = played.kind === "move" ? reasonFor({ position, played, bestLine, isForced, loss: 1 }) : expect.fail();
  if (!reason) return undefined;
  const { kind, seat, path, count } = reason;
  return [kind, "AB"[seat], path.map(squareName).join("-"), count].filter(Boolean).join(" ");
}

const IDLE = "h1 h3 a8";

describe("the reason for a mark", () => {
  test.each([
    ["chain A b2-d4-f6 2", "b2 c3 e5", IDLE, "e5-e6", "b2-d4-f6"],
    ["gift B g7-e5-c3 2", "d3 a1 a5", "g7 f6 h1", "d3-d4", "a5-b6"],
    ["block B g7-e5-c3 2", "d4 f4 a5", "g7 f6 h1", "a5-b6", "f4-e5"],
    ["broken-ladder A b2-d4-f6 2", "b2 c3 a6", "e5 h1 h3", "c3-c4", "a6-b7"],
    ["ladder A b2-d4-f6 2", "b2 c2 a6", "e5 h1 h3", "a6-b7", "c2-c3"],
    ["straggler A b2", "b2 f5 c7", IDLE, "f5-f6", "b2-c3"],
    // A single jump is no chain.
    ["small-gain A", "b2 c3 a6", IDLE, "b2-b3", "b2-d4"],
    ["fewer-jumps A b2-d4 2", "b2 c2 a6", IDLE, "a6-b7", "c2-c3"],
    ["rival-jumps B f8-f6 2", "f6 a1 a5", "f8 h1 h3", "f6-f7", "a5-a6"],
    ["no-gain A", "b2 f5 c7", IDLE, "f5-e4", "c7-d8"],
  ])("%s", (reason, own, rival, played, best) => {
    expect(told(arranged(own, rival), played, best)).toBe(reason);
  });

  test.each([
    ["two plain steps", "b2 f5 c7", IDLE, "f5-f6", "c7-d7"],
    ["a chain that the better move allows too", "d4 f4 a5", "g7 f6 h1", "a5-a6", "a5-b5"],
    ["a last piece with company", "b2 c2 f5", IDLE, "f5-f6", "b2-b3"],
  ])("is not made up for %s", (_, own, rival, played, best) => {
    expect(told(arranged(own, rival), played, best)).toBeUndefined();
  });

  test.each([
    ["finish A 2", "", true],
    ["way A 2", "", false],
    ["move-limit A 2", ":move-limit=10", false],
    ["way A 2", ":move-limit=11", false],
  ])("%s, in an ending%s", (reason, options, isForced) => {
    expect(told(arranged("h8 g8 f5", "a3 c2 d1", options, 9), "f5-f6", "f5-g6 c2-b2 g6-h7", isForced)).toBe(reason);
  });

  test("the home limit, but only when it can no longer be met", () => {
    const inRound = (round: number) => told(arranged("b1 c1 f5", "h1 h3 a8", ":home-limit=5", round), "f5-f6", "b1-c2");
    expect([inRound(5), inRound(4)]).toEqual(["home-limit A 1", "small-gain A"]);
  });

  test("a rival's piece walled in", () => {
    const position = positionOf("10x10", "4AAAAAB/6AAAA/7AAA/8AA/10/9A/BB8/BBB7/BBBB6/BBBB2B3 A 40");
    expect(told(position, "j5-j6", "j5-i6")).toBe("closed-goal A");
  });

  test("names only chains that can be played, and that the other move would have changed", () => {
    const kinds = new Set<string>();
    const hasChain = (position: Position, { seat, path }: Reason): boolean =>
      legalMoves({ ...position, turn: seat }).some(
        (move) => move.kind === "move" && move.from === path[0] && move.to === path.at(-1),
      );
    const holds = (position: Position, played: PieceMove, best: PieceMove): void => {
      const reason = reasonFor({ position, played, bestLine: [best], isForced: false, loss: 1 });
      if (!reason || reason.path.length < 2) return;
      const stages = [position, play(position, played), play(position, best)];
      const [isBefore, isAfterPlayed, isAfterBest] = stages.map((stage) => hasChain(stage, reason));
      kinds.add(reason.kind);
      if (reason.kind === "fewer-jumps" || reason.kind === "rival-jumps") {
        expect(reason.kind === "fewer-jumps" ? isAfterBest : isAfterPlayed).toBe(true);
        return;
      }
      expect(reason.path).toHaveLength(reason.count + 1);
      expect(isBefore).toBe(reason.kind !== "gift" && reason.kind !== "ladder");
      if (reason.kind === "chain") return;
      const isRivals = reason.kind === "gift" || reason.kind === "block";
      expect([isAfterPlayed, isAfterBest]).toEqual([isRivals, !isRivals]);
    };
    const holdsForPairs = (position: Position, seed: number): void => {
      const moves = new Random(seed).shuffled(legalMoves(position).filter((move) => move.kind === "move")).slice(0, 12);
      for (let index = 1; index < moves.length; index++) holds(position, moves[index - 1], moves[index]);
    };
    fc.assert(fc.property(anyPosition, fc.nat(), holdsForPairs), { numRuns: 80 });
    expect([...kinds].sort()).toEqual([
      "block",
      "broken-ladder",
      "chain",
      "fewer-jumps",
      "gift",
      "ladder",
      "rival-jumps",
    ]);
  });
});

test("the moves lost are sorted into opening, contact and race", () => {
  const moves = "b1-c2 g8-f7 c2-d3 f7-e6 d3-e4 e6-d5 e4-f5 d5-c4";
  const line = parseRecord(`[Variant "8x8:camp=2-1"] ${moves}`).game.mainLine();
  const losses = [1, 2, 0.5, 0, 0.25, 1, 3, 4].map((loss, index) => ({ ply: index + 1, loss }));
  expect(lossesByPhase(line, losses)).toEqual([
    { opening: 1.75, contact: 3, race: 0 },
    { opening: 3, contact: 4, race: 0 },
  ]);
  const passed = new Game(arranged("h8 g8 f5", "a3 c2 d1"));
  passed.play(parseMove("f5-f6", passed.position));
  expect(lossesByPhase(passed.mainLine(), [{ ply: 1, loss: 1 }])[0]).toEqual({ opening: 0, contact: 0, race: 1 });
});
