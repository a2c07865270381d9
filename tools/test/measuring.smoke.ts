import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HALMA, scratch, startProgram } from "../../apps/cli/test/halma.js";
import { root } from "../bootstrap/processes.mjs";
import { benchmarkNames } from "./benchmarks.js";
import { PAGES, shellLinesOf } from "./pages.js";

const tool = (name: string, ...args: string[]) =>
  startProgram(process.execPath, [join(root, `tools/dist/${name}.js`), ...args]).ended;

test.each(benchmarkNames())("the benchmark %s", async (name) => {
  const counter = `-e "console.log('info nodes 40 time 1')"`;
  const baseline = `"${process.execPath}" ${name === "strength" ? `"${HALMA}" engine` : counter}`;
  const { code, stdout, stderr } = await tool("bench", name, "--quick", "--baseline", baseline);
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/\d/);
  expect(stdout).not.toMatch(/NaN|undefined|forfeit/);
});

test("the findings' commands are those that regenerate them", { timeout: 300_000 }, async () => {
  const folder = scratch();
  cpSync(join(root, "docs/findings.md"), join(folder, "findings.md"));
  const { code, stderr } = await tool("findings", "--quick", "--docs", folder, "--runs", folder);
  expect(code, stderr).toBe(0);
  const page = readFileSync(join(folder, "findings.md"), "utf8");
  expect(page).not.toBe(PAGES.get("docs/findings.md"));
  expect(page).not.toMatch(/NaN|undefined/);
  expect(shellLinesOf(page)).toEqual(shellLinesOf(PAGES.get("docs/findings.md") ?? ""));
  expect(readFileSync(join(folder, "findings.svg"), "utf8")).toMatch(/^<svg/);
});
