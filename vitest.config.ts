import { join } from "node:path";
import { build } from "rolldown";
import { defineConfig } from "vitest/config";

// Vitest turns each import into a property read, which makes the engine's loops many times slower. So the tests get
// the packages' entry points from a fresh bundle, in a folder that Vitest leaves to Node.
const folder = join(import.meta.dirname, "node_modules/.cache/halma-tests");
const entries = ["core", "notation", "ai", "tournament"].flatMap((name) => [`${name}/index`, `${name}/internal`]);

await build({
  input: Object.fromEntries(entries.map((entry) => [entry, `packages/${entry.replace("/", "/src/")}.ts`])),
  platform: "node",
  output: { dir: folder, entryFileNames: "[name].mjs", chunkFileNames: "[name].mjs", cleanDir: true },
});

export default defineConfig({
  resolve: {
    alias: entries.map((entry) => ({
      find: new RegExp(`^@halma/${entry.replace("/index", "")}$`),
      replacement: join(folder, `${entry}.mjs`),
    })),
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "tools/test/**/*.test.ts"],
    setupFiles: ["tools/test/seed-properties.ts"],
    maxWorkers: 2,
    // Only a hang should reach this: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
