import { type Position, seatName, startPosition } from "@halma/core";
import { hasFinished, variantWith } from "@halma/core/internal";
import { formatPosition } from "@halma/notation";
import { OpenGame } from "../game/open-game.js";

/** The same players again. From the usual start, the next seat moves first. */
export function rematchOf({ game, variant, levels }: OpenGame): OpenGame {
  const { position } = game.root;
  const first = seatName((variant.first + 1) % variant.players);
  const isUsual = formatPosition(position) === formatPosition(startPosition(variant));
  return OpenGame.from(isUsual ? startPosition(variantWith(variant, { first })) : position, levels);
}

export function canPlayOn({ variant, done, places }: Position): boolean {
  return (
    places !== null && !variant.teams && !variant.playOn && done.some(hasFinished) && done.length < variant.players - 1
  );
}

/** The same moves under `play-on=on`, where they leave the game open. */
export function playedOn(open: OpenGame): OpenGame {
  const variant = variantWith(open.variant, { "play-on": "on" });
  const sequel = OpenGame.from({ ...open.game.root.position, variant, places: null }, open.levels);
  for (const [name, value] of open.tags) if (!/^(Variant|Result|Termination)$/.test(name)) sequel.tags.set(name, value);
  for (const { move } of open.game.lineTo(open.end)) if (move) sequel.game.play(move);
  sequel.orientation = open.orientation;
  return sequel;
}
