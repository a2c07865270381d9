import { Redis } from "ioredis";
import { causeOf } from "../failure.js";
import type { QueueAddress } from "./address.js";

const RETRY_MILLISECONDS = 250;

/** A client that reconnects for ever, and whose commands wait until it has. */
export function createClient({ url }: QueueAddress): Redis {
  const client = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MILLISECONDS });
  return client.on("error", () => {});
}

/** Redis is there and says no, so waiting will not help. */
function isRefusal(error: Error): boolean {
  return error.name === "ReplyError" && !error.message.startsWith("LOADING");
}

/** Connects, and tells when Redis goes and comes back. With `timeout` spent, or a wrong password, it fails. */
export async function connect(address: QueueAddress, note: (message: string) => void, timeout: number): Promise<Redis> {
  const client = createClient(address);
  const started = performance.now();
  let isDown = false;
  client.on("reconnecting", () => {
    if (!isDown) note(`Redis at ${address.label} does not answer; waiting for it.`);
    isDown = true;
  });
  client.on("ready", () => {
    if (isDown) note(`Redis at ${address.label} answers again.`);
    isDown = false;
  });
  await new Promise<void>((resolve, reject) => {
    const giveUp = (error: Error): void => {
      if (!isRefusal(error) && performance.now() - started < timeout) return;
      client.disconnect();
      reject(new Error(`cannot use Redis at ${address.label}: ${address.conceal(causeOf(error))}`));
    };
    client.on("error", giveUp).once("ready", () => {
      client.off("error", giveUp);
      resolve();
    });
  });
  return client;
}
