import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "rolldown";

const { output } = await build({ input: "src/worker.ts", write: false, output: { format: "iife", minify: true } });
const source = output[0].code;

// The worker travels as text and starts from a blob: no bundler can lose it, and no origin rule stops it.
mkdirSync("dist", { recursive: true });
writeFileSync("dist/engine.js", `export default ${JSON.stringify(source)};\n`);
writeFileSync(
  "dist/worker-source.js",
  'export const loadWorkerSource = async () => (await import("./engine.js")).default;\n',
);

// Run as a worker, this file is the engine. Loaded by a script tag, it leaves its source for script-source.ts.
const launcher = `engine=>typeof document=="undefined"?engine():(self[Symbol.for("halma.engine")]="("+engine+")()")`;
writeFileSync("dist/halma-engine.js", `(${launcher})(function(){${source}});\n`);
