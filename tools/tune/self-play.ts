import { solve } from "@halma/ai";
import { type Bot, leadsInRace } from "@halma/ai/internal";
import type { Position, Variant } from "@halma/core";
import { seatsOf } from "@halma/core/internal";
import { type Opening, playerOf, playGame, replay } from "@halma/tournament/internal";

export interface Finale {
  readonly places: readonly number[] | null;
  /** By side: by how many moves it won or lost, which says much more than who won. */
  readonly margins: readonly number[];
}

const NODES_TO_FINISH = 3000;
/** Stands in for a way home that was not found. */
const FAR = 60;

async function marginsAt(end: Position): Promise<number[]> {
  const toGo: number[] = [];
  for (const seat of seatsOf(end.variant)) {
    const hasFinished = end.done.some((exit) => exit.seat === seat);
    const way = hasFinished ? [] : (await solve({ ...end, turn: seat }, { alone: true, nodes: NODES_TO_FINISH })).moves;
    toGo.push(way?.length ?? FAR);
  }
  return leadsInRace({ ...end, done: [] }, toGo).map((lead) => lead ?? 0);
}

/** One game under the tournament's referee. `bots` has one for each seat. */
export async function selfPlay(
  variant: Variant,
  bots: readonly Bot[],
  nodes: number,
  opening: Opening,
  id: number,
  seed: number,
): Promise<Finale> {
  const players = bots.map((bot) => playerOf(bot, { name: "search", limits: { nodes } }));
  const pairing = { id, opening: id, variant: variant.name, ...opening, engines: seatsOf(variant) };
  const game = await playGame(pairing, players, { seed, maxRounds: 15 * variant.size, timeMargin: 0, timeout: 1 });
  return { places: game.places, margins: await marginsAt(replay(game).toPosition()) };
}
