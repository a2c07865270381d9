import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "rolldown";
import { minify } from "terser";

// A classic script, since module scripts do not load from file://.
const { output } = await build({
  input: "src/embed/main.ts",
  write: false,
  preserveEntrySignatures: false,

  resolve: { conditionNames: ["halma-embed", "browser", "import", "default"] },
  output: { format: "iife", minify: true },
});
const { code } = await minify(output[0].code, {
  ecma: 2022,

  // In ASCII, the script reads the same whatever encoding a page declares.
  format: { ascii_only: true, comments: false, preamble: "/*! Halma, MIT. With Lit, (c) Google LLC, BSD-3-Clause. */" },
});

rmSync("dist", { recursive: true, force: true });
cpSync("static", "dist", { recursive: true });
writeFileSync("dist/halma-board.js", code);

const engine = readFileSync(createRequire(import.meta.url).resolve("@halma/analysis/halma-engine.js"), "utf8");
writeFileSync("dist/halma-engine.js", engine);
writeFileSync("dist/halma-board.all.js", engine + code);
