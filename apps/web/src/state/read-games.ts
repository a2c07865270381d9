import { Game, HalmaError, type Position, PRESET_NAMES, parseVariant, type Variant } from "@halma/core";
import { decodeText, type GameRecord, parsePosition, readRecords } from "@halma/notation";
import { parseLink } from "@halma/notation/link";
import { decodeStream, locating, looksLikePosition, MAX_POSITION_TEXT } from "@halma/notation/reading";
import { linesOfText, looksLikeLog, readLog, recordOf } from "@halma/tournament/log";
import { attempt } from "../ui/attempt.js";

const CHUNK_BYTES = 1 << 16;
/** A position or a link within its limit is shorter than this, in any encoding. */
const HEAD_BYTES = 1 << 21;

const LINK = /^[^[{]*?#\/?(?:play|analyse)(?:\/|%2F)(1[^\s]*(?:\s+[a-z\d]{20,}\S*)*)/i;

async function* chunksOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    yield new Uint8Array(await file.slice(start, start + CHUNK_BYTES).arrayBuffer());
  }
}

/** Of the faults under several guesses at the rules, the one of the guess that got furthest. */
function likeliest(faults: readonly unknown[]): unknown {
  const reach = (fault: unknown): number => {
    if (!(fault instanceof HalmaError) || fault.code === "wrong-size") return -2;
    const { line = 0, column = 0 } = fault.location ?? {};
    return fault.code === "no-such-seat" ? -1 : line * 2 ** 24 + column;
  };
  return faults.reduce((best, fault) => (reach(fault) > reach(best) ? fault : best));
}

function readPosition(text: string, guesses: readonly Variant[]): Position {
  // A course file has rules of its own, which only show when no others are given.
  const unaided = attempt(() => parsePosition(text)).value;
  if (guesses.length > 1 && unaided && unaided.variant.name !== "classic") return unaided;
  const tries = guesses.map((variant) => attempt(() => parsePosition(text, variant)));
  const found = tries.find(({ value }) => value)?.value;
  if (!found) throw likeliest(tries.map(({ fault }) => fault));
  return found;
}

async function* recordedGames(file: Blob, guesses: readonly Variant[]): AsyncGenerator<GameRecord> {
  const faults: unknown[] = [];
  for (const variant of guesses) {
    const records = readRecords(chunksOf(file), { variant });
    const first = await records.next().catch((fault) => void faults.push(fault));
    if (!first || first.done) continue;
    yield first.value;
    return yield* records;
  }
  throw likeliest(faults);
}

async function* loggedGames(file: Blob): AsyncGenerator<GameRecord> {
  for await (const { game, line, lineNumber } of readLog(linesOfText(decodeStream(chunksOf(file))))) {
    yield locating({ line: lineNumber, column: 1, text: line.text }, () => recordOf(game));
  }
}

/** The variants to try on a text that names none. The present game's own options apply only if its preset fails. */
export const guessesFrom = ({ preset, name }: Variant): Variant[] =>
  [...new Set([preset, name, ...PRESET_NAMES])].map((text) => parseVariant(text));

/** The games in a link, a position, a file of records or a run's log. Each is read only when it is asked for. */
export async function* readGames(file: Blob, guesses: readonly Variant[]): AsyncGenerator<GameRecord> {
  const head = decodeText(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
  const start = head.slice(0, MAX_POSITION_TEXT);
  const link = LINK.test(start) ? LINK.exec(head)?.[1] : undefined;
  if (looksLikeLog(start)) yield* loggedGames(file);
  else if (link) yield parseLink(link);
  else if (looksLikePosition(start)) yield { game: new Game(readPosition(head, guesses)), tags: new Map() };
  else yield* recordedGames(file, /\[\s*variant\s/i.test(start) ? guesses.slice(0, 1) : guesses);
}
