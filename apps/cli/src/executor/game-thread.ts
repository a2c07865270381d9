// A thread of the pool. Piscina calls the default export with each batch.
import { BroadcastChannel } from "node:worker_threads";
import { HalmaError } from "@halma/core";
import { messageOf } from "@halma/core/errors";
import { playGame } from "@halma/tournament/play";
import { Children } from "../bots/children.js";
import { Roster } from "../bots/roster.js";
import type { Batch, BatchOutcome } from "./executor.js";
import type { ThreadTask } from "./threads.js";

/** A worker's bots do not wait for ever for another run. */
const IDLE_MILLISECONDS = 30_000;

let roster: Roster | undefined;
let rosterRun = "";
let idleTimer: NodeJS.Timeout | undefined;

function dismissRoster(): void {
  roster?.dismiss();
  roster = undefined;
}

new BroadcastChannel("halma-dismiss").onmessage = dismissRoster;

async function play({ conditions, pairings, budget }: Batch, players: Roster): Promise<BatchOutcome> {
  const lines: string[] = [];
  let ms = 0;
  for (const pairing of pairings) {
    const seated = await players.seat(pairing);
    const started = performance.now();
    lines.push(JSON.stringify(await playGame(pairing, seated, conditions)));
    ms += performance.now() - started;
    if (ms > budget) break;
  }
  return { lines, ms };
}

export default async function playBatch({ batch, run, children, showsOutput }: ThreadTask): Promise<BatchOutcome> {
  clearTimeout(idleTimer);
  // Each run loads its bots afresh, since their files may have changed since the last.
  if (run !== rosterRun) dismissRoster();
  rosterRun = run;
  roster ??= new Roster(batch.conditions, new Children(children), showsOutput);
  try {
    return await play(batch, roster);
  } catch (error) {
    dismissRoster();
    return { error: messageOf(error), isBadInput: error instanceof HalmaError };
  } finally {
    idleTimer = setTimeout(dismissRoster, IDLE_MILLISECONDS);
  }
}
