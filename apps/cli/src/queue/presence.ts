// Workers say that they are there by keys that expire. CLIENT LIST is often denied, and lists every database.
import type { Redis } from "ioredis";
import { WORKERS_KEY, workerKey } from "./protocol.js";

const PRESENCE_SECONDS = 4;
const RENEW_MILLISECONDS = 1000;

/** Keeps a worker known for as long as the process lives. */
export function announce(client: Redis, name: string): void {
  function renew(): void {
    if (client.status !== "ready") return;
    const commands = client.multi().set(workerKey(name), "", "EX", PRESENCE_SECONDS).sadd(WORKERS_KEY, name);
    commands
      .expire(WORKERS_KEY, PRESENCE_SECONDS)
      .exec()
      .catch(() => {});
  }
  renew();
  setInterval(renew, RENEW_MILLISECONDS).unref();
}

export async function presentWorkers(client: Redis): Promise<string[]> {
  const names = await client.smembers(WORKERS_KEY);
  const signs = names.length > 0 ? await client.mget(names.map(workerKey)) : [];
  const gone = names.filter((_, index) => signs[index] === null);
  if (gone.length > 0) await client.srem(WORKERS_KEY, gone);
  return names.filter((name) => !gone.includes(name));
}
