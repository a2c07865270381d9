import type { Position, Variant } from "@halma/core";
import { createError } from "@halma/core/errors";
import { Forfeit, type GameState, type Player } from "@halma/tournament/play";
import type { EngineLimits, EngineSpec } from "@halma/tournament/settings";
import type { BotChannel } from "./channel.js";

export interface BotHost {
  readonly engine: EngineSpec;
  readonly variant: Variant;
  /** Milliseconds for anything but a move. */
  readonly timeout: number;
  /** Gets what the bot prints besides its answers. */
  show(text: string): void;
}

/** One life of a module's thread or of a program. */
export interface RunningBot {
  readonly channel: BotChannel;
  greet(): Promise<void>;
  newGame(seed: number): Promise<void>;
  choose(game: GameState, timeout: number): Promise<string>;
  /** Lets it end by itself. */
  dismiss(): void;
}

/** Somebody else's bot, which is started again after each failure. */
export class ExternalPlayer implements Player {
  readonly name: string;
  readonly limits: EngineLimits;
  private bot: RunningBot;

  constructor(
    engine: EngineSpec,
    private readonly launch: () => RunningBot,
  ) {
    this.name = engine.name;
    this.limits = engine.limits;
    this.bot = launch();
  }

  /** A bot that fails on its first start is the user's mistake, and no game should be played with it. */
  async greet(): Promise<void> {
    try {
      await this.bot.greet();
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      throw createError("bot-cannot-start", `the engine ${this.name} cannot start: it ${error.message}`);
    }
  }

  async newGame(_: Position, seed: number): Promise<void> {
    // A bot that died between games has lost nothing yet, so it gets one fresh start.
    const isReady = await this.bot.newGame(seed).then(
      () => true,
      () => false,
    );
    if (isReady) return;
    this.bot = this.launch();
    await this.bot.greet();
    await this.bot.newGame(seed);
  }

  choose(game: GameState, timeout: number): Promise<string> {
    return this.bot.choose(game, timeout);
  }

  restart(): void {
    this.bot.channel.fail("crash", "was stopped");
  }

  dismiss(): void {
    this.bot.dismiss();
  }
}
