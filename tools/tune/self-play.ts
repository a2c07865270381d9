import type { Bot } from "@halma/ai/bots";
import { type Position, play, type Variant } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import { readLoneMove } from "@halma/notation/reading";
import { startOf } from "@halma/tournament/log";
import { type Opening, playerOf, playGame } from "@halma/tournament/play";

/** One game under the tournament's referee. `bots` has one for each seat. Returns its positions. */
export async function selfPlay(
  variant: Variant,
  bots: readonly Bot[],
  nodes: number,
  opening: Opening,
  id: number,
  seed: number,
): Promise<Position[]> {
  const players = bots.map((bot) => playerOf(bot, { name: "search", limits: { nodes } }));
  const pairing = { id, opening: id, variant: variant.name, ...opening, engines: seatsOf(variant) };
  const game = await playGame(pairing, players, { seed, maxRounds: null, timeMargin: 0, timeout: 1 });
  const positions = [startOf(game)];
  for (const text of game.moves) positions.push(play(positions[positions.length - 1], readLoneMove(text).move));
  return positions;
}
