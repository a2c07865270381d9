import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { clickSquares } from "../../packages/board/test/page.js";
import { NESTED, root } from "../bootstrap/processes.mjs";

let app: string;

/** A React app with the packed tarball in its node_modules. Its other packages are linked, so no network is needed. */
test.beforeAll(() => {
  app = realpathSync(mkdtempSync(join(tmpdir(), "halma-consumer-")));
  cpSync(join(root, "tools/test/consumer"), app, { recursive: true });
  execSync(`npm pack --silent --ignore-scripts --pack-destination "${app}"`, {
    cwd: root,
    env: { ...process.env, [NESTED]: "1" },
  });
  execFileSync("tar", ["xzf", readdirSync(app).find((name) => name.endsWith(".tgz")) ?? ""], { cwd: app });
  mkdirSync(join(app, "node_modules/@types"), { recursive: true });
  renameSync(join(app, "package"), join(app, "node_modules/halma"));
  for (const [from, names] of Object.entries({
    ".": ["lit", "comlink"],
    tools: ["react", "react-dom", "@types/react", "@types/react-dom"],
  })) {
    for (const name of names)
      symlinkSync(realpathSync(join(root, from, "node_modules", name)), join(app, "node_modules", name), "junction");
  }
});

test.afterAll(() => rmSync(app, { recursive: true, force: true }));

test("its types pass in a strict React project", () => {
  expect(
    execFileSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "-p", app], { encoding: "utf8" }),
  ).toBe("");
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
