import type { Variant } from "@halma/core";
import { mixSeed, Random } from "@halma/core/internal";
import type { Bot } from "./bot.js";
import { CasualBot } from "./casual.js";
import { SearchBot } from "./search.js";

/** A level searches on a share of its moves, and plays the rest by `sight`. Nodes keep it the same on any machine. */
const LEVELS: readonly { readonly sight: number; readonly searches: number; readonly nodes: number }[] = [
  { sight: 0.25, searches: 0, nodes: 0 },
  { sight: 0.5, searches: 0, nodes: 0 },
  { sight: 0.8, searches: 0, nodes: 0 },
  { sight: 0.9, searches: 0.4, nodes: 60 },
  { sight: 1, searches: 0.85, nodes: 100 },
  { sight: 1, searches: 1, nodes: 800 },
  { sight: 1, searches: 1, nodes: 12_000 },
  { sight: 1, searches: 1, nodes: 200_000 },
];

export const TOP_LEVEL: number = LEVELS.length;

/** `level` is from 1 to TOP_LEVEL. Any limit that the bot is given holds as well. */
export function botOfLevel(variant: Variant, level: number): Bot {
  const { sight, searches, nodes } = LEVELS[level - 1];
  const casual = new CasualBot(variant, sight);
  if (searches === 0) return casual;
  const searcher = new SearchBot(variant);
  let random = new Random(0);
  return {
    newGame(seed) {
      random = new Random(mixSeed(seed, level));
      casual.newGame(seed);
      searcher.newGame(seed);
    },
    choose(board, limits) {
      if (random.fraction() >= searches) return casual.choose(board);
      return searcher.choose(board, { ...limits, nodes: Math.min(nodes, limits.nodes ?? nodes) });
    },
  };
}
