import { HalmaError, legalMoves, type Move, type Position, pieceAt, type Square } from "@halma/core";
import type { Shape } from "../shapes.js";
import { focusAfter } from "./keyboard.js";
import { PointerInput, type PointerTarget, squareOf } from "./pointer.js";
import { choose, type Selection, select } from "./selection.js";

export interface Table {
  /** The position, if a person may move in it now. */
  playable(): Position | undefined;
  /** Throws a `HalmaError` if the move is illegal. */
  play(move: Move, wasDragged: boolean): void;
  refuse(error: HalmaError | null): void;
  drawn(): void;
  redraw(): void;
}

/** What a person is in the middle of doing on the board, by pointer or by keyboard. */
export class Hand implements PointerTarget {
  selection: Selection | null = null;
  /** The square under the pointer or the keyboard's focus, whose chain is previewed. */
  pointed: Square | null = null;
  /** The grid's one tab stop. */
  focused: Square | null = null;
  byHops = false;
  /** Arrows and marks made with the right button. */
  shapes: readonly Shape[] = [];
  readonly pointer: PointerInput = new PointerInput(this);
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Lets go of everything, as when the position changes. */
  drop(): void {
    this.selection = null;
    this.shapes = [];
    this.pointer.cancel();
  }

  canMove(square: Square): boolean {
    const position = this.#table.playable();
    return position !== undefined && pieceAt(position, square) === position.turn;
  }

  pickUp(square: Square): void {
    const position = this.#table.playable();
    this.selection = position ? select(position, [square]) : null;
  }

  choose(square: Square, { shiftKey, type }: MouseEvent | KeyboardEvent): void {
    const table = this.#table;
    const position = table.playable();
    this.#setShapes([]);
    this.focused = square;
    table.refuse(null);
    if (!position) return;
    const { selection } = this;
    const next = choose(position, selection, square, shiftKey || this.byHops);
    this.selection = next && "targets" in next ? next : null;
    try {
      if (next && "kind" in next) table.play(next, type === "pointerup");
    } catch (error) {
      if (!(error instanceof HalmaError)) throw error;
      // The piece stays picked, so that another square can be tried.
      this.selection = selection;
      table.refuse(error);
    }
  }

  point(square: Square | null): void {
    const { kind } = this.pointer.gesture;
    const isChanged = this.pointed !== square;
    this.pointed = square;
    if (kind === "dragging" || square === null || (isChanged && (this.selection || kind === "drawing")))
      this.#table.redraw();
  }

  /** Drawing the same shape again rubs it out. */
  draw(from: Square, to: Square, { shiftKey, altKey }: MouseEvent): void {
    const path = from === to ? [from] : [from, to];
    const colour = ["green", "red", "blue", "yellow"][Number(shiftKey) + 2 * Number(altKey)];
    const old = this.shapes.find((shape) => String(shape.path) === String(path));
    this.#setShapes([
      ...this.shapes.filter((shape) => shape !== old),
      ...(old?.colour === colour ? [] : [{ path, colour }]),
    ]);
  }

  /** Returns the square that should get the focus, if the key was for the grid. */
  press(event: KeyboardEvent, rows: readonly Square[][]): Square | undefined {
    const from = squareOf(event.target);
    if (from === null) return undefined;
    const position = this.#table.playable();
    const movable = position ? legalMoves(position).flatMap((move) => (move.kind === "move" ? move.from : [])) : [];
    let to = focusAfter(event, rows, from, this.selection ? [...this.selection.targets.keys()] : movable);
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
    this.#table.redraw();
    return to;
  }

  #setShapes(shapes: readonly Shape[]): void {
    const isChanged = shapes.length + this.shapes.length > 0;
    this.shapes = shapes;
    if (isChanged) this.#table.drawn();
  }
}
