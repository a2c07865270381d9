// What the coach says and draws of a move that is not a puzzle's answer.
import { reasonFor } from "@halma/ai/coach";
import { shapesOfReason } from "@halma/analysis/marks";
import type { GameNode, Move } from "@halma/core";
import { parseMove } from "@halma/notation";
import type { Shape } from "@halma/notation/diagram";
import { reasonText, veiledReasonText } from "../../ui/reason-texts.js";

export interface Verdict {
  readonly text: string | undefined;
  readonly shapes: readonly Shape[];
}

function lineFrom(node: GameNode): Move[] {
  const [next] = node.children;
  return next?.move ? [next.move, ...lineFrom(next)] : [];
}

/** `node` is in the puzzle's record. While the puzzle is open, the verdict does not give its answer away. */
export function verdictOn(node: GameNode, text: string, isForced: boolean, isOpen: boolean): Verdict {
  const { position } = node;
  const played = parseMove(text, position);
  if (played.kind !== "move") return { text: undefined, shapes: [] };
  const reason = reasonFor({ position, played, bestLine: lineFrom(node), isForced, loss: 1 });
  const veiled = reason && isOpen ? veiledReasonText(reason) : undefined;
  const shapes = reason && !veiled ? shapesOfReason(reason) : [];
  return {
    text: veiled ?? (reason && reasonText(reason)),
    shapes: [{ path: played.path, colour: "yellow" }, ...shapes],
  };
}
