import { parseVariant, startPosition } from "@halma/core";
import { Board } from "@halma/core/movegen";
import { Budget } from "./budget.js";
import { Engine } from "./engine.js";
import { runToEnd } from "./job.js";
import { GreedyBot } from "./search/greedy.js";
import type { Algorithm } from "./search/searcher.js";

/** Each is searched at several points of one seeded greedy game, from the opening to the race. */
const CASES: readonly [variant: string, algorithm: Algorithm, depth: number][] = [
  ["classic", "paranoid", 6],
  ["10x10:win=full", "paranoid", 6],
  ["8x8:home-limit=14", "paranoid", 7],
  ["8x8:jump=long:directions=6:lock=hop", "paranoid", 4],
  ["3p:play-on=on", "paranoid", 5],
  ["4p", "opps", 6],
  ["teams", "opps", 6],
  ["3p", "mcts", 5],
  ["10x10:players=4", "opps", 4],
];

const STOPS_PER_GAME = 6;

/** The nodes that fixed searches take. Any change in how the engine behaves is all but sure to change the total. */
export function benchSignature(): { nodes: number; ms: number } {
  let nodes = 0;
  let ms = 0;
  for (const [name, algorithm, depth] of CASES) {
    const variant = parseVariant(name);
    const board = new Board(startPosition(variant));
    const greedy = new GreedyBot(variant);
    const positions = [];
    while (!board.isOver && board.round < 100) {
      positions.push(board.toPosition());
      board.make(greedy.choose(board));
    }
    const engine = new Engine(variant, { algorithm });
    for (let stop = 0; stop < STOPS_PER_GAME; stop++) {
      const budget = new Budget({ depth });
      runToEnd(
        engine.think(positions[Math.floor((positions.length * stop) / STOPS_PER_GAME)], { budget, lineCount: 1 }),
      );
      nodes += budget.nodes;
      ms += budget.elapsed;
    }
  }
  return { nodes, ms: Math.round(ms) };
}
