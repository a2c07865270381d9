import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { gatherLicences, writeLicences } from "../../tools/package/licences.mjs";

async function bundle(input) {
  const resolve = { conditionNames: ["halma-embed", "import", "default"] };
  const { output } = await build({
    input,
    resolve,
    plugins: [gatherLicences()],
    write: false,
    output: { format: "iife", minify: true },
  });
  // In ASCII, the script reads the same whatever encoding a page declares.
  return output[0].code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

mkdirSync("dist", { recursive: true });
// The worker travels as text and starts from a blob: no bundler can lose it, and no origin rule stops it.
writeFileSync("dist/worker-text.js", `export default ${JSON.stringify(await bundle("src/worker.ts"))};\n`);
// A named function can read its own text, which is how this script starts itself again as a worker.
const preamble = "/*! Halma, MIT. With Comlink, (c) Google LLC, Apache-2.0, and others: see LICENSES.txt. */";
writeFileSync(
  "dist/halma-engine.js",
  `${preamble}\n(function halmaEngine(){${await bundle("src/standalone.ts")}})();\n`,
);
writeLicences("dist");
