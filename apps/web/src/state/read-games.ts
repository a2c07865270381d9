import { Game, HalmaError, type Position, type Variant } from "@halma/core";
import { fail } from "@halma/core/errors";
import { isStartPosition, starCampsOf, variantWith } from "@halma/core/rules";
import { decodeText, type GameRecord, parsePosition } from "@halma/notation";
import { parseLink } from "@halma/notation/link";
import {
  decodeStream,
  type GameText,
  locating,
  looksLikePosition,
  MAX_POSITION_TEXT,
  namesVariant,
  parseGameText,
  splitGames,
} from "@halma/notation/reading";
import { linesOfText, looksLikeLog, parseLoggedGame, recordOf } from "@halma/tournament/log";
import { attempt } from "../ui/faults.js";
import { COMMON_VARIANTS } from "../ui/words.js";
import { isBackup, readBackup } from "./games/backup.js";
import type { OpenGame } from "./games/open-game.js";
import { received } from "./games/sharing.js";
import { isTraining, readTraining } from "./training/backup.js";
import type { Entry } from "./training/log.js";

const CHUNK_BYTES = 1 << 16;
/** A position or a link within its limit is shorter than this, in any encoding. */
const HEAD_BYTES = 1 << 21;

const LINK = /^[^[{]*?#\/?(play|analyse)(?:\/|%2F)(1[^\s]*(?:\s+[a-z\d]{20,}\S*)*)/i;

/** The rules for a text that names none. */
export interface Rules {
  /** If the visitor has chosen some, no others are tried. */
  readonly chosen?: Variant;
  /** Those of the open game, which are tried when no preset fits. */
  readonly fallback: Variant;
}

export type Reading =
  | { readonly kind: "game"; readonly open: OpenGame; readonly isGuessed: boolean }
  /** A backup's ratings and puzzles. */
  | { readonly kind: "training"; readonly entries: readonly Entry[] }
  /** A position that is valid under several presets. */
  | { readonly kind: "choice"; readonly positions: readonly Position[] }
  | { readonly kind: "fault"; readonly fault: unknown; readonly title?: string };

/** Whatever fits the course's rules fits the classic game too. */
const GUESSES = COMMON_VARIANTS.filter(({ homeRule }) => homeRule === "off");

export const gameAt = (position: Position): OpenGame => received({ game: new Game(position), tags: new Map() });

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

/** The star has few enough camps to try them all. */
const OTHER_STARS = GUESSES.filter(({ board }) => board === "star").flatMap((star) =>
  starCampsOf(star)
    .flatMap((camp) => attempt(() => variantWith(star, { camp })).value ?? [])
    .filter(({ name }) => name !== star.name),
);

function readPosition(text: string, { chosen, fallback }: Rules): Reading {
  if (chosen || namesVariant(text))
    return { kind: "game", open: gameAt(parsePosition(text, chosen)), isGuessed: false };
  const tries = [...GUESSES, ...OTHER_STARS].map((variant) => attempt(() => parsePosition(text, variant)));
  const positions = tries.flatMap(({ value }) => value ?? []);
  if (positions.length > 1) return { kind: "choice", positions };
  const position = positions[0] ?? attempt(() => parsePosition(text, fallback)).value;
  if (!position) throw likeliest(tries.map(({ fault }) => fault));
  return { kind: "game", open: gameAt(position), isGuessed: true };
}

function readingOf(record: GameRecord, isGuessed: boolean): Reading {
  const { game, tags } = record;
  const isBare = game.root.children.length === 0 && [...tags.keys()].every((name) => name === "Result");
  if (isBare && isGuessed && isStartPosition(game.root.position)) fail("no-game", "there is no game here");
  if (isTraining(record)) return { kind: "training", entries: readTraining(record) };
  return { kind: "game", open: isBackup(record) ? readBackup(record) : received(record), isGuessed };
}

function readRecord(part: GameText, { chosen, fallback }: Rules): Reading[] {
  const isGuessed = !chosen && !/\[\s*variant\s/i.test(part.text);
  const faults: unknown[] = [];
  for (const variant of isGuessed ? [...GUESSES, fallback] : [chosen]) {
    const start = { line: part.firstLine, column: 1, text: "" };
    const { value, fault } = attempt(() =>
      parseGameText(part, { variant }).map((record) => locating(start, () => readingOf(record, isGuessed))),
    );
    if (value) return value;
    faults.push(fault);
  }
  return [{ kind: "fault", fault: likeliest(faults), title: /\[Event "(.{1,200}?)"\]/.exec(part.text)?.[1] }];
}

async function* loggedGames(lines: AsyncIterable<{ text: string }>): AsyncGenerator<Reading> {
  let line = 0;
  for await (const { text } of lines) {
    const location = { line: ++line, column: 1, text };
    if (text.trim() === "") continue;
    const { value, fault } = attempt(() => locating(location, () => received(recordOf(parseLoggedGame(text.trim())))));
    yield value ? { kind: "game", open: value, isGuessed: false } : { kind: "fault", fault };
  }
}

/** The games in a link, a position, a file of records or a run's log. A game that cannot be read hides no other. */
export async function* readGames(file: Blob, rules: Rules): AsyncGenerator<Reading> {
  try {
    const head = decodeText(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
    const start = head.slice(0, MAX_POSITION_TEXT);
    const [, page, link] = (LINK.test(start) && LINK.exec(head)) || [];
    const lines = linesOfText(decodeStream(chunksOf(file)));
    if (looksLikeLog(start)) yield* loggedGames(lines);
    else if (link) yield { kind: "game", open: received(parseLink(link), /play/i.test(page)), isGuessed: false };
    else if (looksLikePosition(start)) yield readPosition(head, rules);
    else for await (const part of splitGames(lines)) yield* readRecord(part, rules);
  } catch (fault) {
    yield { kind: "fault", fault };
  }
}
