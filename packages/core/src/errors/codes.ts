/** Why a move is not legal. */
export type RefusalCode =
  | "game-over"
  | "no-such-seat"
  | "seat-done"
  | "needless-pass"
  | "off-board"
  | "blocked-square"
  | "handicap"
  | "empty-square"
  | "wrong-turn"
  | "no-movement"
  | "occupied"
  | "goal-lock"
  | "nothing-to-jump"
  | "step-in-chain"
  | "bad-direction"
  | "blocked-jump"
  | "not-a-jump"
  | "no-return"
  | "forced-exit"
  | "forced-advance"
  | "unreachable";

type PositionCode = "bad-position" | "bad-turn" | "bad-round" | "bad-done" | "piece-count" | "wrong-size";

type TextCode =
  | "bad-variant"
  | "bad-square"
  | "bad-move"
  | "bad-record"
  | "bad-tag"
  | "bad-glyph"
  | "bad-result"
  | "unclosed-comment"
  | "unclosed-variation"
  | "no-game"
  | "not-text"
  | "bad-link"
  | "short-link"
  | "newer-format";

type LimitCode = "too-large" | "too-deep" | "too-many-moves";

type ArgumentCode = "bad-argument" | "bad-depth" | "bad-limit" | "bad-level" | "bad-counts" | "bad-usage";

type EngineCode = "engine-failed" | "engine-missing" | "bad-network" | "bad-tablebase";

/** An attribute of `<halma-board>`. */
type AttributeCode = "bad-orientation" | "bad-pieces" | "bad-players" | "bad-ply" | "bad-puzzle" | "bad-shape";

/** A tournament or a study. */
type RunCode =
  | "bad-engine"
  | "bad-schedule"
  | "bad-openings"
  | "bad-sprt"
  | "bad-sweep"
  | "bad-json"
  | "bad-data"
  | "foreign-game"
  | "bot-cannot-start";

/** A live game. */
type RoomCode =
  | "malformed"
  | "bad-seats"
  | "bad-offer"
  | "bad-claim"
  | "seat-taken"
  | "out-of-turn"
  | "stale"
  | "no-seat"
  | "no-room"
  | "no-server"
  | "joined"
  | "not-joined"
  | "room-full"
  | "server-full"
  | "too-fast"
  | "storage"
  | "damaged";

/** Every code that Halma gives an error. Programs rely on them, so none is ever renamed. */
export type ErrorCode =
  RefusalCode | PositionCode | TextCode | LimitCode | ArgumentCode | EngineCode | AttributeCode | RunCode | RoomCode;
