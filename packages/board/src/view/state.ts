import type { GameNode, Move, Position, Seat, Square } from "@halma/core";
import type { Shape } from "@halma/notation/diagram";
import type { Painter } from "../input/move-input.js";
import type { Targets } from "../input/selection.js";
import type { Localizer } from "../words/localizer.js";

export interface LastMove {
  readonly move: Move;
  readonly before: Position;
}

export interface Status {
  readonly isThinking: boolean;
  /** In place of whose turn it is. */
  readonly headline?: string;
  /** Whom the headline is about. */
  readonly seat?: Seat;
  readonly note?: string;
  /** A button beside the words. */
  readonly action?: readonly [label: string, act: () => void];
  /** Keeps a screen reader from announcing each change. */
  readonly isQuiet?: boolean;
}

/** All that a view shows. */
export interface ViewState {
  /** It need not be legal, unless there are targets. */
  readonly position: Position;
  readonly lastMove?: LastMove;
  /** Where the pieces of the seat to move may go. Without this, no piece can be picked up. */
  readonly targets?: Targets;
  readonly shapes?: readonly Shape[];
  /** The shapes that a person has drawn, if the host keeps them. Otherwise they last until the next click. */
  readonly drawn?: readonly Shape[];
  readonly orientation: Seat;
  readonly isDisc: boolean;
  readonly hasCoordinates: boolean;
  readonly localizer: Localizer;
  /** The line below the board. Without this there is none. */
  readonly status?: Status;
}

/** What a person asks for on a view. The view changes only when it is given a new state. */
export interface ViewIntents {
  /** Throws a `HalmaError` to refuse the move, and the view says why. */
  move?(move: Move): void;
  /** The arrows and marks that the person has drawn, whenever they change. */
  draw?(shapes: readonly Shape[]): void;
  /** With this, squares are painted by clicking or dragging over them. */
  readonly paint?: Painter;
}

export function lastMoveOf({ move, parent }: GameNode): LastMove | undefined {
  return move && parent ? { move, before: parent.position } : undefined;
}

export function lastPathOf({ lastMove }: ViewState): readonly Square[] {
  return lastMove?.move.kind === "move" ? lastMove.move.path : [];
}
