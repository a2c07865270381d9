import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../bootstrap/processes.mjs";

const node = (code: string) =>
  execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: root, encoding: "utf8" });

test("every entry imports in Node, and its exports change only on purpose and are in the manual", () => {
  const entries = ["core", "notation", "ai", "analysis", "board", "tournament"];
  const listing = entries.map((name) => `console.log("${name}:", ...Object.keys(await import("halma/${name}")));`);
  const exported = node(listing.join(""));
  expect(exported).toMatchSnapshot();
  const page = readFileSync(join(root, "docs/library.md"), "utf8");
  expect(exported.match(/(?<= )\w+/g)?.filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(page))).toEqual([]);
});

test("no workspace name is left in the library or its declarations", () => {
  const files = ["dist/lib", "dist/types"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((name) => join(root, folder, name)),
  );
  const sources = files.filter((file) => /\.[jt]s$/.test(file));
  expect(sources.length).toBeGreaterThan(12);
  expect(sources.filter((file) => /"(@halma\/|#worker-source)/.test(readFileSync(file, "utf8")))).toEqual([]);
});
