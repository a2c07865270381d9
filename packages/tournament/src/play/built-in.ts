import { type Bot, GreedyBot, LevelBot, RandomBot, SearchBot, SpoilerBot } from "@halma/ai/bots";
import type { Variant } from "@halma/core";
import type { EngineKind, EngineSpec } from "../settings/engine-spec.js";
import { limitsOfMove, type Player } from "./player.js";

const BOTS: Partial<Record<EngineKind, (variant: Variant, engine: EngineSpec) => Bot>> = {
  random: (variant) => new RandomBot(variant),
  greedy: (variant) => new GreedyBot(variant),
  spoiler: (variant) => new SpoilerBot(variant),
  search: (variant, { level }) => (level ? new LevelBot(variant, level) : new SearchBot(variant)),
  paranoid: (variant) => new SearchBot(variant, { algorithm: "paranoid" }),
  opps: (variant) => new SearchBot(variant, { algorithm: "opps" }),
  mcts: (variant) => new SearchBot(variant, { algorithm: "mcts" }),
};

/** The player for an engine that needs no other thread or program, if this is one. */
export function builtInPlayer(engine: EngineSpec, variant: Variant): Player | undefined {
  const bot = BOTS[engine.kind]?.(variant, engine);
  return bot && playerOf(bot, engine);
}

export function playerOf(bot: Bot, { name, limits }: Pick<EngineSpec, "name" | "limits">): Player {
  return {
    name,
    limits,
    newGame: (_, seed) => bot.newGame(seed),
    choose: (game) => bot.choose(game.board, limitsOfMove(limits, game)),
    restart() {},
  };
}
