import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { publint } from "publint";
import { build, createServer, preview } from "vite";
import { clickSquares } from "../../packages/board/test/page.js";
import { NESTED, root } from "../bootstrap/processes.mjs";

// In one worker, so that the package is installed once.
test.describe.configure({ mode: "default" });

let app: string;
let tarball: string;

const inApp = (command: string): string => execSync(command, { cwd: app, encoding: "utf8", stdio: "pipe" });
const node = (...args: string[]): string => execFileSync(process.execPath, args, { cwd: app, encoding: "utf8" });
const tsc = (project: string): string => node(join(root, "node_modules/typescript/bin/tsc"), "-p", project);

/** A project into which npm has installed the packed tarball. Its other packages are linked, so no network is needed. */
test.beforeAll(() => {
  app = realpathSync(mkdtempSync(join(tmpdir(), "halma-consumer-")));
  cpSync(join(root, "tools/test/consumer"), app, { recursive: true });
  writeFileSync(join(app, "package.json"), "{}");
  execSync(`npm pack --silent --ignore-scripts --pack-destination "${app}"`, {
    cwd: root,
    env: { ...process.env, [NESTED]: "1" },
  });
  tarball = join(app, readdirSync(app).find((name) => name.endsWith(".tgz")) ?? "");
  const others = [
    ...["lit", "comlink"].map((name) => `node_modules/${name}`),
    ...["react", "react-dom", "@types/react", "@types/react-dom"].map((name) => `tools/node_modules/${name}`),
  ];
  const packages = [tarball, ...others.map((path) => realpathSync(join(root, path)))].map((path) => `"${path}"`);
  inApp(`npm install --offline --no-audit --ignore-scripts --install-links=false ${packages.join(" ")}`);
});

test.afterAll(() => rmSync(app, { recursive: true, force: true }));

test("publint finds nothing", async () => {
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
  expect(messages).toEqual([]);
});

test("all six entries run in Node, and their types pass in strict projects", () => {
  expect(tsc("tsconfig.json") + tsc("tsconfig.node.json")).toBe("");
  expect(node("entries.mjs")).toBe("24 true function function function\n");
});

test("the installed command plays a tournament and a study", () => {
  const games = "--variant 8x8 --engine greedy --engine search,nodes=50 --games 2 --json";
  expect(JSON.parse(inApp(`npx --offline halma tournament ${games}`))).toMatchObject({ games: 2, forfeits: 0 });
  expect(JSON.parse(inApp(`npx --offline halma stats ${games}`))).toMatchObject({ variants: [{ games: 2 }] });
});

test("the installed command serves the app", async ({ page }) => {
  const args = ["node_modules/halma/dist/cli/halma.js", "serve", "--port", "0"];
  const server = spawn(process.execPath, args, { cwd: app });
  try {
    await page.goto(/http\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "");
    await expect(page.getByRole("grid")).toBeVisible();
  } finally {
    server.kill();
    await once(server, "close");
  }
});

for (const mode of ["dev", "build"]) {
  test(`the board and its worker survive Vite's ${mode}, in React 19`, async ({ page }) => {
    const local = { host: "127.0.0.1", port: 0 };
    const config = { root: app, configFile: false, logLevel: "error", server: local, preview: local } as const;
    const server =
      mode === "dev" ? await (await createServer(config)).listen() : await build(config).then(() => preview(config));
    try {
      await page.goto(server.resolvedUrls?.local[0] ?? "");
      await expect(page.locator("[part=arrow]")).toHaveCount(1);
      await clickSquares(page, "b1", "d3");
      await expect(page.locator("#log")).toHaveText("A user;B engine;");
      expect(page.workers()).toHaveLength(1);
    } finally {
      await page.goto("about:blank");
      await server.close();
    }
  });
}
