import { existsSync } from "node:fs";
import { findOnPath, pnpm, run } from "./processes.mjs";

const canUseApt = () => process.getuid?.() === 0 && findOnPath(["apt-get"]) !== undefined;

/** @type {Promise<unknown> | undefined} */
let aptUpdate;

/** @param {string} name */
async function installWithApt(name) {
  console.error(`${name} was not found, so Debian's package is being installed.`);
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  aptUpdate ??= run("apt-get", ["update", "-qq"], { env });
  await aptUpdate;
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

export const findFirefox = () => findOnPath(["firefox-esr", "firefox"]);

/** WebKitGTK's driver, and what gives it a screen. */
export const findWebKitDriver = () => findOnPath(["xvfb-run"]) && findOnPath(["WebKitWebDriver"]);

export async function provideOtherBrowsers() {
  const missing = [
    ...(findFirefox() ? [] : ["firefox-esr"]),
    ...(findWebKitDriver() ? [] : ["webkit2gtk-driver", "xvfb", "xauth"]),
  ];
  if (missing.length > 0 && !canUseApt()) {
    console.error(`Install Debian's packages ${missing.join(", ")}, or the like.`);
    process.exit(1);
  }
  for (const name of missing) await installWithApt(name);
}

export function findRedis() {
  return findOnPath(["redis-server", "valkey-server"]);
}

/** Debian keeps it off an ordinary user's path. */
export const findNginx = () => findOnPath(["nginx"]) ?? ["/usr/sbin/nginx"].find(existsSync);

const TEST_PROGRAMS = [
  { name: "redis-server", find: findRedis, users: "the queue's tests" },
  { name: "bubblewrap", find: () => findOnPath(["bwrap"]), users: "the sandbox's tests" },
  { name: "nginx-light", find: findNginx, users: "the tests of a proxy" },
];

/** Outside CI, the tests of a program that cannot be had are skipped. */
export async function providePrograms() {
  for (const { name, users } of TEST_PROGRAMS.filter(({ find }) => !find())) {
    if (canUseApt()) await installWithApt(name);
    else {
      console.error(
        `Debian's package ${name}, or the like, is missing${process.env.CI ? "" : `, so ${users} are skipped`}.`,
      );
      if (process.env.CI) process.exit(1);
    }
  }
}
