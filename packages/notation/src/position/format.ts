import { type Position, seatName } from "@halma/core";
import { checkArgument } from "@halma/core/errors";
import { hasFinished } from "@halma/core/rules";
import { fileName, topologyOf } from "@halma/core/topology";

/** The ranks from the top: a seat's letter or `.` for each square. */
function rowsOf(position: Position): string[][] {
  checkArgument("position", position);
  const { variant, pieces } = position;
  const letters = new Map(pieces.flatMap((squares, seat) => squares.map((square) => [square, seatName(seat)])));
  const ranks = topologyOf(variant).ranks.toReversed();
  return ranks.map((squares) => squares.map((square) => letters.get(square) ?? "."));
}

function formatState({ turn, round, done }: Position): string {
  const exits = done.map((exit) => (hasFinished(exit) ? seatName(exit.seat) : seatName(exit.seat).toLowerCase()));
  return `${seatName(turn)} ${round} ${exits.join("")}`.trimEnd();
}

/** `RANKS SEAT ROUND [DONE]`. */
export function formatPosition(position: Position): string {
  const ranks = rowsOf(position).map((row) => row.join("").replace(/\.+/g, (run) => String(run.length)));
  return `${ranks.join("/")} ${formatState(position)}`;
}

/** A text diagram with coordinates, and the seat and round below it. `parsePosition` reads it back. */
export function formatDiagram(position: Position): string {
  const rows = rowsOf(position);
  const widest = Math.max(...rows.map((row) => row.length));
  const ranks = rows.map(
    (row, index) => `${String(rows.length - index).padStart(2)} ${" ".repeat(widest - row.length)}${row.join(" ")}`,
  );
  // The star's files slant, so no line of letters can label them.
  const files = position.variant.board === "star" ? [] : [`   ${rows.map((_, file) => fileName(file)).join(" ")}`];
  return [...ranks, ...files, formatState(position)].join("\n");
}
