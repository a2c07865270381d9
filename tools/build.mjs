import { rmSync } from "node:fs";
import { build } from "rolldown";

rmSync("dist", { recursive: true, force: true });
for (const name of ["bench", "findings", "tune", "train"]) {
  await build({
    input: `${name}/main.ts`,
    platform: "node",
    external: ["@playwright/test", "ws"],
    output: { file: `dist/${name}.js` },
  });
}
