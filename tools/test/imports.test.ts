import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { root } from "../bootstrap/processes.mjs";

/** The table in the architecture page is the rule, so the page cannot go stale. */
const TABLE = new Map(
  Array.from(
    readFileSync(join(root, "docs/architecture.md"), "utf8").matchAll(
      /^\| `((?:packages|apps)\/\w+)` \|.*\| (.*) \|$/gm,
    ),
    ([, folder, allowed]) => [folder, allowed.split(", ")],
  ),
);

const folders = ["packages", "apps"].flatMap((group) =>
  readdirSync(join(root, group)).map((name) => `${group}/${name}`),
);

function importFault(folder: string, file: string, specifier: string): string | undefined {
  if (specifier.startsWith(".")) {
    const staysInside = !relative(join(root, folder, "src"), join(dirname(file), specifier)).startsWith("..");
    return staysInside ? undefined : "reaches outside its package";
  }
  if (isBuiltin(specifier)) return folder === "apps/cli" ? undefined : "uses Node's API";
  const [, name, entry] = /^@halma\/([^/]+)(.*)$/.exec(specifier) ?? [];
  if (!name) return undefined;
  if (!TABLE.get(folder)?.includes(name)) return "goes against the table";
  const { exports } = JSON.parse(readFileSync(join(root, "packages", name, "package.json"), "utf8"));
  return `.${entry}` in exports ? undefined : "is not an entry point";
}

test("the table lists every package and app", () => {
  expect([...TABLE.keys()].sort()).toEqual(folders.filter((folder) => existsSync(join(root, folder, "src"))).sort());
});

test.each([...TABLE.keys()])("%s imports only what the table allows", (folder) => {
  const files = readdirSync(join(root, folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(root, folder, "src", name));
  const imports = files.flatMap((file) =>
    Array.from(readFileSync(file, "utf8").matchAll(/(?:\bfrom |\bimport ?\(?)"([^"\s]+)"/g), ([, specifier]) => ({
      file,
      specifier,
      fault: importFault(folder, file, specifier),
    })),
  );
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(({ fault }) => fault)).toEqual([]);
});

test.each([
  ["packages/core", "@halma/notation"],
  ["packages/board", "@halma/ai"],
  ["apps/cli", "@halma/board"],
  ["packages/ai", "node:fs"],
  ["packages/ai", "@halma/core/src/board.js"],
  ["packages/ai", "../../core/src/board.js"],
])("%s may not import %s", (folder, specifier) => {
  expect(importFault(folder, join(root, folder, "src/index.ts"), specifier)).toBeDefined();
});
