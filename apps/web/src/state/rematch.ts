import { type Position, seatName, startPosition } from "@halma/core";
import { hasFinished, variantWith } from "@halma/core/rules";
import { formatPosition } from "@halma/notation";
import { OpenGame } from "./open-game.js";

export function withSamePlayers({ levels, names }: OpenGame, start: Position): OpenGame {
  const next = OpenGame.from(start, levels);
  for (const [seat, name] of names.entries()) if (name) next.tags.set(seatName(seat), name);
  return next;
}

/** From the usual start, the next seat moves first. */
export function rematchOf(open: OpenGame): OpenGame {
  const { variant } = open;
  const { position } = open.game.root;
  const first = seatName((variant.first + 1) % variant.players);
  const isStandardStart = formatPosition(position) === formatPosition(startPosition(variant));
  return withSamePlayers(open, isStandardStart ? startPosition(variantWith(variant, { first })) : position);
}

export function canPlayOn({ variant, done, places }: Position): boolean {
  return (
    places !== null && !variant.teams && !variant.playOn && done.some(hasFinished) && done.length < variant.players - 1
  );
}

/** The same moves under `play-on=on`, where they leave the game open. */
export function playedOn(open: OpenGame): OpenGame {
  const variant = variantWith(open.variant, { "play-on": "on" });
  const next = withSamePlayers(open, { ...open.game.root.position, variant, places: null });
  for (const { move } of open.game.lineTo(open.end)) if (move) next.game.play(move);
  next.orientation = open.orientation;
  return next;
}
