import { writeFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";

export type FileContent = string | Iterable<string> | AsyncIterable<string>;

/** Replaces a file in one step, so that it is never seen half written. */
export function replaceFile(path: string, content: FileContent, mode?: number): Promise<void> {
  // Node fills the temporary file, since the library takes no stream and would not notice a write that is cut short.
  return writeFileAtomic(path, "", { mode, tmpfileCreated: (temporary) => writeFile(temporary, content) });
}
