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
import { msg } from "@lit/localize";
import { attempt } from "../ui/attempt.js";
import { notify } from "../ui/notices.js";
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

export function editPosition(position: Position): void {
  const earlier = draft.value;
  const undo = (): void => {
    draft.set(earlier);
    redraw();
  };
  draft.set(draftOf(position));
  appStore.go("editor");
  if (earlier.isChanged) notify({ text: () => msg("This position has replaced the one that you were editing."), undo });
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
