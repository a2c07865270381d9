import { LevelBotCache } from "@halma/ai/bots";
import type { Position } from "@halma/core";
import { formatMove } from "@halma/notation";
import pLimit from "p-limit";

const BOTS_KEPT = 16;

/** The engines of all rooms. They think one at a time, in slices, so people's moves pass between. */
export class Engines {
  private readonly bots = new LevelBotCache(BOTS_KEPT);
  private readonly enqueue = pLimit(1);

  /** Gives nothing if the signal came first. */
  choose(room: string, position: Position, level: number, signal: AbortSignal): Promise<string | undefined> {
    return this.enqueue(async () => {
      if (signal.aborted) return undefined;
      const move = await this.bots.chooseMove(position, { level, key: `${room} ${position.turn}`, signal });
      return signal.aborted ? undefined : formatMove(move);
    });
  }
}
