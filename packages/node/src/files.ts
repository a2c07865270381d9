import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

export type FileContent = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string>;

/** Makes or replaces a file in one step, so that it is never seen half written. */
export async function replaceFile(path: string, content: FileContent, mode?: number): Promise<void> {
  // A device or a pipe, such as /dev/null, must be written to and not replaced.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFile(path, content);
  await mkdir(dirname(path), { recursive: true });
  // Node fills the temporary file, since the library takes no stream and would not notice a write that is cut short.
  return writeFileAtomic(path, "", { mode, tmpfileCreated: (temporary) => writeFile(temporary, content) });
}
