import type { TextLocation } from "@halma/core";
import { createError, isHalmaError } from "@halma/core/errors";

/** The most characters that one record, or one position, may have. */
export const MAX_TEXT: number = 10 * 1024 * 1024;

export const LINE_END: RegExp = /\r\n|[\n\r\u0085\u2028\u2029]/;

/** For use inside a character class: hyphens, dashes and the minus sign. */
export const DASHES = "\\-\u2010-\u2015\u2212\ufe58\ufe63\uff0d";

export const withPlainDashes = (text: string): string => text.replace(new RegExp(`[${DASHES}]`, "g"), "-");

// Zero-width characters, direction marks, and the end-of-file mark of DOS editors.
// biome-ignore lint/suspicious/noControlCharactersInRegex: the mark is a control character
const INVISIBLE = /[\u001a\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;
const CODE_FENCE = /^\s*```[a-z]*\s*$/i;

/** A line with what editors and chat programs add to it turned into spaces, so that columns stay true. */
export function blankOutNoise(line: string): string {
  return CODE_FENCE.test(line) ? "" : line.replace(INVISIBLE, " ");
}

export interface SourceLine {
  readonly number: number;
  readonly text: string;
}

export function nonBlankLines(text: string): SourceLine[] {
  return text
    .split(LINE_END)
    .map((line, index) => ({ number: index + 1, text: blankOutNoise(line) }))
    .filter((line) => line.text.trim() !== "");
}

/** Where to report a fault that lies in no particular word. */
export const startOfLine = (line: number): TextLocation => ({ line, column: 1, text: "" });

/** The word that starts at `index`, or after the spaces there. */
export function wordAt(line: SourceLine, index = 0): TextLocation {
  const pattern = /\S+/g;
  pattern.lastIndex = index;
  const word = pattern.exec(line.text);
  return { line: line.number, column: (word?.index ?? index) + 1, text: word?.[0] ?? "" };
}

export function wordsOf(line: SourceLine): TextLocation[] {
  return Array.from(line.text.matchAll(/\S+/g), (word) => ({
    line: line.number,
    column: word.index + 1,
    text: word[0],
  }));
}

/** Runs a sticky pattern at an index. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Runs `read`, and reports any fault that it finds at `location`. */
export function locating<T>(location: TextLocation, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isHalmaError(error) ? createError(error.code, error.reason, error.details, location) : error;
  }
}
