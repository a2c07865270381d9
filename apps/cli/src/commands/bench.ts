import { benchSignature } from "@halma/ai/analysis";
import { type Command, defineCommand } from "../command.js";
import { JSON_FLAG } from "../flags.js";
import { printResult } from "../output.js";

export const benchCommand: Command = defineCommand({
  name: "bench",
  describe: "Print the engine's signature: its nodes over fixed positions",
  examples: [["Did a change alter how it plays?", "halma bench"]],
  options: { json: JSON_FLAG },
  handler({ json }) {
    const { nodes, ms } = benchSignature();
    printResult(json, { nodes, ms }, () => `${nodes} nodes ${Math.round((1000 * nodes) / ms)} nps`);
  },
});
