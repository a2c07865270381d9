import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "tools/test/**/*.test.ts"],
    setupFiles: ["tools/test/seed-properties.ts"],
    // Only a hang should reach this: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
