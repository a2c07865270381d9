import { styleText } from "node:util";
import { type GameNode, pieceAt, type Seat, type Square, seatName, squareName } from "@halma/core";
import { NOBODY } from "@halma/core/rules";
import { fileName, type Topology, topologyOf } from "@halma/core/topology";

type Style = Extract<Parameters<typeof styleText>[0], string>;

const COLOURS: readonly Style[] = ["redBright", "blueBright", "yellow", "green", "magentaBright", "gray"];

function paint(text: string, ...styles: Style[]): string {
  const hasColour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return hasColour ? styles.reduce((painted, style) => styleText(style, painted), text) : text;
}

export function paintSeat(seat: Seat): string {
  return paint(seatName(seat), COLOURS[seat], "bold");
}

/** The files slant, so each rank stands between the names of its first and last hole. */
function drawStar(ranks: Topology["ranks"], cell: (square: Square) => string): string {
  const widest = Math.max(...ranks.map((squares) => squares.length));
  const rows = ranks.map((squares) => {
    const indent = "  ".repeat(widest - squares.length);
    return `${indent}${squareName(squares[0]).padStart(3)} ${squares.map(cell).join(" ")} ${squareName(squares[squares.length - 1])}`;
  });
  return ["", ...rows.reverse()].join("\n");
}

/** The board, readable without colour too: a camp's empty squares are `:`, and the last move's end is in brackets. */
export function drawBoard({ position, move }: GameNode, targets: readonly Square[] = []): string {
  const { goalOwner, ranks } = topologyOf(position.variant);
  const path = move?.kind === "move" ? move.path : [];
  const cell = (square: Square): string => {
    const seat = pieceAt(position, square);
    if (seat !== null) return square === path.at(-1) ? `[${paintSeat(seat)}]` : ` ${paintSeat(seat)} `;
    if (targets.includes(square)) return paint(" * ", "cyan", "bold");
    if (path.includes(square)) return " o ";
    return goalOwner[square] === NOBODY ? paint(" . ", "dim") : paint(" : ", COLOURS[goalOwner[square]]);
  };
  if (position.variant.board === "star") return drawStar(ranks, cell);
  const files = `    ${ranks.map((_, file) => fileName(file)).join("  ")}`;
  const rows = ranks.map(
    (squares, rank) => `${String(rank + 1).padStart(2)} ${squares.map(cell).join("")} ${rank + 1}`,
  );
  return ["", files, ...rows.reverse(), files].join("\n");
}
