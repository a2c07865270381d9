import { createInterface } from "node:readline";
import { type Command, defineCommand } from "../command.js";
import { ENGINE_FILE_FLAGS } from "../flags.js";
import { print } from "../output.js";
import { UgiServer } from "../ugi/server.js";

export const engineCommand: Command = defineCommand({
  name: "engine",
  describe: "Speak UGI on standard input and output",
  examples: [['Then type "ugi", "position startpos" and "go movetime 500"', "halma engine"]],
  options: ENGINE_FILE_FLAGS,
  async handler(files) {
    const server = new UgiServer(print, files);
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
      if (!server.receive(line)) break;
    }
    await server.end();
    process.stdin.destroy();
  },
});
