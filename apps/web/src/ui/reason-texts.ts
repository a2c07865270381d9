// The coach's reasons in the visitor's language.
import type { Reason, ReasonKind } from "@halma/ai/coach";
import { squareName } from "@halma/core";
import { msg, str } from "@lit/localize";
import { colourOf } from "./words.js";

export function reasonText(reason: Reason): string {
  const { count } = reason;
  const squares = reason.path.map(squareName).join("-");
  const colour = colourOf(reason.seat);
  const sentences: Record<ReasonKind, () => string> = {
    "closed-goal": () => msg("It walls an opponent's piece into the goal, which can then never be filled."),
    "home-limit": () => msg(str`Home can no longer be cleared before the limit. Pieces still there: ${count}`),
    "move-limit": () => msg("There was a way home within the move limit. After this move the engine finds none."),
    finish: () => msg(str`It misses a finish that nobody could stop. Moves needed: ${count}`),
    chain: () => msg(str`A longer chain was there: ${squares}.`),
    gift: () => msg(str`It builds a ladder for an opponent. ${colour} can now play ${squares}.`),
    block: () => msg(str`${colour} can play ${squares}, which the better move stops.`),
    "broken-ladder": () => msg(str`It breaks the player's own ladder ${squares}.`),
    ladder: () => msg(str`The better move builds a ladder: ${squares}.`),
    straggler: () => msg(str`It leaves the last piece behind on ${squares}, with none of its own beside it.`),
    way: () => msg(str`There was a shorter way home than the engine finds after this move. Moves needed: ${count}`),
    "no-gain": () => msg("It gains no ground, and the better move does."),
    "small-gain": () => msg("The better move gains at least twice as much ground."),
    "fewer-jumps": () =>
      msg(str`After the better move, the next one can gain more ground by jumping, as in ${squares}.`),
    "rival-jumps": () => msg(str`After it, ${colour} has more ground to gain by jumping, as in ${squares}.`),
  };
  return sentences[reason.kind]();
}

/** For a reason that would give away the answer to a puzzle: what can be said without that. */
export function veiledReasonText({ kind }: Reason): string | undefined {
  const sentences: Partial<Record<ReasonKind, () => string>> = {
    chain: () => msg("There is a longer chain."),
    ladder: () => msg("Another move builds a ladder for a long chain."),
    "fewer-jumps": () => msg("Another move leaves your pieces more jumps."),
  };
  return sentences[kind]?.();
}
