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

const sourcesOf = (folder: string): string[] =>
  readdirSync(join(root, folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(root, folder, "src", name));

const importsOf = (folder: string): { file: string; specifier: string }[] =>
  sourcesOf(folder).flatMap((file) =>
    Array.from(readFileSync(file, "utf8").matchAll(/(?:\bfrom |\bimport ?\(?)"([^"\s]+)"/g), ([, specifier]) => ({
      file,
      specifier,
    })),
  );

function importFault(folder: string, file: string, specifier: string): string | undefined {
  if (specifier.startsWith(".")) {
    const staysInside = !relative(join(root, folder, "src"), join(dirname(file), specifier)).startsWith("..");
    return staysInside ? undefined : "reaches outside its package";
  }
  if (isBuiltin(specifier))
    return ["apps/cli", "packages/node", "packages/runner", "packages/server"].includes(folder)
      ? undefined
      : "uses Node's API";
  const [, name, entry] = /^@halma\/([^/]+)(.*)$/.exec(specifier) ?? [];
  if (!name) return undefined;
  if (!TABLE.get(folder)?.includes(name)) return "goes against the table";
  const { exports } = JSON.parse(readFileSync(join(root, "packages", name, "package.json"), "utf8"));
  return [entry, `${dirname(entry)}/*`].some((key) => `.${key}` in exports) ? undefined : "is not an entry point";
}

test("the table lists every package and app", () => {
  expect([...TABLE.keys()].sort()).toEqual(folders.filter((folder) => existsSync(join(root, folder, "src"))).sort());
});

test.each([...TABLE.keys()])("%s imports only what the table allows", (folder) => {
  const imports = importsOf(folder).map(({ file, specifier }) => ({
    file,
    specifier,
    fault: importFault(folder, file, specifier),
  }));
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

/** A file that imports another, both as paths from `src` without their endings. */
type Edge = readonly [from: string, to: string];

function edgesOf(folder: string): Edge[] {
  const pathOf = (file: string) =>
    relative(join(root, folder, "src"), file)
      .replaceAll("\\", "/")
      .replace(/\.[jt]s$/, "");
  return importsOf(folder)
    .filter(({ specifier }) => specifier.startsWith("."))
    .map(({ file, specifier }) => [pathOf(file), pathOf(join(dirname(file), specifier))]);
}

/** The two files or folders, side by side in one folder, that an import runs between. */
function betweenSiblings([from, to]: Edge): Edge {
  const parts = [from, to].map((path) => path.split(/(?<=\/)/));
  const depth = parts[0].findIndex((part, index) => part !== parts[1][index]);
  return [parts[0].slice(0, depth + 1).join(""), parts[1].slice(0, depth + 1).join("")];
}

/** The imports between siblings that lie on a circle. */
function circularImports(fileEdges: readonly Edge[]): string[] {
  const edges = fileEdges.map(betweenSiblings);
  function leadsTo(start: string, goal: string): boolean {
    const reached = new Set([start]);
    for (const node of reached) for (const [from, to] of edges) if (from === node) reached.add(to);
    return reached.has(goal);
  }
  return fileEdges.filter((_, index) => leadsTo(edges[index][1], edges[index][0])).map((edge) => edge.join(" → "));
}

test.each([...TABLE.keys()])("in %s, imports run one way between files and between folders", (folder) => {
  expect(circularImports(edgesOf(folder))).toEqual([]);
});

test("a circle through two folders is found, though no file is on one", () => {
  const edges: Edge[] = [
    ["stats/tally", "study/margin"],
    ["study/study", "stats/ratings"],
    ["index", "stats/tally"],
  ];
  expect(circularImports(edges)).toEqual(["stats/tally → study/margin", "study/study → stats/ratings"]);
});

test("the app's layers import only those below them, and no page imports another", () => {
  const layers = ["main", "app/", "pages/", "components/", "state/", "ui/", "styles/"];
  const faults = edgesOf("apps/web").filter((edge) => {
    const [from, to] = edge.map((path) => layers.findIndex((layer) => path.startsWith(layer)));
    return from < 0 || to < from || betweenSiblings(edge).every((sibling) => /^pages\/\w+\/$/.test(sibling));
  });
  expect(faults).toEqual([]);
});

test.each([
  ["the board's shape or the seats", /<< 8\b|& 3\b|"ABCD"|\[a-[dp]\b/i, /^packages\/core\//],
  ["an error whose code the compiler has not checked", /new HalmaError\(/, /^packages\/core\/src\/errors\//],
])("only core spells out %s", (_, pattern, owner) => {
  const found = [...TABLE.keys()]
    .flatMap(sourcesOf)
    .filter((file) => pattern.test(readFileSync(file, "utf8")))
    .map((file) => relative(root, file).replaceAll("\\", "/"));
  expect(found.length).toBeGreaterThan(0);
  expect(found.filter((file) => !owner.test(file))).toEqual([]);
});
