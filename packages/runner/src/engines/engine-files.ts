// The files that an engine can play by, and the threads that it can search on.
import { readFileSync, statSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { type Network, parseNetwork } from "@halma/ai";
import type { Helper, Knowledge } from "@halma/ai/analysis";
import { checkTablebasePlays } from "@halma/ai/tablebase";
import { checkNetworkPlays } from "@halma/ai/training";
import type { Variant } from "@halma/core";
import { attributeToSync, refuse } from "@halma/node/failure";
import { decodeText } from "@halma/notation";
import { openTablebase } from "./table-file.js";

/** Ten times what a network takes. */
const MAX_NETWORK_BYTES = 1 << 20;

export interface EngineFiles {
  readonly net?: string;
  readonly tablebase?: string;
}

export function readNetwork(path: string): Network {
  return attributeToSync(path, () => {
    const stats = statSync(path);
    if (stats.size > MAX_NETWORK_BYTES || stats.isCharacterDevice())
      refuse("it is too large to be a network; halma train makes one");
    return parseNetwork(decodeText(readFileSync(path)));
  });
}

/** Refuses files that are for another game. */
export function checkKnowledge(files: EngineFiles, { network, tablebase }: Knowledge, variant: Variant): void {
  if (network) attributeToSync(String(files.net), () => checkNetworkPlays(network, variant));
  if (tablebase) attributeToSync(String(files.tablebase), () => checkTablebasePlays(tablebase, variant));
}

export function readKnowledge(files: EngineFiles, variant?: Variant): Knowledge {
  const knowledge = {
    network: files.net === undefined ? undefined : readNetwork(files.net),
    tablebase: files.tablebase === undefined ? undefined : openTablebase(files.tablebase),
  };
  if (variant) checkKnowledge(files, knowledge, variant);
  return knowledge;
}

const helpers: Worker[] = [];

/** The other threads of a search on so many. A thread makes one search at a time, so all of its engines share them. */
export function helpersFor(threads = 1): Helper[] {
  while (helpers.length < threads - 1) {
    const worker = new Worker(new URL("helper-thread.js", import.meta.url), { execArgv: [] });
    worker.unref();
    helpers.push(worker);
  }
  return helpers.slice(0, threads - 1);
}
