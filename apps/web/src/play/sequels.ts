import { type Position, seatName, startPosition } from "@halma/core";
import { hasFinished, variantWith } from "@halma/core/internal";
import { formatPosition } from "@halma/notation";
import { OpenGame } from "../game/open-game.js";

export function withSamePlayers({ levels, names }: OpenGame, start: Position): OpenGame {
  const sequel = OpenGame.from(start, levels);
  for (const [seat, name] of names.entries()) if (name) sequel.tags.set(seatName(seat), name);
  return sequel;
}

/** From the usual start, the next seat moves first. */
export function rematchOf(open: OpenGame): OpenGame {
  const { variant } = open;
  const { position } = open.game.root;
  const first = seatName((variant.first + 1) % variant.players);
  const isUsual = formatPosition(position) === formatPosition(startPosition(variant));
  return withSamePlayers(open, isUsual ? startPosition(variantWith(variant, { first })) : position);
}

export function canPlayOn({ variant, done, places }: Position): boolean {
  return (
    places !== null && !variant.teams && !variant.playOn && done.some(hasFinished) && done.length < variant.players - 1
  );
}

/** The same moves under `play-on=on`, where they leave the game open. */
export function playedOn(open: OpenGame): OpenGame {
  const variant = variantWith(open.variant, { "play-on": "on" });
  const sequel = withSamePlayers(open, { ...open.game.root.position, variant, places: null });
  for (const { move } of open.game.lineTo(open.end)) if (move) sequel.game.play(move);
  sequel.orientation = open.orientation;
  return sequel;
}
