// A thread in which the rooms' engines think. Piscina calls the default export for each move.
import type { MessagePort } from "node:worker_threads";
import { LevelBotCache } from "@halma/ai/bots";
import type { Position } from "@halma/core";
import { formatMove } from "@halma/notation";

const MAX_IDLE_BOTS = 16;

export interface EngineTask {
  /** Names the seat, so that it keeps its bot from move to move. */
  readonly key: string;
  readonly position: Position;
  readonly level: number;
  readonly movetime: number | undefined;
  /** Closes when the move is no longer wanted. Piscina's own signal would end the thread, and the other searches in it. */
  readonly port: MessagePort;
}

const bots = new LevelBotCache(MAX_IDLE_BOTS);

export default async function chooseMove({ key, position, level, movetime, port }: EngineTask): Promise<string> {
  const controller = new AbortController();
  port.once("close", () => controller.abort());
  return formatMove(await bots.chooseMove(position, { level, key, limits: { movetime }, signal: controller.signal }));
}
