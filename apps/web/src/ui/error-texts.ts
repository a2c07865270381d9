import type { ErrorCode } from "@halma/core/errors";
import { msg } from "@lit/localize";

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
  unreachable: MOVE,
  "out-of-turn": MOVE,
  "no-seat": MOVE,

  "too-large": TOO_LARGE,
  "too-deep": TOO_LARGE,
  "too-many-moves": TOO_LARGE,

  "engine-failed": ENGINE,
  "engine-missing": ENGINE,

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
