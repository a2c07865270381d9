import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

/** Writes the service worker, with the list of the built files that it is to keep. */
export function offline(): Plugin {
  return {
    name: "halma-offline",
    enforce: "post",
    async generateBundle(_, bundle) {
      const source = join(import.meta.dirname, "service-worker.ts");
      const files = [...Object.keys(bundle), ...readdirSync(join(import.meta.dirname, "../public"))]
        // live.json must always come from the host, and a book is fetched only when it is asked for.
        .filter((name) => !name.endsWith(".json"))
        .sort();
      const hash = createHash("sha256");
      for (const file of Object.values(bundle)) hash.update(file.type === "chunk" ? file.code : file.source);
      const define = { BUILD: JSON.stringify({ files, version: hash.digest("hex").slice(0, 12) }) };
      const { code } = await transformWithOxc(readFileSync(source, "utf8"), source, { define });
      this.emitFile({ type: "asset", fileName: "service-worker.js", source: code });
    },
  };
}
