import { Redis } from "ioredis";
import { findRedis } from "../../../tools/bootstrap/programs.mjs";
import { freePort } from "./free-port.js";
import { type Running, scratch, startProgram, until } from "./halma.js";

export const PASSWORD = "open-sesame";

/** In CI a missing Redis is a failure, not a reason to skip. */
export const TESTS_QUEUE = Boolean(findRedis() || process.env.CI);

export async function kill({ child, ended }: Running): Promise<void> {
  child.kill("SIGKILL");
  await ended;
}

/** A Redis of the test's own, which forgets everything when it restarts. */
export async function startRedis() {
  const port = await freePort();
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const launch = async () => {
    const args = ["--port", String(port), "--bind", "127.0.0.1", "--save", "", "--requirepass", PASSWORD];
    const redis = startProgram(findRedis() ?? "redis-server", args, scratch());
    await until(() => redis.output.stdout.includes("Ready to accept"));
    return redis;
  };
  const redis = await launch();
  const keys = () => {
    const client = new Redis(url);
    return client.keys("*").finally(() => client.disconnect());
  };
  const jobs = async () => (await keys()).filter((key) => /^bull:halma:\w+-\w{8}-.*\d$/.test(key));
  return { url, queue: ["--queue", url], keys, jobs, restart: () => kill(redis).then(launch) };
}
