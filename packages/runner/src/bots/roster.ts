import { writeSync } from "node:fs";
import { parseVariant } from "@halma/core";
import { createError, withoutControls } from "@halma/core/errors";
import { builtInPlayer, Forfeit, isBuiltIn, type Pairing, type Player } from "@halma/tournament/play";
import { type Conditions, type EngineSpec, parseEngine } from "@halma/tournament/settings";
import { LRUCache } from "lru-cache";
import { helpersFor, readKnowledge } from "../engines/engine-files.js";
import { type BotFiles, changedPath, digestNamedFiles } from "./bot-files.js";
import type { BotBuild } from "./build.js";
import type { Supervision } from "./channel.js";
import { Children } from "./children.js";
import { CourseBot } from "./course-bot.js";
import { type BotHost, ExternalPlayer, type RunningBot } from "./external-player.js";
import { ModuleBot } from "./module-bot.js";
import { PrivateCopy } from "./private-copy.js";
import { UgiProgram } from "./ugi-program.js";

const STANDARD_ERROR = 2;
/** A sweep has many variants, and a built-in engine has large tables for each. */
const VARIANTS_KEPT = 8;
/** Bots that are kept running while they are in no game, which spares a small field most restarts. */
const MAX_IDLE_BOTS = 2;

export interface RosterSettings {
  readonly conditions: Conditions;
  readonly botFiles: BotFiles;
  /** By engine. */
  readonly builds: readonly (BotBuild | undefined)[];
  /** Whether the engines are being checked, not rated. */
  readonly isCheck?: boolean;
  /** The `ids` of the pool's `Children`. */
  readonly children: Int32Array;
  readonly showsOutput: boolean;
}

export function supervisionOf({ kind }: EngineSpec, { clockKind, timeout }: Conditions, build?: BotBuild): Supervision {
  const chargesCpu = clockKind === "cpu" || (clockKind === "course-cpu" && kind === "course");
  return {
    patience: chargesCpu ? timeout : undefined,
    memory: build && "sandbox" in build ? build.sandbox?.memory : undefined,
  };
}

/** The players of one thread, kept from game to game. An engine that fills two seats is two players. */
export class Roster {
  /** By variant, and then by engine and copy. */
  private readonly playersByVariant = new LRUCache<string, Map<string, Player>>({
    max: VARIANTS_KEPT,
    memoMethod: () => new Map(),
  });
  /** The most recently needed come first. */
  private running: ExternalPlayer[] = [];

  constructor(private readonly settings: RosterSettings) {}

  async seat({ variant, engines }: Pairing): Promise<Player[]> {
    // Other people's bots are started before the first game, so that one that cannot start stops the run at once.
    if (this.playersByVariant.memo(variant).size === 0) {
      for (const [engine, text] of this.settings.conditions.engines.entries()) {
        const player = isBuiltIn(parseEngine(text).kind) ? undefined : this.playerFor(variant, engine, 0);
        if (!(player instanceof ExternalPlayer)) continue;
        this.makeRoomFor([player]);
        await player.greet();
        player.endGame();
      }
    }
    const players = engines.map((engine, seat) => {
      const copy = engines.slice(0, seat).filter((other) => other === engine).length;
      return this.playerFor(variant, engine, copy);
    });
    this.makeRoomFor(players);
    return players;
  }

  dismiss(): void {
    for (const player of this.running.splice(0)) player.dismiss();
  }

  private makeRoomFor(players: readonly Player[]): void {
    const needed = players.filter((player) => player instanceof ExternalPlayer);
    const idle = this.running.filter((player) => !needed.includes(player));
    for (const player of idle.splice(MAX_IDLE_BOTS)) player.dismiss();
    this.running = [...needed, ...idle];
  }

  private playerFor(variantName: string, index: number, copy: number): Player {
    const players = this.playersByVariant.memo(variantName);
    const key = `${index} ${copy}`;
    const player = players.get(key) ?? this.createPlayer(variantName, index);
    players.set(key, player);
    return player;
  }

  private createPlayer(variantName: string, index: number): Player {
    const { engines, timeout } = this.settings.conditions;
    const engine = parseEngine(engines[index]);
    const variant = parseVariant(variantName);
    const show = (text: string): void => this.show(engine.name, text);
    const supervision = supervisionOf(engine, this.settings.conditions, this.settings.builds[index]);
    const host: BotHost = {
      engine,
      variant,
      timeout,
      supervision,
      show,
      children: new Children(this.settings.children),
    };
    if (engine.net) this.checkUnchanged(engine);
    const options = { ...readKnowledge(engine, variant), helpers: helpersFor(engine.threads) };
    return builtInPlayer(engine, variant, options) ?? new ExternalPlayer(host, (own) => this.launch(own, index));
  }

  private async launch(host: BotHost, index: number): Promise<RunningBot> {
    const { builds, isCheck = false } = this.settings;
    const build = builds[index];
    if (build && "fault" in build) throw new Forfeit(build.fault.kind, build.fault.publicText, build.fault.detail);
    if (build && host.engine.kind === "course") return new CourseBot(host, build, isCheck);
    this.checkUnchanged(host.engine);
    const copy = build && (await PrivateCopy.of(build.folder, build.scratch));
    const launch = build && { command: build.command, sandbox: build.sandbox, cwd: copy?.folder, copy };
    return host.engine.kind === "ugi" ? new UgiProgram(host, launch) : new ModuleBot(host, launch);
  }

  private checkUnchanged(engine: EngineSpec): void {
    const changed = changedPath(this.settings.botFiles, digestNamedFiles(engine, "code"));
    if (changed) throw createError("bad-engine", `${changed} was changed during the run; put it back to go on`);
  }

  private show(name: string, text: string): void {
    if (!this.settings.showsOutput) return;
    try {
      writeSync(STANDARD_ERROR, withoutControls(text.replace(/^.+/gm, (line) => `[${name}] ${line}`)));
    } catch {
      // A full pipe may lose a bot's chatter, but not a game.
    }
  }
}
