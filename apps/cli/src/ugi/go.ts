import type { Limits } from "@halma/ai";
import { limitsForClock } from "@halma/ai/bots";
import type { Position } from "@halma/core";
import { quote } from "@halma/core/errors";
import { PACKED_PASS, type PackedMove, packMove } from "@halma/core/movegen";
import { MAX_SEATS, sideOf } from "@halma/core/rules";
import { refuse } from "@halma/node/failure";
import { parseMove } from "@halma/notation";

export interface GoRequest {
  readonly limits: Limits;
  /** The answer waits for `stop`, however soon the search is done. */
  readonly isInfinite: boolean;
  /** Those of `searchmoves`. */
  readonly moves?: readonly PackedMove[];
}

const NUMERIC = new RegExp(`^(movetime|depth|nodes|movestogo|p[1-${MAX_SEATS}](time|inc))$`);

/** Reads the words after `go`. With no limit at all, the engine takes its default time. */
export function readGo(words: readonly string[], position: Position): GoRequest {
  const start = words.indexOf("searchmoves");
  if (start < 0) return readLimits(words, position);
  const limit = words.findIndex((word, index) => index > start && (word === "infinite" || NUMERIC.test(word)));
  const texts = words.slice(start + 1, limit < 0 ? undefined : limit);
  if (texts.length === 0) refuse("searchmoves needs at least one move");
  const moves = texts.map((text) => {
    const move = parseMove(text, position);
    if (move.kind === "move") return packMove(move.from, move.to);
    return move.kind === "pass" ? PACKED_PASS : refuse(`${quote(text)} is no move to search`);
  });
  return { ...readLimits(words.toSpliced(start, texts.length + 1), position), moves };
}

function readLimits(words: readonly string[], position: Position): GoRequest {
  if (words.includes("infinite")) return { limits: { movetime: Number.POSITIVE_INFINITY }, isInfinite: true };
  const values = new Map<string, number>();
  for (let index = 0; index < words.length; index += 2) {
    const [name, value = ""] = words.slice(index, index + 2);
    if (!NUMERIC.test(name)) refuse(`go does not take ${quote(name)}`);
    if (!/^-?\d+(\.\d+)?$/.test(value)) refuse(`go ${name} needs a number, not ${quote(value)}`);
    // A clock that has run out, or a limit of nothing, still gets a move.
    values.set(name, Math.max(name.endsWith("inc") ? 0 : 1, Number(value)));
  }
  const { variant, turn } = position;
  // Partners may have a clock each, or share their side's.
  const clock = `p${1 + (values.has(`p${turn + 1}time`) ? turn : sideOf(variant, turn))}`;
  const remaining = values.get(`${clock}time`);
  const allotted = remaining && limitsForClock(position, remaining, values.get(`${clock}inc`) ?? 0).movetime;
  const times = [values.get("movetime"), allotted].filter((time) => time !== undefined);
  const movetime = times.length > 0 ? Math.min(...times) : undefined;
  return { limits: { movetime, depth: values.get("depth"), nodes: values.get("nodes") }, isInfinite: false };
}
