// What all written forms of a position share: its ranks, and the seat and round that follow them.
import {
  createPosition,
  type Exit,
  type Position,
  PRESET_NAMES,
  parseVariant,
  type Seat,
  type Setup,
  type Square,
  seatName,
  squareName,
  type TextLocation,
  type Variant,
} from "@halma/core";
import { checkArgument, type ErrorCode, fail, isHalmaError, plural } from "@halma/core/errors";
import { hasFinished, MAX_SEATS, NOBODY, SEAT_PATTERN, seatOfLetter, seatsOf } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";

/** The seats' letters, as messages name them. */
export const SEAT_RANGE: string = `A to ${seatName(MAX_SEATS - 1)}`;

const SEAT_LIST = new RegExp(`^${SEAT_PATTERN}{1,${MAX_SEATS}}$`, "i");

/** One rank as it was written: a seat or null for each square, unless it is crossed out. */
export interface Row {
  readonly cells: readonly (Seat | null | "x")[];
  readonly location: TextLocation;
}

export function checkRankCount(count: number, variant: Variant, location: TextLocation): void {
  if (count === variant.ranks) return;
  const fitting = PRESET_NAMES.find((name) => parseVariant(name).ranks === count);
  const mend = fitting ? `; is its variant ${fitting}?` : "";
  const found = plural(count, "rank");
  fail("wrong-size", `the position has ${found}, but ${variant.name} has ${variant.ranks}${mend}`, location);
}

export type PositionMaker = (variant: Variant, setup: Setup) => Position;

/** The position that rows, top first, and the words `SEAT ROUND DONE` after them describe. */
export function positionOfRows(
  variant: Variant,
  rows: readonly Row[],
  state: readonly TextLocation[],
  create: PositionMaker = createPosition,
): Position {
  const pieces: Square[][] = seatsOf(variant).map(() => []);
  const { ranks } = topologyOf(variant);
  rows.forEach(({ cells, location }, index) => {
    const rank = ranks.length - 1 - index;
    const squares = ranks[rank];
    if (cells.length !== squares.length) {
      fail("bad-position", `rank ${rank + 1} has ${cells.length} squares, not ${squares.length}`, location);
    }
    cells.forEach((seat, column) => {
      if (seat === "x" && !variant.blocked.includes(squares[column]))
        fail(
          "bad-position",
          `${squareName(squares[column])} has an x, but ${variant.name} does not block it`,
          location,
        );
      if (seat === null || seat === "x") return;
      if (seat >= variant.players) fail("no-such-seat", `${variant.name} has no seat ${seatName(seat)}`, location);
      pieces[seat].push(squares[column]);
    });
  });
  const setup = { pieces, ...readState(state) };
  try {
    return create(variant, setup);
  } catch (error) {
    if (!isHalmaError(error)) throw error;
    const [turn, round, done] = state;
    const blamed: Partial<Record<ErrorCode, TextLocation>> = {
      "bad-turn": turn,
      "bad-round": round,
      "bad-done": done,
      "no-such-seat": (setup.turn ?? 0) >= variant.players ? turn : done,
    };
    return fail(error.code, error.reason, blamed[error.code] ?? rows[0].location);
  }
}

function readState([seat, round, done, surplus]: readonly TextLocation[]): Omit<Setup, "pieces"> {
  if (seat && seatOfLetter(seat.text) === NOBODY) {
    fail("bad-turn", `the seat to move, ${SEAT_RANGE}, was expected here`, seat);
  }
  if (round && !/^\d+$/.test(round.text)) fail("bad-round", "the round, a whole number, was expected here", round);
  if (done && !SEAT_LIST.test(done.text)) {
    fail("bad-done", "the seats that have left play, as in Cb, were expected here", done);
  }
  if (surplus) fail("bad-position", "nothing may follow the seat, the round and the seats that have left", surplus);
  const exits = Array.from(
    done?.text ?? "",
    (letter): Exit => ({ seat: seatOfLetter(letter), cause: letter === letter.toUpperCase() ? "finished" : "out" }),
  );
  return { turn: seat && seatOfLetter(seat.text), round: round && Number(round.text), done: exits };
}

/** The ranks from the top: a seat's letter or `.` for each square. */
export function rowsOf(position: Position, blocked = "."): string[][] {
  checkArgument("position", position);
  const { variant, pieces } = position;
  const letters = new Map(pieces.flatMap((squares, seat) => squares.map((square) => [square, seatName(seat)])));
  const ranks = topologyOf(variant).ranks.toReversed();
  return ranks.map((squares) =>
    squares.map((square) => letters.get(square) ?? (variant.blocked.includes(square) ? blocked : ".")),
  );
}

/** The words `SEAT ROUND [DONE]`. */
export function formatState({ turn, round, done }: Position): string {
  const exits = done.map((exit) => (hasFinished(exit) ? seatName(exit.seat) : seatName(exit.seat).toLowerCase()));
  return `${seatName(turn)} ${round} ${exits.join("")}`.trimEnd();
}
