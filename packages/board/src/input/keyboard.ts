import type { Square } from "@halma/core";

/**
 * Where a key takes the focus, in `rows` as they are drawn, or undefined if the key is not for that. N and P go
 * round the `stops`: the pieces that can move, or the picked piece's targets.
 */
export function focusAfter(
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
  rows: readonly (readonly Square[])[],
  from: Square,
  stops: readonly Square[],
): Square | undefined {
  const last = rows.length - 1;
  const row = rows.findIndex((squares) => squares.includes(from));
  const column = rows[row].indexOf(from);
  if (altKey || metaKey || (ctrlKey && key !== "Home" && key !== "End")) return undefined;
  if (/^[np]$/i.test(key)) {
    const order = /n/i.test(key) ? rows.flat() : rows.flat().reverse();
    const onward = [...order.slice(order.indexOf(from) + 1), ...order];
    return onward.find((square) => stops.includes(square));
  }
  // The star's rows are centred, so a hole lies between two of the next row. Taking turns at them keeps a straight course.
  const inRow = (target: number): Square | undefined => {
    const squares = rows[target] ?? [];
    const level = column + (squares.length - rows[row].length) / 2;
    const nearest = row % 2 === 0 ? Math.ceil(level) : Math.floor(level);
    return squares[Math.max(0, Math.min(squares.length - 1, nearest))] ?? from;
  };
  return {
    ArrowUp: inRow(row - 1),
    ArrowDown: inRow(row + 1),
    ArrowLeft: rows[row][column - 1] ?? from,
    ArrowRight: rows[row][column + 1] ?? from,
    PageUp: inRow(0),
    PageDown: inRow(last),
    Home: rows[ctrlKey ? 0 : row][0],
    End: rows[ctrlKey ? last : row].at(-1),
  }[key];
}
