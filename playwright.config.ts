import { defineConfig } from "@playwright/test";
import { findChromium, findFirefox } from "./tools/bootstrap/programs.mjs";

export default defineConfig({
  testMatch: ["{packages,apps}/*/test/**/*.spec.ts", "tools/test/**/*.spec.ts"],
  reporter: "dot",
  // A test spends a third of its time waiting for frames and timers.
  workers: 3,
  fullyParallel: true,
  forbidOnly: true,
  // Only a hang should reach these: no test asserts on speed.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // Filling the app's offline cache takes longer than most tests do. Those that need it allow it.
  use: { serviceWorkers: "block" },
  projects: [
    { name: "chromium", use: { launchOptions: { executablePath: findChromium() } } },
    {
      name: "firefox",
      grep: /@main/,
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath: findFirefox() } },
    },
    { name: "webkit", testMatch: "tools/test/webkit/*.webkit.ts" },
  ],
});
