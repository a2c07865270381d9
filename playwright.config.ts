import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/bootstrap/programs.mjs";

export default defineConfig({
  testMatch: "{packages,apps}/*/test/**/*.spec.ts",
  reporter: "dot",
  workers: 2,
  forbidOnly: true,
  // Only a hang should reach these: no test asserts on speed.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: { executablePath: findChromium() } },
});
