import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "rolldown";
import { isolatedDeclarationSync } from "rolldown/experimental";
import { root, run } from "../bootstrap/processes.mjs";
import { ENTRIES } from "./entries.mjs";
import { gatherLicences, writeLicences } from "./licences.mjs";

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
/** `halma/run` is not among them: it is bundled with the command. */
const entries = Object.values(manifest.exports).flatMap((entry) => /lib\/(\w+)\.js$/.exec(entry.default)?.[1] ?? []);
/** It imports all of these from here. */
const coreEntries = [...ENTRIES].flatMap(([name, file]) =>
  name.startsWith("@halma/core/") ? [[name.replace("@halma/core/", "core-"), join(root, file)]] : [],
);

/** Builds the `halma/…` entries and their declarations, with no workspace name left in either. */
export async function buildLibrary() {
  await build({
    input: Object.fromEntries([
      ...entries.map((name) => [name, join(root, "packages", name, "src/index.ts")]),
      ...coreEntries,
    ]),
    external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    plugins: [gatherLicences()],
    platform: "neutral",
    resolve: { mainFields: ["module", "main"] },
    experimental: { attachDebugInfo: "none" },
    output: { dir: join(root, "dist/lib"), chunkFileNames: "chunks/[name]-[hash].js" },
  });
  writeLicences(join(root, "dist/lib"), join(root, "packages/analysis/dist"));
  await run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tools/package/tsconfig.types.json"]);
  const types = join(root, "dist/types");
  const { code } = isolatedDeclarationSync("run.ts", readFileSync(join(root, "packages/runner/src/index.ts"), "utf8"));
  writeFileSync(join(types, "run.d.ts"), code);
  for (const name of readdirSync(types, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".d.ts")) continue;
    const file = join(types, name);
    const text = readFileSync(file, "utf8").replace(/"(@halma\/[\w/]+)"/g, (_, entry) => {
      const target = String(ENTRIES.get(entry)).replace(/^packages\/(.*)\.ts$/, "$1.js");
      const path = relative(dirname(file), join(types, target)).replaceAll("\\", "/");
      return JSON.stringify(path.startsWith(".") ? path : `./${path}`);
    });
    writeFileSync(file, text);
  }
}
