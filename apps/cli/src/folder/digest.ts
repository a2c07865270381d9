import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { parseEngine, splitCommand } from "@halma/tournament/settings";

const MAX_DIGESTED_FILE = 32 * 1024 * 1024;

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** The program itself, or a script that it is given. Other arguments may be files that the bot writes to. */
const isCode = (word: string, index: number): boolean =>
  index === 0 || /\.([cm]?[jt]s|py|rb|pl|sh|lua|jar)$/i.test(word);

/** Digests of the files that the engines name, by which a later run sees that a bot has been edited. */
export function digestBotFiles(engines: readonly string[]): Record<string, string> {
  const words = engines
    .map((text) => parseEngine(text))
    .flatMap(({ kind, source = "" }) => (kind === "ugi" ? splitCommand(source).filter(isCode) : [source]));
  return Object.fromEntries(
    words.flatMap((path) => {
      try {
        const stats = statSync(path);
        return stats.isFile() && stats.size <= MAX_DIGESTED_FILE ? [[path, digestOf(readFileSync(path))]] : [];
      } catch {
        return [];
      }
    }),
  );
}
