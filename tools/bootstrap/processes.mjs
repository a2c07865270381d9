import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Set for everything that the bootstrap starts, since pnpm runs `prepare` again while it installs. */
export const NESTED = "HALMA_BOOTSTRAP";

/**
 * Runs a program, and ends this process with the same code if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 */
export async function run(program, args, options = {}) {
  const env = { ...process.env, [NESTED]: "1", TURBO_TELEMETRY_DISABLED: "1", ...options.env };
  const child = spawn(program, args, { cwd: root, stdio: "inherit", ...options, env });
  // On Windows the child gets Ctrl-C from the console, and `kill` would end it before it had finished writing.
  const forward = (/** @type {NodeJS.Signals} */ signal) => process.platform === "win32" || child.kill(signal);
  process.on("SIGINT", forward).on("SIGTERM", forward);
  /** @type {number} */
  const code = await new Promise((resolve, reject) => {
    child
      .on("error", reject)
      .on("close", (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)));
  });
  process.off("SIGINT", forward).off("SIGTERM", forward);
  if (code !== 0) process.exit(code);
}

/**
 * Runs the pinned pnpm through npx. Turbo finds pnpm only when it is started this way.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 */
export function pnpm(args, options = {}) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  // During `npm install --global` or `npm pack --dry-run`, these would be inherited by the build's own install.
  const env = { npm_config_global: "false", npm_config_dry_run: "false", ...options.env };
  return run("npx", ["--yes", packageManager, ...args], { shell: process.platform === "win32", ...options, env });
}

/** @param {string[]} names */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const ending = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + ending))).find(existsSync);
}
