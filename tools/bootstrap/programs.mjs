import { existsSync } from "node:fs";
import { findOnPath, pnpm, run } from "./processes.mjs";

const canUseApt = () => process.getuid?.() === 0 && findOnPath(["apt-get"]) !== undefined;

/** @param {string} name */
async function installWithApt(name) {
  console.error(`${name} was not found, so Debian's package is being installed.`);
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  await run("apt-get", ["update", "-qq"], { env });
  await run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name], { env });
}

/** The Chromium named by HALMA_CHROMIUM, or else the one on PATH. Without either, Playwright uses its own. */
export function findChromium() {
  // The headless shell opens no window for each test, which halves the time that they take.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"];
  return process.env.HALMA_CHROMIUM || findOnPath(names);
}

export async function provideChromium() {
  const found = findChromium();
  if (found && !existsSync(found)) {
    console.error(`HALMA_CHROMIUM names ${found}, which does not exist.`);
    process.exit(2);
  }
  if (found) return;
  if (canUseApt()) return installWithApt("chromium-headless-shell");
  console.error("Chromium was not found on PATH or in HALMA_CHROMIUM, so Playwright's is being installed.");
  await pnpm(["exec", "playwright", "install", "chromium"]);
}

export function findRedis() {
  return findOnPath(["redis-server", "valkey-server"]);
}

export async function provideRedis() {
  if (findRedis()) return;
  if (canUseApt()) return installWithApt("redis-server");
  const mend = "Install it, with `apt-get install redis-server` or `brew install redis`";
  console.error(`redis-server was not found${process.env.CI ? "" : ", so the queue's tests are skipped"}. ${mend}.`);
  if (process.env.CI) process.exit(1);
}
