import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../bootstrap/processes.mjs";

/**
 * The source file of each entry of the workspace's packages, by what an import calls it: `@halma/core/movegen` is
 * `packages/core/src/movegen/index.ts`.
 * @type {ReadonlyMap<string, string>}
 */
export const ENTRIES = new Map(
  readdirSync(join(root, "packages")).flatMap((folder) => {
    const { name, exports } = JSON.parse(readFileSync(join(root, "packages", folder, "package.json"), "utf8"));
    return Object.entries(exports)
      .filter(([, file]) => file.endsWith(".ts"))
      .map(([entry, file]) => [name + entry.slice(1), `packages/${folder}${file.slice(1)}`]);
  }),
);
