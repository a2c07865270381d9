import { createError, quote } from "./halma-error.js";

type Kind = "variant" | "position" | "move" | "square" | "seat" | "text" | "record" | "tags" | "line";

const has = (field: string) => (value: unknown) => typeof value === "object" && value !== null && field in value;

const KINDS: Readonly<Record<Kind, readonly [words: string, fits: (value: unknown) => boolean]>> = {
  variant: ["a variant, as from parseVariant,", has("camp")],
  position: ["a position, as from startPosition or parsePosition,", has("pieces")],
  move: ["a move, as from legalMoves or parseMove,", has("kind")],
  square: ["a square, as from squareAt or parseSquare,", Number.isInteger],
  seat: ["a seat, which is a number from 0,", Number.isInteger],
  text: ["a string", (value) => typeof value === "string"],
  record: ["a record, which is {game, tags},", has("game")],
  tags: ["a Map of tags", has("size")],
  line: ["a line of moves, as from a game's mainLine(),", Array.isArray],
};

/** For callers without a type checker, who often pass a string where its parsed value is needed. */
export function checkArgument(kind: Kind, value: unknown): void {
  const [words, fits] = KINDS[kind];
  if (fits(value)) return;
  const given = typeof value === "string" ? quote(value) : Object(value) === value ? "this object" : String(value);
  throw createError("bad-argument", `${words} is needed in place of ${given}`);
}
