import { build } from "rolldown";

await build({ input: { bench: "bench/main.ts" }, platform: "node", output: { dir: "dist", cleanDir: true } });
