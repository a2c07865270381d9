import {
  createPosition,
  type Exit,
  HalmaError,
  type Position,
  PRESET_NAMES,
  parseVariant,
  type Seat,
  type Setup,
  type Square,
  squareAt,
  type TextLocation,
  type Variant,
} from "@halma/core";
import { seatsOf } from "@halma/core/internal";
import { seatOfLetter } from "../move.js";
import { fail } from "../text.js";

/** One rank as it was written: a seat or null for each square. */
export interface Row {
  readonly cells: readonly (Seat | null)[];
  readonly location: TextLocation;
}

export function checkRankCount(count: number, variant: Variant, location: TextLocation): void {
  if (count === variant.size) return;
  const fitting = PRESET_NAMES.find((name) => parseVariant(name).size === count);
  const mend = fitting ? `; is its variant ${fitting}?` : "";
  const found = count === 1 ? "1 rank" : `${count} ranks`;
  fail("wrong-size", `the position has ${found}, but ${variant.name} has ${variant.size}${mend}`, location);
}

/** The position that rows, top first, and the words `SEAT ROUND DONE` after them describe. */
export function positionOfRows(variant: Variant, rows: readonly Row[], state: readonly TextLocation[]): Position {
  const pieces: Square[][] = seatsOf(variant).map(() => []);
  rows.forEach(({ cells, location }, index) => {
    const rank = variant.size - 1 - index;
    if (cells.length !== variant.size) {
      fail("bad-position", `rank ${rank + 1} has ${cells.length} squares, not ${variant.size}`, location);
    }
    cells.forEach((seat, file) => {
      if (seat === null) return;
      if (seat >= variant.players) fail("no-such-seat", `${variant.name} has no seat ${"ABCD"[seat]}`, location);
      pieces[seat].push(squareAt(file, rank));
    });
  });
  const setup = { pieces, ...readState(state) };
  try {
    return createPosition(variant, setup);
  } catch (error) {
    if (!(error instanceof HalmaError)) throw error;
    const strangerAt = (setup.turn ?? 0) >= variant.players ? 0 : 2;
    const word = { "bad-turn": 0, "bad-round": 1, "bad-done": 2, "no-such-seat": strangerAt }[error.code];
    return fail(error.code, error.reason, state[word ?? -1] ?? rows[0].location);
  }
}

function readState([seat, round, done, surplus]: readonly TextLocation[]): Omit<Setup, "pieces"> {
  if (seat && !/^[a-d]$/i.test(seat.text)) fail("bad-turn", "the seat to move, A to D, was expected here", seat);
  if (round && !/^\d+$/.test(round.text)) fail("bad-round", "the round, a whole number, was expected here", round);
  if (done && !/^[a-d]{1,4}$/i.test(done.text)) {
    fail("bad-done", "the seats that have left play, as in Cb, were expected here", done);
  }
  if (surplus) fail("bad-position", "nothing may follow the seat, the round and the seats that have left", surplus);
  const exits = Array.from(
    done?.text ?? "",
    (letter): Exit => ({ seat: seatOfLetter(letter), cause: letter === letter.toUpperCase() ? "finished" : "out" }),
  );
  return { turn: seat && seatOfLetter(seat.text), round: round && Number(round.text), done: exits };
}
