import { statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";

export type FileContent = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string>;

/** Replaces a file in one step, so that it is never seen half written. */
export function replaceFile(path: string, content: FileContent, mode?: number): Promise<void> {
  // A device or a pipe, such as /dev/null, must be written to and not replaced.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFile(path, content);
  // Node fills the temporary file, since the library takes no stream and would not notice a write that is cut short.
  return writeFileAtomic(path, "", { mode, tmpfileCreated: (temporary) => writeFile(temporary, content) });
}
