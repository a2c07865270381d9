// What the root's npm scripts run. It needs nothing but Node and npm.
import { join } from "node:path";
import { isBuilt } from "./freshness.mjs";
import { canBuildOn } from "./node-version.mjs";
import { NESTED, pnpm, root, run } from "./processes.mjs";
import { provideChromium, provideOtherBrowsers, providePrograms } from "./programs.mjs";

const [task, ...args] = process.argv.slice(2);

/** Building writes to standard error, which leaves standard output to the command that follows. */
const aside = { stdio: /** @type {import("node:child_process").StdioOptions} */ (["ignore", 2, 2]) };

const install = () =>
  pnpm(
    ["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false", "--loglevel=warn"],
    aside,
  );

/** @param {string[]} extraTasks */
async function build(...extraTasks) {
  if (!canBuildOn(process.versions.node)) {
    console.error(`Building Halma needs Node 20 from 20.19, or 22.12 or later. This is ${process.version}.`);
    process.exit(1);
  }
  await install();
  await pnpm(["exec", "turbo", "run", "assemble", ...extraTasks, "--output-logs=errors-only"], aside);
}

/**
 * Runs a built script in the folder where the user typed the command.
 * @param {string} script
 * @param {string[]} scriptArgs
 */
async function runBuilt(script, scriptArgs) {
  if (!isBuilt()) await build();
  await run(process.execPath, [join(root, script), ...scriptArgs], { cwd: process.env.INIT_CWD ?? root });
}

/** @param {string[]} vitestArgs */
const vitest = (...vitestArgs) => run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...vitestArgs]);

/** @param {string[]} projects */
const playwright = (...projects) =>
  run(process.execPath, [
    "node_modules/@playwright/test/cli.js",
    "test",
    ...projects.map((name) => `--project=${name}`),
  ]);

/** @type {Record<string, () => Promise<void>>} */
const tasks = {
  build: () => build(),
  typecheck: () => build("typecheck"),
  prepare: async () => (process.env[NESTED] ? undefined : build()),
  start: () => runBuilt("dist/cli/halma.js", ["serve", ...args]),
  halma: () => runBuilt("dist/cli/halma.js", args),
  bench: () => runBuilt("tools/dist/bench.js", args),
  findings: () => runBuilt("tools/dist/findings.js", args),
  tune: () => runBuilt("tools/dist/tune.js", args),
  docs: () => runBuilt("tools/docs/reference.mjs", ["--write"]),
  async dev() {
    await install();
    await pnpm(["exec", "turbo", "watch", "dev", "assemble", "--output-logs=new-only"]);
  },
  async "test:bench"() {
    await build();
    await provideChromium();
    await vitest("--mode", "benchmarks");
  },
  async test() {
    await Promise.all([build("lint", "typecheck"), providePrograms()]);
    await provideChromium();
    await vitest();
    await playwright("chromium");
  },
  async "test:browsers"() {
    await Promise.all([build(), provideOtherBrowsers()]);
    await playwright("firefox", "webkit");
  },
};

await tasks[task]();
