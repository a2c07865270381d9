import { build } from "rolldown";

// A classic script, since module scripts do not load from file://.
await build({
  input: "src/index.ts",
  resolve: { conditionNames: ["halma-embed", "browser", "import", "default"] },
  output: { file: "dist/halma-board.js", format: "iife", name: "Halma", minify: true, codeSplitting: false },
});
