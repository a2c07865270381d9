import { HalmaError, type Position, type Variant } from "@halma/core";
import { type Fault, Forfeit, type GameState, type Player } from "@halma/tournament/play";
import type { EngineLimits, EngineSpec } from "@halma/tournament/settings";
import type { Place, ProcessHost } from "./bot-process.js";
import { type BotChannel, faultOf, type Supervision } from "./channel.js";

/** Characters that are kept, from the end, of what a bot writes to standard error in one game. */
const MAX_STDERR = 8000;

/** What is kept of a bot's game besides the moves. */
export interface BotNotes {
  readonly name: string;
  /** For each of its moves. */
  readonly ms: readonly number[];
  readonly stderr: string;
}

export interface BotHost extends ProcessHost {
  readonly engine: EngineSpec;
  readonly variant: Variant;
  /** Milliseconds for anything but a move. */
  readonly timeout: number;
  readonly supervision?: Supervision;
}

/** How a program that stays running is started, if not by its engine's text and in its own folder. */
export interface Launch extends Place {
  readonly command: readonly string[];
}

/** One life of a bot. */
export interface RunningBot {
  readonly channel: BotChannel;
  greet(): Promise<void>;
  newGame(seed: number): Promise<void>;
  choose(game: GameState, timeout: number): Promise<string>;
  /** Ends it, or lets it end by itself. */
  dismiss(): void;
}

/** A bot that fails on its first start. That is the user's mistake, and no game should be played with it. */
export class StartFailure extends HalmaError {
  constructor(
    name: string,
    readonly fault: Fault,
  ) {
    super("bot-cannot-start", `the engine ${name} cannot start: it ${fault.detail}`);
  }
}

/** Somebody else's bot, which is started whenever it is needed and is not running. */
export class ExternalPlayer implements Player {
  readonly name: string;
  readonly limits: EngineLimits;
  lastMoveTime = 0;
  private readonly host: BotHost;
  private bot: RunningBot | undefined;
  private ms: number[] = [];
  private stderr = "";

  constructor(
    host: BotHost,
    private readonly launch: (host: BotHost) => Promise<RunningBot>,
  ) {
    this.name = host.engine.name;
    this.limits = host.engine.limits;
    const show = (text: string, isError: boolean): void => {
      if (isError) this.stderr = (this.stderr + text).slice(-MAX_STDERR);
      host.show(text, isError);
    };
    this.host = { ...host, show };
  }

  async greet(): Promise<void> {
    try {
      await this.start();
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      throw new StartFailure(this.name, faultOf(error));
    }
  }

  async newGame(_: Position, seed: number): Promise<void> {
    // A bot that died between games has lost nothing yet, so it gets one fresh start.
    const isReady = await this.bot?.newGame(seed).then(
      () => true,
      () => false,
    );
    if (!isReady) await (await this.start()).newGame(seed);
  }

  async choose(game: GameState, timeout: number): Promise<string> {
    const bot = this.bot ?? (await this.start());
    bot.channel.charged = 0;
    try {
      return await bot.choose(game, timeout);
    } finally {
      this.lastMoveTime = bot.channel.charged;
      this.ms.push(Math.round(10 * this.lastMoveTime) / 10);
    }
  }

  /** Nothing of a bot in the sandbox outlives its game. */
  endGame(): void {
    if (this.host.supervision?.memory) this.restart();
  }

  /** What has been noted since this was last called. */
  takeNotes(): BotNotes {
    const { name, ms, stderr } = this;
    this.ms = [];
    this.stderr = "";
    return { name, ms, stderr };
  }

  restart(): void {
    this.bot?.channel.stop(new Forfeit("crash", "was stopped"));
    this.dismiss();
  }

  dismiss(): void {
    this.bot?.dismiss();
    this.bot = undefined;
  }

  private async start(): Promise<RunningBot> {
    this.dismiss();
    const bot = await this.launch(this.host);
    this.bot = bot;
    await bot.greet();
    return bot;
  }
}
