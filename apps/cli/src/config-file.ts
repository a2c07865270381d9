import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { attributeTo, attributeToSync, refuse } from "@halma/node/failure";
import { decodeText } from "@halma/notation";
import { addOption, type Reader } from "@halma/runner/runs";
import { getNodeValue, type ParseError, parseTree, printParseErrorCode, visit } from "jsonc-parser";

const MAX_BYTES = 1024 * 1024;
/** The object, and a list in it. */
const MAX_DEPTH = 2;

/** Reads a JSON file, comments allowed, whose keys are a command's flags. */
export function readConfig(
  path: string,
  readers: Readonly<Record<string, Reader<unknown>>>,
): Promise<Record<string, unknown>> {
  return attributeTo(path, async () => {
    const bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
    if (bytes.length > MAX_BYTES) refuse("a config file may have at most 1 MB");
    const text = decodeText(bytes);
    const at = ({ offset }: { offset: number }): string => {
      const lines = text.slice(0, offset).split(/\r\n?|\n/);
      return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
    };
    const checkDepth = (
      offset: number,
      _length: number,
      _line: number,
      _column: number,
      pathOf: () => unknown[],
    ): void => {
      if (pathOf().length >= MAX_DEPTH)
        refuse(`${at({ offset })}: it is nested too deeply; a value is text, a number or a list of those`);
    };
    visit(text, { onObjectBegin: checkDepth, onArrayBegin: checkDepth });
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true });
    if (errors.length > 0) {
      const fault = printParseErrorCode(errors[0].error)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase();
      refuse(`${at(errors[0])}: this is not valid JSON (${fault}); it needs straight quotes and plain spaces`);
    }
    if (root?.type !== "object") refuse('a config file is a JSON object of flags, as in {"games": 100}');
    const args: Record<string, unknown> = {};
    for (const [key, value] of (root.children ?? []).map((property) => property.children ?? []))
      attributeToSync(at(key), () => addOption(args, readers, key.value, getNodeValue(value)));
    return args;
  });
}
