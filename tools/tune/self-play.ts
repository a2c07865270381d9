import type { Bot } from "@halma/ai/bots";
import type { Position, Variant } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import { replay } from "@halma/tournament/log";
import { type Opening, playerOf, playGame } from "@halma/tournament/play";

/** One game under the tournament's referee. `bots` has one for each seat. Returns its last position. */
export async function selfPlay(
  variant: Variant,
  bots: readonly Bot[],
  nodes: number,
  opening: Opening,
  id: number,
  seed: number,
): Promise<Position> {
  const players = bots.map((bot) => playerOf(bot, { name: "search", limits: { nodes } }));
  const pairing = { id, opening: id, variant: variant.name, ...opening, engines: seatsOf(variant) };
  const game = await playGame(pairing, players, { seed, maxRounds: null, timeMargin: 0, timeout: 1 });
  return replay(game).toPosition();
}
