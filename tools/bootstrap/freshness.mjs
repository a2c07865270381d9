import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "./processes.mjs";

const INPUTS = ["package.json", "pnpm-lock.yaml", "tsconfig.base.json", "packages", "apps", "tools"];
const NOT_INPUTS = new Set(["node_modules", "dist", "test", ".turbo"]);

/**
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const entries = readdirSync(path).filter((name) => !NOT_INPUTS.has(name));
  return Math.max(stats.mtimeMs, ...entries.map((name) => lastChange(join(path, name))));
}

/** Whether dist/ is newer than every source. Asking turbo would add seconds to each command. */
export function isBuilt() {
  // The command is the last thing that a build puts in place.
  const command = join(root, "dist/cli/halma.js");
  return existsSync(command) && INPUTS.every((input) => lastChange(join(root, input)) <= statSync(command).mtimeMs);
}
