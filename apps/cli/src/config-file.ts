import { readFileSync, statSync } from "node:fs";
import { quote, suggest } from "@halma/core/errors";
import { decodeText } from "@halma/notation";
import { getNodeValue, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { refuse, within } from "./failure.js";

interface Option {
  readonly type: "string" | "boolean";
  readonly isList?: true;
  coerce?(given: unknown): unknown;
}

type Options = Readonly<Record<string, Option>>;

const MAX_FILE = 1024 * 1024;

/** Undoes what word processors and chat programs do to JSON, without moving any character. */
function straighten(text: string): string {
  const quoted = text.includes('"') ? text : text.replace(/[“”„]/g, '"');
  return quoted.replace(/"(?:[^"\\\n]|\\.)*"|([\u00a0\u200b\u202f\ufeff]|```\w*)/g, (all, noise) =>
    noise ? " ".repeat(all.length) : all,
  );
}

/**
 * Reads a JSON file, comments allowed, whose keys are a command's flags. Each value is checked as its flag's would
 * be, and comes back under the flag's name.
 */
function readConfig(path: string, options: Options): Promise<Record<string, unknown>> {
  return within(path, async () => {
    if (statSync(path).size > MAX_FILE) refuse("a config file may have at most 1 MB");
    const text = straighten(decodeText(readFileSync(path)));
    const at = ({ offset }: { offset: number }): string => {
      const lines = text.slice(0, offset).split(/\r\n?|\n/);
      return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
    };
    if (/[[{](\s*[[{]){50}/.test(text)) refuse("it is nested too deeply");
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true });
    if (errors.length > 0) {
      const fault = printParseErrorCode(errors[0].error)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase();
      refuse(`${at(errors[0])}: this is not valid JSON (${fault})`);
    }
    if (root?.type !== "object") refuse('a config file is a JSON object of flags, as in {"games": 100}');

    const values: Record<string, unknown> = {};
    for (const [key, value] of (root.children ?? []).map((property) => property.children ?? [])) {
      await within(at(key), () => addSetting(values, options, key.value, getNodeValue(value)));
    }
    return values;
  });
}

function addSetting(values: Record<string, unknown>, options: Options, key: string, value: unknown): void {
  const name = nameOfKey(key, options);
  if (!Object.hasOwn(options, name))
    refuse(`there is no setting ${quote(key)}; ${suggest(name, Object.keys(options))}`);
  if (name in values) refuse(`${name} is given twice`);
  values[name] = readValue(name, options[name], value);
}

/** A program's options, checked as a config file's are. */
export function readSettings(settings: object, options: Options): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(settings)) if (value !== undefined) addSetting(values, options, key, value);
  return values;
}

/** A command's arguments over those of its `--config` file. */
export async function withConfig<Args extends { readonly config?: string }>(
  given: Args,
  options: Options,
): Promise<Args> {
  return { ...(given.config === undefined ? {} : await readConfig(given.config, options)), ...given };
}

/** `maxRounds`, `max_rounds` and `--max-rounds` are all `max-rounds`, and a list may have a plural name. */
function nameOfKey(key: string, options: Options): string {
  const name = key
    .trim()
    .replace(/^--/, "")
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .replaceAll("_", "-")
    .toLowerCase();
  return name.endsWith("s") && options[name.slice(0, -1)]?.isList ? name.slice(0, -1) : name;
}

function readValue(name: string, { type, isList, coerce }: Option, value: unknown): unknown {
  if (type === "boolean") return typeof value === "boolean" ? value : refuse(`${name} is true or false`);
  const parts: unknown[] = Array.isArray(value) ? value : [value];
  if (!parts.every((part) => typeof part === "string" || typeof part === "number")) {
    refuse(`${name} takes text or a number, as --${name} does`);
  }
  return coerce?.(Array.isArray(value) && !isList ? value.join() : value);
}
