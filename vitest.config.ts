import { join } from "node:path";
import { build } from "rolldown";
import { defineConfig } from "vitest/config";
import { ENTRIES } from "./tools/package/entries.mjs";

// Vitest turns each import into a property read, which makes the engine's loops many times slower. So the tests get
// the packages' entry points from a fresh bundle, in a folder that Vitest leaves to Node.
const folder = join(import.meta.dirname, "node_modules/.cache/halma-tests");
const entries = [...ENTRIES].filter(([name]) => /^@halma\/(core|notation|ai|tournament)\b/.test(name));
const fileOf = (entry: string): string => entry.replace("@halma/", "").replace("/", "-");

await build({
  input: Object.fromEntries(entries.map(([name, source]) => [fileOf(name), source])),
  platform: "node",
  output: { dir: folder, entryFileNames: "[name].mjs", chunkFileNames: "[name].mjs", cleanDir: true },
});

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: entries.map(([name]) => ({
      find: new RegExp(`^${name}$`),
      replacement: join(folder, `${fileOf(name)}.mjs`),
    })),
  },
  test: {
    // The benchmarks' smoke runs have a command of their own.
    include:
      mode === "benchmarks"
        ? ["tools/test/*.smoke.ts"]
        : ["{packages,apps}/*/test/**/*.test.ts", "tools/test/**/*.test.ts"],
    setupFiles: ["tools/test/seed-properties.ts"],
    // More than the cores of a small machine, since many tests wait for a timeout or for another process.
    maxWorkers: 3,
    // Files share their process, so that the bundles are loaded and warmed up once.
    isolate: false,
    server: { deps: { external: [/dist[\\/]cli/] } },
    // Only a hang should reach this: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
