import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../bootstrap/processes.mjs";

/** As the benchmark program lists them when it is given none. */
export function benchmarkNames(): string[] {
  const { stderr } = spawnSync(process.execPath, [join(root, "tools/dist/bench.js")], { encoding: "utf8" });
  return stderr.replace(/.*: /, "").trim().split(", ");
}
