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
  const to = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    PageUp: [0, column],
    PageDown: [last, column],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? last : row, last],
  }[key];
  return to && (rows[to[0]]?.[to[1]] ?? from);
}
