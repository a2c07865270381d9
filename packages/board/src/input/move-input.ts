import { HalmaError, type Move, pieceAt, type Square } from "@halma/core";
import { SHAPE_COLOURS, type Shape, toggleShape } from "@halma/notation/diagram";
import { PointerInput, type PointerTarget, squareOf } from "./pointer.js";
import { choose, type Playable, type Selection, select } from "./selection.js";

/**
 * Where a key takes the focus, in `rows` as they are drawn, or undefined if the key is not for that. N and P go
 * round the `stops`: the pieces that can move, or the picked piece's targets.
 */
function focusAfter(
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

/** `isStart` tells a stroke's first square from those that it is dragged on to. */
export type Painter = (square: Square, isStart: boolean) => void;

export interface InputHost {
  /** Undefined while no move may be made. */
  playable(): Playable | undefined;
  /** Throws a `HalmaError` if the move is illegal. */
  play(move: Move, wasDragged: boolean): void;
  refuse(error: HalmaError | null): void;
  /** Undefined unless the host keeps what is drawn. */
  keptShapes(): readonly Shape[] | undefined;
  drawn(shapes: readonly Shape[]): void;
  /** Set while squares are painted, in place of making moves. */
  painter(): Painter | undefined;
  redraw(): void;
}

/** What a person is in the middle of doing on the board, by pointer or by keyboard. */
export class MoveInput implements PointerTarget {
  selection: Selection | null = null;
  /** The square under the pointer or the keyboard's focus, whose chain is previewed. */
  pointed: Square | null = null;
  /** The grid's one tab stop. */
  focused: Square | null = null;
  byHops = false;
  #ownShapes: readonly Shape[] = [];
  readonly pointer: PointerInput = new PointerInput(this);
  readonly #host: InputHost;

  constructor(host: InputHost) {
    this.#host = host;
  }

  /** Lets go of everything, as when the position changes. */
  drop(): void {
    this.selection = null;
    this.#ownShapes = [];
    this.pointer.cancel();
  }

  /** Arrows and marks made with the right button. */
  get shapes(): readonly Shape[] {
    return this.#host.keptShapes() ?? this.#ownShapes;
  }

  get isPainting(): boolean {
    return this.#host.painter() !== undefined;
  }

  paint(square: Square, isStart: boolean): void {
    this.focused = square;
    this.#host.painter()?.(square, isStart);
  }

  canMove(square: Square): boolean {
    const playable = this.#host.playable();
    if (!playable || playable.targets.size === 0) return false;
    return pieceAt(playable.position, square) === playable.position.turn;
  }

  pickUp(square: Square): void {
    const playable = this.#host.playable();
    this.selection = playable ? select(playable, [square]) : null;
  }

  choose(square: Square, { shiftKey, type }: MouseEvent | KeyboardEvent): void {
    const host = this.#host;
    const playable = host.playable();
    if (this.#ownShapes.length > 0) this.#setShapes([]);
    this.focused = square;
    host.refuse(null);
    if (this.isPainting) this.paint(square, true);
    if (!playable) return;
    const { selection } = this;
    const next = choose(playable, selection, square, shiftKey || this.byHops);
    this.selection = next && "targets" in next ? next : null;
    try {
      if (next && "kind" in next) host.play(next, type === "pointerup");
    } catch (error) {
      if (!(error instanceof HalmaError)) throw error;
      // The piece stays picked, so that another square can be tried.
      this.selection = selection;
      host.refuse(error);
    }
  }

  point(square: Square | null): void {
    const { kind } = this.pointer.gesture;
    const isChanged = this.pointed !== square;
    this.pointed = square;
    if (kind === "dragging" || square === null || (isChanged && (this.selection || kind === "drawing")))
      this.#host.redraw();
  }

  draw(from: Square, to: Square, { shiftKey, altKey }: MouseEvent): void {
    const path = from === to ? [from] : [from, to];
    const colour = Object.keys(SHAPE_COLOURS)[Number(shiftKey) + 2 * Number(altKey)];
    this.#setShapes(toggleShape(this.shapes, { path, colour }));
  }

  /** Returns the square that should get the focus, if the key was for the grid. */
  press(event: KeyboardEvent, rows: readonly (readonly Square[])[]): Square | undefined {
    const from = squareOf(event.target);
    if (from === null) return undefined;
    const stops = this.selection?.targets ?? this.#host.playable()?.targets;
    let to = focusAfter(event, rows, from, [...(stops?.keys() ?? [])]);
    if (event.key === "Enter" || event.key === " ") {
      this.choose(from, event);
      to = from;
    } else if (event.key === "Escape" && this.selection) {
      [to] = this.selection.path;
      this.drop();
    }
    if (to === undefined) return undefined;
    event.preventDefault();
    this.focused = this.pointed = to;
    this.#host.redraw();
    return to;
  }

  #setShapes(shapes: readonly Shape[]): void {
    if (!this.#host.keptShapes()) this.#ownShapes = shapes;
    this.#host.drawn(shapes);
  }
}
