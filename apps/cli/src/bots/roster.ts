import { writeSync } from "node:fs";
import { parseVariant } from "@halma/core";
import { builtInPlayer, type Pairing, type Player } from "@halma/tournament/play";
import { type Conditions, parseEngine } from "@halma/tournament/settings";
import { LRUCache } from "lru-cache";
import type { Children } from "./children.js";
import { type BotHost, ExternalPlayer } from "./external-player.js";
import { ModuleBot } from "./module-bot.js";
import { UgiProgram } from "./ugi-program.js";

const STANDARD_ERROR = 2;
/** A sweep has many variants, and each seat of each may be a process. */
const VARIANTS_KEPT = 8;

/** The players of one thread, kept from game to game. An engine that fills two seats is two players. */
export class Roster {
  /** By variant, and then by engine and copy. */
  private readonly playersByVariant = new LRUCache<string, Map<string, Player>>({
    max: VARIANTS_KEPT,
    memoMethod: () => new Map(),
    dispose(players) {
      for (const player of players.values()) if (player instanceof ExternalPlayer) player.dismiss();
    },
  });

  constructor(
    readonly conditions: Conditions,
    private readonly children: Children,
    private readonly showsOutput: boolean,
  ) {}

  async seat({ variant, engines }: Pairing): Promise<Player[]> {
    // Everyone is started before the first game, so that a bot that cannot start stops the run at once.
    if (this.playersOf(variant).size === 0) {
      for (const engine of this.conditions.engines.keys()) await this.playerFor(variant, engine, 0);
    }
    const players: Player[] = [];
    for (const [seat, engine] of engines.entries()) {
      const copy = engines.slice(0, seat).filter((other) => other === engine).length;
      players.push(await this.playerFor(variant, engine, copy));
    }
    return players;
  }

  dismiss(): void {
    this.playersByVariant.clear();
  }

  private playersOf(variantName: string): Map<string, Player> {
    return this.playersByVariant.memo(variantName);
  }

  private async playerFor(variantName: string, index: number, copy: number): Promise<Player> {
    const key = `${index} ${copy}`;
    const known = this.playersOf(variantName).get(key);
    if (known) return known;
    const engine = parseEngine(this.conditions.engines[index]);
    const variant = parseVariant(variantName);
    const show = (text: string): void => this.show(engine.name, text);
    const host: BotHost = { engine, variant, timeout: this.conditions.timeout, show };
    const launch = () => (engine.kind === "ugi" ? new UgiProgram(host, this.children) : new ModuleBot(host));
    const player = builtInPlayer(engine, variant) ?? new ExternalPlayer(engine, launch);
    if (player instanceof ExternalPlayer) await player.greet();
    this.playersOf(variantName).set(key, player);
    return player;
  }

  private show(name: string, text: string): void {
    if (!this.showsOutput) return;
    try {
      writeSync(
        STANDARD_ERROR,
        text.replace(/^.+/gm, (line) => `[${name}] ${line}`),
      );
    } catch {
      // A full pipe may lose a bot's chatter, but not a game.
    }
  }
}
