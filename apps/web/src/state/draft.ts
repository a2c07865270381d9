import {
  createPosition,
  type Exit,
  type Position,
  parseVariant,
  type Seat,
  type Square,
  startPosition,
  type Variant,
} from "@halma/core";
import { hasFinished, piecesEach, seatsOf } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";
import { msg } from "@lit/localize";
import { attempt } from "../ui/faults.js";
import { redraw } from "../ui/view.js";
import { appStore } from "./app-store.js";
import { StoredValue } from "./stored-value.js";

/** Pieces on a board, which need not make a position yet. */
export interface Draft {
  readonly variant: string;
  readonly pieces: readonly (readonly Square[])[];
  readonly turn: Seat;
  /** As typed. */
  readonly round: string;
  /** Seats that are out and off the board. Those that have finished show by their pieces. */
  readonly out: readonly Exit[];
  readonly isChanged: boolean;
}

export function draftOf({ variant, pieces, turn, round, done }: Position): Draft {
  const out = done.filter((exit) => !hasFinished(exit) && pieces[exit.seat].length === 0);
  return { variant: variant.name, pieces, turn, round: String(round), out, isChanged: false };
}

/** It lasts as long as the tab, through reloads. */
export const draft: StoredValue<Draft> = new StoredValue(
  "draft",
  draftOf(startPosition(parseVariant())),
  "sessionStorage",
);

/** Changes the draft undoably. If that replaces a position that was being edited, a notice offers the undo. */
export function changeDraft(changes: Partial<Draft>, isReplacement = false): void {
  const before = draft.value;
  draft.set(changes);
  let undone = draft.value;
  const undo = (): void => {
    undone = draft.value;
    draft.set(before);
  };
  const step = { subject: "editor", undo, redo: () => draft.set(undone) };
  const text = (): string => msg("This position has replaced the one that you were editing.");
  appStore.history.add(step, isReplacement && before.isChanged ? text : undefined);
  redraw();
}

/** A position that was drawn keeps every piece that the other game has a seat and a square for. */
export function draftUnder(variant: Variant): Draft {
  const start = draftOf(startPosition(variant));
  const { pieces, turn, round, isChanged } = draft.value;
  const earlierStart = startPosition(parseVariant(draft.value.variant));
  const isUntouched =
    String(pieces.map((squares) => squares.toSorted((a, b) => a - b))) === String(earlierStart.pieces);
  if (isUntouched || variant.board !== earlierStart.variant.board) return start;
  const topology = topologyOf(variant);
  const kept = seatsOf(variant).map((seat) => (pieces[seat] ?? []).filter((square) => topology.has(square)));
  return { ...start, pieces: kept, turn: turn % variant.players, round, isChanged };
}

export function editPosition(position: Position): void {
  changeDraft(draftOf(position), true);
  appStore.go("editor");
}

export interface DraftCheck {
  readonly variant: Variant;
  /** Seats with too few pieces or too many, and how many they are over. */
  readonly surpluses: readonly { readonly seat: Seat; readonly surplus: number }[];
  readonly position?: Position;
  readonly fault?: unknown;
}

export function checkDraft({ pieces, turn, round, out, ...rest }: Draft): DraftCheck {
  const variant = parseVariant(rest.variant);
  const done = out.filter(({ seat }) => pieces[seat].length === 0);
  const surpluses = seatsOf(variant)
    .map((seat) => ({ seat, surplus: pieces[seat].length - piecesEach(variant) }))
    .filter(({ seat, surplus }) => surplus !== 0 && done.every((exit) => exit.seat !== seat));
  if (surpluses.length > 0) return { variant, surpluses };
  const { value, fault } = attempt(() => createPosition(variant, { pieces, turn, round: Number(round), done }));
  return { variant, surpluses, position: value, fault };
}
