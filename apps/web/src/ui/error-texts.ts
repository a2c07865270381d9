import type { HalmaError } from "@halma/core";
import type { ErrorCode } from "@halma/core/errors";
import { seatOfLetter } from "@halma/core/rules";
import { msg, str } from "@lit/localize";
import { colourOf } from "./words.js";

/** `whole` says all there is to say. `kind` only introduces the error's own reason, which is in English. */
type ErrorText = { readonly whole: () => string } | { readonly kind: () => string };

const POSITION = { kind: (): string => msg("This is not a valid position.") };
const MOVE = { kind: (): string => msg("This is not a valid move.") };
const TOO_LARGE = { kind: (): string => msg("This is too large.") };
const ENGINE = { kind: (): string => msg("The engine has stopped.") };
export const UNREADABLE: ErrorText = { kind: () => msg("This could not be read.") };

/** Every error in the visitor's language. Where the board has words for a refused move, those come first. */
export const ERROR_TEXTS: Readonly<Record<ErrorCode, ErrorText>> = {
  "bad-variant": { kind: () => msg("These rules cannot be played.") },
  "no-game": { whole: () => msg("There is no game here: no tags and no moves.") },
  "not-text": { whole: () => msg("This is not text, but a picture or another kind of file.") },
  "short-link": { whole: () => msg("The link is cut short. Copy the whole of it.") },
  "bad-link": { whole: () => msg("The link is damaged: some of its letters have changed.") },
  "newer-format": { whole: () => msg("This was made by a newer version of Halma. Reload the page to update.") },
  "no-room": {
    whole: () => msg("There is no such room. Its link may be incomplete, or the room was idle for too long."),
  },
  "no-server": { whole: () => msg("The server cannot be reached.") },
  "room-full": { whole: () => msg("The room is full for now.") },
  "server-full": { whole: () => msg("The server has no space for another room.") },
  storage: { whole: () => msg("The server could not store that, so nothing has changed.") },
  stale: { whole: () => msg("The game moved on before that arrived.") },
  "seat-taken": { whole: () => msg("Someone else has taken that seat.") },
  "bad-claim": { whole: () => msg("Things have changed, so that is no longer possible.") },
  "too-fast": { whole: () => msg("That was too fast. Wait a moment.") },
  "game-over": { whole: () => msg("The game is already over.") },

  "bad-position": POSITION,
  "bad-turn": POSITION,
  "bad-round": POSITION,
  "bad-done": POSITION,
  "piece-count": POSITION,
  "wrong-size": POSITION,
  "no-such-seat": POSITION,

  "bad-move": MOVE,
  "bad-square": MOVE,
  "seat-done": MOVE,
  "needless-pass": MOVE,
  "off-board": MOVE,
  "blocked-square": MOVE,
  handicap: MOVE,
  "empty-square": MOVE,
  "wrong-turn": MOVE,
  "no-movement": MOVE,
  occupied: MOVE,
  "goal-lock": MOVE,
  "nothing-to-jump": MOVE,
  "step-in-chain": MOVE,
  "bad-direction": MOVE,
  "blocked-jump": MOVE,
  "not-a-jump": MOVE,
  "no-return": MOVE,
  "forced-exit": MOVE,
  "forced-advance": MOVE,
  unreachable: MOVE,
  "out-of-turn": MOVE,
  "no-seat": MOVE,

  "too-large": TOO_LARGE,
  "too-deep": TOO_LARGE,
  "too-many-moves": TOO_LARGE,

  "engine-failed": ENGINE,
  "engine-missing": ENGINE,
  "bad-network": ENGINE,
  "bad-tablebase": ENGINE,

  "bad-record": UNREADABLE,
  "bad-tag": UNREADABLE,
  "bad-glyph": UNREADABLE,
  "bad-result": UNREADABLE,
  "unclosed-comment": UNREADABLE,
  "unclosed-variation": UNREADABLE,
  "bad-argument": UNREADABLE,
  "bad-depth": UNREADABLE,
  "bad-limit": UNREADABLE,
  "bad-level": UNREADABLE,
  "bad-counts": UNREADABLE,
  "bad-usage": UNREADABLE,
  "bad-orientation": UNREADABLE,
  "bad-pieces": UNREADABLE,
  "bad-players": UNREADABLE,
  "bad-ply": UNREADABLE,
  "bad-puzzle": UNREADABLE,
  "bad-shape": UNREADABLE,
  "bad-engine": UNREADABLE,
  "bad-schedule": UNREADABLE,
  "bad-openings": UNREADABLE,
  "bad-sprt": UNREADABLE,
  "bad-sweep": UNREADABLE,
  "bad-json": UNREADABLE,
  "bad-data": UNREADABLE,
  "foreign-game": UNREADABLE,
  "bot-cannot-start": UNREADABLE,
  malformed: UNREADABLE,
  "bad-seats": UNREADABLE,
  "bad-offer": UNREADABLE,
  joined: UNREADABLE,
  "not-joined": UNREADABLE,
  damaged: UNREADABLE,
};

/** Words for the mistakes that are easy to make in the app's own fields. They name seats by colour. */
export function detailedText({ code, details }: HalmaError): string | undefined {
  const { square } = details;
  const colour = details.seat === undefined ? undefined : colourOf(seatOfLetter(String(details.seat)));
  const isEnglish = document.documentElement.lang === "en";
  if (colour && (code === "seat-done" || code === "bad-turn"))
    return msg(str`${colour} has finished or is out, and cannot move.`);
  if (colour && code === "needless-pass") return msg(str`${colour} has a move, and may not pass.`);
  // In English the error's own reason says more.
  if (isEnglish) return undefined;
  if (code === "bad-move" || code === "bad-square") return msg("A move looks like c2-c3 or a1-c3-e5.");
  if (code === "off-board") return msg("That square is not on the board.");
  if (code === "no-movement") return msg("A move cannot end where it began.");
  if (code === "bad-round") return msg("The round is a whole number from 1.");
  switch (details.fault) {
    case "bad-camp":
      return msg("A camp is the lengths of its rows, as in 4-3-2-1.");
    case "camp-outside":
    case "board-full":
      return msg("The camp is too big for the board.");
    case "camps-overlap":
      return msg(str`The camps overlap at ${square}.`);
    case "blocked-camp":
      return msg(str`${square} is in a camp, and cannot be blocked.`);
    case "cut-off":
      return msg("The blocked squares cut a home off from its goal.");
    case "bad-handicap":
      return msg("A handicap is a whole number of rounds for each player.");
  }
  return undefined;
}
