import { availableParallelism } from "node:os";
import { type Flag, flag, wholeFlag } from "../flags.js";
import { parseQueueAddress, type QueueAddress } from "../queue/address.js";

type Switch = { readonly type: "boolean"; readonly describe: string };

const MOST_THREADS = 256;

export const ALL_CORES: number = Math.min(MOST_THREADS, availableParallelism());

export const CONCURRENCY_FLAG: Flag<number> = wholeFlag(
  "concurrency",
  "Games at once; by default one a core",
  1,
  MOST_THREADS,
);

export const QUEUE_FLAG: Flag<QueueAddress> = flag(
  "queue",
  "The redis:// URL that a run and its workers share",
  parseQueueAddress,
);

export const SHOW_OUTPUT_FLAG: Switch = { type: "boolean", describe: "Show what bots print, for debugging" };

export const HGN_FLAG: Switch = { type: "boolean", describe: "Also write the games as games.hgn" };
