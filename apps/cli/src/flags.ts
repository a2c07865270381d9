import { refuse } from "@halma/node/failure";
import { MAX_CONCURRENCY } from "@halma/node/threads";
import { readChoice, readWhole } from "@halma/node/values";
import type { EngineFiles } from "@halma/runner/engine-files";

/** A yargs option that takes one value, which `coerce` checks. */
export interface Flag<Value> {
  readonly type: "string";
  readonly requiresArg: true;
  readonly describe: string;
  coerce(given: unknown): Value;
}

/** A flag that is on or off. */
export interface Switch {
  readonly type: "boolean";
  readonly describe: string;
  readonly default?: boolean;
}

/** Flags are read as text, since yargs would turn a mistyped number into NaN. */
export function flag<Value>(name: string, describe: string, read: (text: string) => Value): Flag<Value> {
  const coerce = (given: unknown): Value =>
    Array.isArray(given) ? refuse(`--${name} is given more than once`) : read(String(given));
  return { type: "string", requiresArg: true, describe, coerce };
}

export const textFlag = (name: string, describe: string): Flag<string> => flag(name, describe, (text) => text);

/** `-` is standard output, as when the flag is left out. */
export const outFlag = (describe: string): Flag<string | undefined> =>
  flag("out", describe, (text) => (text === "-" ? undefined : text));

export function choiceFlag<Choice extends string>(
  name: string,
  describe: string,
  choices: readonly Choice[],
): Flag<Choice> {
  return flag(name, describe, (text) => readChoice(name, text, choices));
}

/** A flag that may be repeated. */
export function listFlag(describe: string): Flag<string[]> {
  return { type: "string", requiresArg: true, describe, coerce: (given) => [given].flat().map(String) };
}

export function wholeFlag(name: string, describe: string, least?: number, most?: number): Flag<number> {
  return flag(name, describe, (text) => readWhole(name, text, least, most));
}

export const JSON_FLAG: Switch = { type: "boolean", describe: "Print one JSON value" };

export const threadsFlag = (things: string): Flag<number> =>
  wholeFlag("concurrency", `${things} at once; by default one a core`, 1, MAX_CONCURRENCY);

export const CONCURRENCY_FLAG: Flag<number> = threadsFlag("Games");

export const ENGINE_FILE_FLAGS: Readonly<Record<keyof EngineFiles, Flag<string>>> = {
  net: textFlag("net", "A network from halma train, to play by"),
  tablebase: textFlag("tablebase", "A table from halma tablebase, to answer from"),
};

export const DEFAULT_SEED = 1;
export const SEED_FLAG: ReturnType<typeof wholeFlag> = wholeFlag(
  "seed",
  `Decides every choice by chance; by default ${DEFAULT_SEED}`,
  0,
);
