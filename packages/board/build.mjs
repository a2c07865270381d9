import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "rolldown";
import { minify } from "terser";
import { gatherLicences, writeLicences } from "../../tools/package/licences.mjs";

/** A classic script, since module scripts do not load from file://. */
async function bundle(input, options, preamble) {
  const { output } = await build({
    input,
    plugins: [gatherLicences()],
    write: false,
    resolve: { conditionNames: ["halma-embed", "browser", "import", "default"] },
    output: { format: "iife", minify: true, ...options },
  });
  // In ASCII, the script reads the same whatever encoding a page declares.
  const { code } = await minify(output[0].code, {
    ecma: 2022,
    format: { ascii_only: true, comments: false, preamble },
  });
  return code;
}

rmSync("dist", { recursive: true, force: true });
cpSync("static", "dist", { recursive: true });

const code = await bundle(
  "src/embed/main.ts",
  {},
  "/*! Halma, MIT. With Lit, (c) Google LLC, BSD-3-Clause, and others: see LICENSES.txt. */",
);
writeFileSync("dist/halma-board.js", code);

let engine = readFileSync(createRequire(import.meta.url).resolve("@halma/analysis/halma-engine.js"), "utf8");
for (const language of ["de", "pl", "hu"]) {
  const words = await bundle(`src/words/${language}.ts`, { name: "halmaWords", extend: true });
  writeFileSync(`dist/halma-${language}.js`, words);
  engine += words;
}
writeFileSync("dist/halma-engine.js", engine);
writeFileSync("dist/halma-board.all.js", engine + code);
writeLicences("dist", "../analysis/dist");
