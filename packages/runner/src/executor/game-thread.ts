// A thread of the pool. Piscina calls the default export with each batch.

import { setImmediate } from "node:timers/promises";
import { BroadcastChannel } from "node:worker_threads";
import { HalmaError, seatName } from "@halma/core";
import { messageOf } from "@halma/core/errors";
import { playGame } from "@halma/tournament/play";
import { ExternalPlayer, StartFailure } from "../bots/external-player.js";
import { Roster } from "../bots/roster.js";
import type { Batch, BatchOutcome, ThreadTask } from "./executor.js";

/** A worker's bots do not wait for ever for another run. */
const IDLE_MILLISECONDS = 30_000;

let roster: Roster | undefined;
let rosterRun = "";
let idleTimer: NodeJS.Timeout | undefined;

function dismissRoster(): void {
  roster?.dismiss();
  roster = undefined;
}

// A program may have several pools at once, and each has a channel of its own.
new BroadcastChannel(String(process.argv.at(-1))).onmessage = dismissRoster;

async function play({ conditions, pairings, budget }: Batch, players: Roster): Promise<BatchOutcome> {
  const lines: string[] = [];
  const notes: string[] = [];
  let ms = 0;
  for (const pairing of pairings) {
    const seated = await players.seat(pairing);
    const started = performance.now();
    lines.push(JSON.stringify(await playGame(pairing, seated, conditions)));
    ms += performance.now() - started;
    for (const [seat, player] of seated.entries()) {
      if (!(player instanceof ExternalPlayer)) continue;
      // What it wrote to standard error with its last move may not have been read yet.
      await setImmediate();
      notes.push(JSON.stringify({ game: pairing.id, seat: seatName(seat), ...player.takeNotes() }));
      player.endGame();
    }
    if (ms > budget) break;
  }
  return { lines, notes, ms };
}

export default async function playBatch(task: ThreadTask): Promise<BatchOutcome> {
  const { batch, run } = task;
  clearTimeout(idleTimer);
  // Each run loads its bots afresh, since their files may have changed since the last.
  if (run !== rosterRun) dismissRoster();
  rosterRun = run;
  roster ??= new Roster({ ...task, ...batch });
  try {
    return await play(batch, roster);
  } catch (error) {
    dismissRoster();
    return {
      error: messageOf(error),
      isBadInput: error instanceof HalmaError,
      fault: error instanceof StartFailure ? error.fault : undefined,
    };
  } finally {
    idleTimer = setTimeout(dismissRoster, IDLE_MILLISECONDS);
  }
}
