import type { TextLocation } from "@halma/core";
import { fail } from "@halma/core/errors";
import { NULL_MOVE, SEAT_PATTERN } from "@halma/core/rules";
import { FILE_PATTERN } from "@halma/core/topology";
import { COURSE_MOVE_START, MOVE_FORMS, scanMove, type WrittenMove } from "../move.js";
import { blankOutNoise, DASHES, matchAt, type SourceLine, wordAt } from "../text.js";
import { GLYPH, GLYPH_MARKS, glyphOf, MAX_GLYPH } from "./glyphs.js";
import { normaliseResult, RESULT } from "./result.js";

export type Token = { readonly location: TextLocation } & (
  | { readonly type: "tag"; readonly name: string; readonly value: string }
  | { readonly type: "comment"; readonly text: string }
  | ({ readonly type: "move" } & WrittenMove)
  | { readonly type: "glyph"; readonly glyph: number }
  | { readonly type: "result"; readonly result: string }
  | { readonly type: "open" | "close" }
);

const TAG_FORM = 'a tag looks like [Name "value"], on one line';
const GLYPH_FORMS = `a glyph is ${GLYPH_MARKS.join(" ")}, a symbol such as += or N, or $0 to $${MAX_GLYPH}`;
const TAG_END = /["”]\s*\]/;
const GAP = /[\s,]*/y;
const ROUND_NUMBER = /\d+\s*[.…]+|\d+(?![\w/])|[.…]+/y;
const BRACKETED_NUMBER = /\d+\)/y;
const NULL_MOVE_TEXT = new RegExp(`[${DASHES}]{2}|Z0\\b`, "y");
const TAG_START = /\[\s*([\p{L}\p{N}_-]+)\s*["“”„‟]/uy;
const MOVE_START = `${FILE_PATTERN}\\d+\\W*x?\\W*[a-z]\\d|pass\\b|${SEAT_PATTERN}\\W+(?:resigns|forfeits)`;
/** A tag, a comment, or a move that may be mistyped. */
const RECORD_START = new RegExp(`^(?:[[{;]|${MOVE_START}|${COURSE_MOVE_START})`, "i");
const ESCAPE_OR_TAG_END = /\\.|["“”″]\s*\]/g;

/** Splits a record's lines into tokens. Round numbers are dropped, since readers do not check them. */
export class Tokenizer {
  private openComment: { location: TextLocation; text: string } | undefined;
  private variationDepth = 0;

  get isInComment(): boolean {
    return this.openComment !== undefined;
  }

  /** Each token comes with the index at which it ends. */
  *read(raw: SourceLine): Generator<[Token, number]> {
    const line = { number: raw.number, text: blankOutNoise(raw.text) };
    for (let index = 0; index < line.text.length || this.openComment; ) {
      if (this.openComment) {
        const close = line.text.indexOf("}", index);
        this.openComment.text += ` ${raw.text.slice(index, close < 0 ? undefined : close)}`;
        if (close < 0) return;
        index = close + 1;
        const { location, text } = this.openComment;
        this.openComment = undefined;
        yield [{ type: "comment", location, text: tidy(text) }, index];
        continue;
      }
      index = skipNumbers(line.text, index, this.variationDepth === 0);
      if (line.text[index] === "{") {
        this.openComment = { location: { line: line.number, column: ++index, text: "{" }, text: "" };
      } else if (index < line.text.length) {
        const token = this.scan(line, raw.text, index);
        index += token.location.text.length;
        yield [token, index];
      }
    }
  }

  end(): void {
    if (this.openComment) fail("unclosed-comment", "this comment is never closed with }", this.openComment.location);
  }

  private scan(line: SourceLine, raw: string, index: number): Token {
    const at = (text: string): TextLocation => ({ line: line.number, column: index + 1, text });
    const first = line.text[index];
    if (first === ";") return { type: "comment", location: at(raw.slice(index)), text: tidy(raw.slice(index + 1)) };
    if (first === "[") return scanTag(line, raw, index);
    if (first === "(" || first === ")") {
      this.variationDepth += first === "(" ? 1 : -1;
      return { type: first === "(" ? "open" : "close", location: at(first) };
    }
    const written = scanMove(line, index);
    if (written) return { type: "move", ...written };
    const result = matchAt(RESULT, line.text, index)?.[0];
    if (result) return { type: "result", location: at(result), result: normaliseResult(result) };
    const mark = matchAt(GLYPH, line.text, index)?.[0];
    if (mark)
      return { type: "glyph", location: at(mark), glyph: glyphOf(mark) ?? fail("bad-glyph", GLYPH_FORMS, at(mark)) };
    const dashes = matchAt(NULL_MOVE_TEXT, line.text, index)?.[0];
    if (dashes) return { type: "move", location: at(dashes), move: NULL_MOVE };
    if (TAG_END.test(line.text.slice(index))) fail("bad-tag", TAG_FORM, wordAt(line, index));
    if (first === "}") fail("bad-record", "this } closes no comment", at(first));
    return fail("bad-move", `${MOVE_FORMS}; other text belongs in {braces}`, wordAt(line, index));
  }
}

/** PGN keeps lines that begin with % for other programs' use. */
export const isEscaped = (raw: string): boolean => /^\ufeff?%/.test(raw);

/** Whether a line could be a title: it does not open as tags, a comment or moves do. */
export function isProse(raw: string): boolean {
  const text = blankOutNoise(raw);
  const start = skipNumbers(text, 0, true);
  const isResult = matchAt(RESULT, text, start) !== null && text.slice(RESULT.lastIndex).trim() === "";
  const opensMove = RECORD_START.test(text.slice(start));
  const endsTag = TAG_END.test(text);
  return start < text.length && !isResult && !opensMove && !endsTag;
}

function skipNumbers(text: string, start: number, allowsBracket: boolean): number {
  for (let index = start; ; ) {
    index += matchAt(GAP, text, index)?.[0].length ?? 0;
    if (matchAt(RESULT, text, index)) return index;
    const number = (allowsBracket && matchAt(BRACKETED_NUMBER, text, index)) || matchAt(ROUND_NUMBER, text, index);
    if (!number) return index;
    index += number[0].length;
  }
}

/** Line breaks in a comment are only its wrapping. */
export function tidy(comment: string): string {
  return comment.replace(/[\s\u0085]+/g, " ").trim();
}

function scanTag(line: SourceLine, raw: string, index: number): Token {
  const start = matchAt(TAG_START, line.text, index);
  const valueStart = index + (start?.[0].length ?? 0);
  const close = start && findTagEnd(line.text, valueStart);
  const text = line.text.slice(index, close ? close.index + close[0].length : undefined);
  const location = { line: line.number, column: index + 1, text };
  if (!start || !close) fail("bad-tag", TAG_FORM, location);
  const value = raw.slice(valueStart, close.index).replace(/\\(["“”″\\])/g, "$1");
  return { type: "tag", location, name: start[1], value };
}

function findTagEnd(text: string, start: number): RegExpExecArray | null {
  let match = matchAt(ESCAPE_OR_TAG_END, text, start);
  while (match?.[0].startsWith("\\")) match = ESCAPE_OR_TAG_END.exec(text);
  return match;
}
