import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { build } from "rolldown";
import { gatherLicences, writeLicences } from "../../tools/package/licences.mjs";

const { version } = JSON.parse(readFileSync("../../package.json", "utf8"));

/** Two builds with the same fingerprint play the same games. */
function fingerprint() {
  const hash = createHash("sha256");
  for (const name of ["core", "notation", "ai", "tournament"]) {
    const folder = `../../packages/${name}/src`;
    const files = readdirSync(folder, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
    for (const file of files.filter((path) => /\.(ts|json)$/.test(path)).sort())
      hash.update(readFileSync(join(folder, file)));
  }
  return hash.digest("hex").slice(0, 10);
}

const RUNNER = "../../packages/runner/src";

const BUNDLES = [
  // The second entry lets tests run a command in their own process.
  { halma: "src/main.ts", "command-line": "src/command-line.ts" },
  { library: `${RUNNER}/index.ts` },
  { "game-thread": `${RUNNER}/executor/game-thread.ts` },
  { "engine-thread": "../../packages/server/src/engine-thread.ts" },
  { "module-process": `${RUNNER}/bots/module-process.ts` },
  { "selfplay-thread": "src/selfplay/thread.ts" },
  { "train-thread": "src/train/thread.ts" },
  { "tablebase-thread": "src/tablebase/thread.ts" },
  { "helper-thread": `${RUNNER}/engines/helper-thread.ts` },
  { "review-thread": "src/review/thread.ts" },
  { "book-thread": "src/book/thread.ts" },
  { "puzzles-thread": "src/puzzles/thread.ts" },
  // Piscina starts its threads from a file of this name beside its own code.
  { worker: join(dirname(createRequire(resolve("../../packages/node/package.json")).resolve("piscina")), "worker.js") },
];

/** `halma/run` takes core from the library, so that a program meets one `HalmaError`. */
const sharedCore = {
  name: "shared-core",
  resolveId: (id) =>
    /^@halma\/core\b/.test(id)
      ? { id: `../lib/${id.slice("@halma/".length).replace("/", "-")}.js`, external: true }
      : null,
};

const NETWORKS = "../../packages/ai/src/network/shipped";

/** Otherwise each thread's bundle would hold a copy of every network. */
const sharedNetworks = {
  name: "shared-networks",
  resolveId: (id) =>
    id.startsWith("./shipped/") ? { id: `./networks/${basename(id)}`, external: true, moduleSideEffects: false } : null,
};

const define = {
  PACKAGE_VERSION: JSON.stringify(version),
  SOURCE_FINGERPRINT: JSON.stringify(fingerprint()),
  __dirname: "import.meta.dirname",
  __filename: "import.meta.filename",
};

rmSync("dist", { recursive: true, force: true });
const roboto = dirname(createRequire(import.meta.url).resolve("@expo-google-fonts/roboto/package.json"));
cpSync(join(roboto, "400Regular/Roboto_400Regular.ttf"), "dist/Roboto_400Regular.ttf");
cpSync(join(roboto, "LICENSE_FONT"), "dist/Roboto-LICENSE.txt");
cpSync(NETWORKS, "dist/networks", { recursive: true });
// One bundle for each thread: V8 cannot fold the engine's constants across the boundaries of shared chunks.
for (const input of BUNDLES) {
  await build({
    input,
    plugins: [gatherLicences(), sharedNetworks, input.library && sharedCore],
    preserveEntrySignatures: input.library ? "strict" : "allow-extension",
    platform: "node",
    // Its UMD build hides its requires from bundlers.
    resolve: { alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" } },
    external: ["@resvg/resvg-js", "@napi-rs/nice", "msgpackr-extract", "bufferutil", "utf-8-validate"],
    transform: { define },
    experimental: { attachDebugInfo: "none" },
    output: {
      dir: "dist",
      codeSplitting: input.library ? true : { groups: [{ name: "rules", test: /packages.(core|notation|ai)./ }] },
    },
  });
}
writeLicences("dist");
