import { isIP } from "node:net";
import { causeOf, codeOf } from "@halma/node/failure";
import { Redis } from "ioredis";
import type { QueueAddress } from "./address.js";
import { KEY_SAMPLES, WORKERS_KEY, workerKey } from "./protocol.js";

const RETRY_MILLISECONDS = 250;

/** A client that reconnects for ever, and whose commands wait until it has. */
export function createClient({ url }: QueueAddress): Redis {
  const { protocol, hostname } = new URL(url);
  const hasServerName = protocol === "rediss:" && !isIP(hostname.replace(/^\[|\]$/g, ""));
  const client = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MILLISECONDS,
    // The check asks for INFO, which a careful administrator denies.
    enableReadyCheck: false,
    ...(hasServerName && { tls: { servername: hostname } }),
  });
  return client.on("error", () => {});
}

/** Redis is there and says no, so waiting will not help. */
function isRefusal(error: Error): boolean {
  return error.name === "ReplyError" && !error.message.startsWith("LOADING");
}

const isBadCertificate = (error: Error): boolean => /CERT|SIGNATURE|INVALID_CA/.test(codeOf(error) ?? "");

function explain(error: Error): string {
  if (isBadCertificate(error))
    return `its certificate is not accepted (${error.message}); for your own authority, set NODE_EXTRA_CA_CERTS`;
  const needs = "; the user needs scripts, and the keys ~halma:* and ~bull:halma:*";
  return causeOf(error) + (error.message.includes("NOPERM") ? needs : "");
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
      if (!isRefusal(error) && !isBadCertificate(error) && performance.now() - started < timeout) return;
      client.disconnect();
      reject(new Error(`cannot use Redis at ${address.label}: ${address.conceal(explain(error))}`));
    };
    function succeed(): void {
      client.off("error", giveUp);
      resolve();
    }
    // A script that names our keys shows at once whether this user may do what the queue needs.
    function probe(): void {
      client.eval("return 1", KEY_SAMPLES.length, ...KEY_SAMPLES).then(succeed, (error) => {
        giveUp(error);
        if (!isRefusal(error) && client.status === "ready") setTimeout(probe, RETRY_MILLISECONDS);
      });
    }
    client.on("error", giveUp).once("ready", probe);
  });
  return client;
}

// Workers say that they are there by keys that expire. CLIENT LIST is often denied, and lists every database.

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
