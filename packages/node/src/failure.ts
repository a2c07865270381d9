import { getSystemErrorMap } from "node:util";
import { createError, isHalmaError, messageOf } from "@halma/core/errors";

export const EXIT_FAILED = 1;
export const EXIT_BAD_INPUT = 2;
export const EXIT_INTERRUPTED = 130;

/** The user's mistake. Like every `HalmaError`, it ends the command with EXIT_BAD_INPUT. */
export function refuse(reason: string): never {
  throw createError("bad-usage", reason);
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function isSystemError(error: unknown): boolean {
  return error instanceof Error && "syscall" in error;
}

/** A system error in words, without Node's codes and call names. */
export function causeOf(error: unknown): string {
  if (codeOf(error) === "EISDIR") return "it is a folder";
  return getSystemErrorMap().get((error as NodeJS.ErrnoException)?.errno ?? 0)?.[1] ?? messageOf(error);
}

function withSource(source: string, error: unknown): unknown {
  if (isHalmaError(error)) return createError(error.code, `${source}: ${error.message}`);
  return isSystemError(error) ? createError("bad-usage", `${source}: ${causeOf(error)}`) : error;
}

/** Runs `read`, and says which file or flag any fault that it finds is in. */
export async function attributeTo<Value>(source: string, read: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw withSource(source, error);
  }
}

export function attributeToSync<Value>(source: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw withSource(source, error);
  }
}
