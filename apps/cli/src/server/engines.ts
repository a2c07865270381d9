import { LevelBot } from "@halma/ai/internal";
import type { Position } from "@halma/core";
import { Board, unpackMove } from "@halma/core/internal";
import { formatMove } from "@halma/notation";
import { Recent } from "@halma/tournament/internal";

const BOTS_KEPT = 16;

/** The engines of all rooms. They think one at a time, in slices, so people's moves pass between. */
export class Engines {
  /** A bot remembers its way home, so each seat keeps its own while there is space. */
  private readonly bots = new Recent<LevelBot>(BOTS_KEPT);
  private queue: Promise<unknown> = Promise.resolve();

  /** Gives nothing if the signal came first. */
  choose(room: string, position: Position, level: number, signal: AbortSignal): Promise<string | undefined> {
    const { variant, turn } = position;
    const makeBot = (): LevelBot => {
      const bot = new LevelBot(variant, level);
      bot.newGame(Math.floor(Math.random() * 2 ** 32));
      return bot;
    };
    const answer = this.queue.then(async () => {
      if (signal.aborted) return undefined;
      const move = await this.bots
        .get(`${room} ${variant.name} ${turn}`, makeBot)
        .chooseInSlices(new Board(position), {}, signal);
      return signal.aborted ? undefined : formatMove(unpackMove(move));
    });
    this.queue = answer.catch(() => {});
    return answer;
  }
}
