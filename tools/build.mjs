import { rmSync } from "node:fs";
import { build } from "rolldown";

rmSync("dist", { recursive: true, force: true });
const ENTRIES = {
  bench: "bench/main.ts",
  findings: "findings/main.ts",
  tune: "tune/main.ts",
};
for (const [name, input] of Object.entries(ENTRIES)) {
  await build({
    input,
    platform: "node",
    external: ["@playwright/test", "piscina", "ws"],
    output: { file: `dist/${name}.js` },
  });
}
