import { EXIT_INTERRUPTED } from "@halma/node/failure";
import { ALL_CORES } from "@halma/node/threads";
import { parseQueueAddress } from "@halma/runner/runs";
import { type Command, catchInterrupt, defineCommand } from "../command.js";
import { CONCURRENCY_FLAG, flag, listFlag } from "../flags.js";
import { notify, RUN_HELP } from "../runs.js";

export const workerCommand: Command = defineCommand({
  name: "worker",
  describe: "Play games for a run on another machine",
  examples: [
    ["Built-in engines only", "halma worker --queue redis://127.0.0.1:6379"],
    ["And one program", 'halma worker --queue redis://127.0.0.1 --allow "python3 bot.py"'],
  ],
  options: {
    queue: flag("queue", RUN_HELP.queue, parseQueueAddress),
    concurrency: CONCURRENCY_FLAG,
    allow: listFlag(
      "A module's or a network's path, a program's whole command or a folder of bots that runs may use; repeatable",
    ),
    sandbox: { type: "boolean", describe: RUN_HELP.sandbox },
    "show-output": { type: "boolean", describe: RUN_HELP.showOutput },
  },
  required: ["queue"],
  async handler({ queue: address, concurrency = ALL_CORES, allow: allowed = [], showOutput, sandbox }) {
    // A worker holds nothing that is not played again, so it can go at once. Its programs are ended on exit.
    catchInterrupt().addEventListener("abort", () => process.exit(EXIT_INTERRUPTED));
    const { serveQueue } = await import("@halma/runner/worker");
    await serveQueue({ address, concurrency, allowed, showOutput, sandbox, notify });
  },
});
