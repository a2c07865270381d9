import type { ErrorCode } from "./codes.js";

/** Where in a text a fault lies. Lines and columns count from 1. */
export interface TextLocation {
  readonly line: number;
  readonly column: number;
  /** The offending text. */
  readonly text: string;
}

/** The squares, seats and numbers that a message mentions, so that it can be worded in another language. */
export type ErrorDetails = Readonly<Record<string, string | number>>;

/** A fault in what the caller supplied. `code` is stable; `message` is for people. */
export class HalmaError extends Error {
  override readonly name: string = "HalmaError";
  readonly code: ErrorCode;
  /** The message without its location. */
  readonly reason: string;
  readonly details: ErrorDetails;
  readonly location: TextLocation | undefined;

  constructor(code: ErrorCode, reason: string, details: ErrorDetails = {}, location?: TextLocation) {
    super(location ? `${describeLocation(location)}: ${reason}` : reason);
    this.code = code;
    this.reason = reason;
    this.details = details;
    this.location = location;
  }
}

function describeLocation({ line, column, text }: TextLocation): string {
  return `line ${line}, column ${column}${text ? `, at ${quote(text)}` : ""}`;
}

const MAX_QUOTE = 60;

/** A user's text, made short and harmless enough for a one-line message. */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text;
  return `"${short.replace(/\p{Cc}/gu, (control) => (/\s/.test(control) ? " " : "\ufffd"))}"`;
}

/** A user's text, without the control characters that a terminal would obey. Tabs and line ends stay. */
export const withoutControls = (text: string): string => text.replace(/(?![\t\n]|\r\n)\p{Cc}/gu, "\ufffd");

/** Halma's own errors are all made here. `fail` throws one that has no details. */
export function createError(
  code: ErrorCode,
  reason: string,
  details?: ErrorDetails,
  location?: TextLocation,
): HalmaError {
  return new HalmaError(code, reason, details, location);
}

export function fail(code: ErrorCode, reason: string, location?: TextLocation): never {
  throw createError(code, reason, {}, location);
}

/** Narrows an error to one of Halma's own. */
export function isHalmaError(error: unknown): error is HalmaError {
  return error instanceof HalmaError;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
