import { BOTS, type Bot, type BotKind, type EngineOptions } from "@halma/ai/bots";
import type { Variant } from "@halma/core";
import type { EngineSpec } from "../settings/engine-spec.js";
import { limitsOfMove, type Player } from "./player.js";

const isBuiltIn = (kind: string): kind is BotKind => Object.hasOwn(BOTS, kind);

/** The player for an engine that needs no other thread or program, if this is one. */
export function builtInPlayer(engine: EngineSpec, variant: Variant, options?: EngineOptions): Player | undefined {
  return isBuiltIn(engine.kind) ? playerOf(BOTS[engine.kind](variant, engine.level, options), engine) : undefined;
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
