import type { Variant } from "@halma/core";
import type { Bot } from "./bot.js";
import { CasualBot } from "./casual.js";
import { SearchBot } from "./search.js";

/** Levels 1 to 3 overlook moves; the rest search, in nodes so that a level is as strong on a phone as anywhere. */
const LEVELS: readonly ({ readonly sight: number } | { readonly nodes: number })[] = [
  { sight: 0.2 },
  { sight: 0.5 },
  { sight: 0.9 },
  { nodes: 60 },
  { nodes: 400 },
  { nodes: 3000 },
  { nodes: 25_000 },
  { nodes: 250_000 },
];

export const TOP_LEVEL: number = LEVELS.length;

/** `level` is from 1 to TOP_LEVEL. A limit of time or depth that the bot is given holds as well. */
export function botOfLevel(variant: Variant, level: number): Bot {
  const strength = LEVELS[level - 1];
  if ("sight" in strength) return new CasualBot(variant, strength.sight);
  const bot = new SearchBot(variant);
  return {
    newGame: (seed) => bot.newGame(seed),
    choose: (board, limits) =>
      bot.choose(board, { ...limits, nodes: Math.min(strength.nodes, limits.nodes ?? strength.nodes) }),
  };
}
