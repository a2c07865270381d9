// A network's test. Margins tell two players apart in far fewer games than wins do.
import { parseVariant, startPosition, type Variant } from "@halma/core";
import { Board } from "@halma/core/movegen";
import { isDead, isFinished, seatsOf, sideOf, sidesOf } from "@halma/core/rules";
import { leadsInRace } from "../analysis/lead-estimate.js";
import { SearchBot } from "../bots/level-bot.js";
import { OpeningBot } from "../bots/varied.js";
import type { Network } from "../network/network.js";
import { WayCounter } from "../race/racer.js";
import { OPENING_ROUNDS } from "../self-play.js";
import { maxRoundsOf } from "./games.js";

const NODES = 100;
/** A game that is lost by more, or by a piece that never gets home, says no more than that. */
const MAX_MARGIN = 10;

export interface MatchTask {
  readonly variant: string;
  /** Null is the hand-made evaluation. */
  readonly players: readonly [candidate: Network, opponent: Network | null];
  /** One for each opening. */
  readonly seeds: readonly number[];
}

/** By side: its lead in moves when the game ends. `bots` is by seat. */
function playGame(variant: Variant, bots: readonly SearchBot[], seed: number, counter: WayCounter): number[] {
  const board = new Board(startPosition(variant));
  const opener = new OpeningBot(variant);
  const maxRounds = maxRoundsOf(variant);
  for (const bot of [opener, ...bots]) bot.newGame(seed);
  while (!board.isOver && board.round <= maxRounds && !isDead(board))
    board.make(board.round <= OPENING_ROUNDS ? opener.choose(board) : bots[board.turn].choose(board, { nodes: NODES }));
  const end = board.toPosition();
  const toGo = seatsOf(variant).map((seat) =>
    isFinished(end.done, seat) ? 0 : (counter.count(end, seat) ?? MAX_MARGIN),
  );
  if (variant.players === 1) return [-end.round - toGo[0]];
  return leadsInRace({ ...end, done: [] }, toGo).map((lead) => lead ?? 0);
}

/** For each opening: by how many moves the candidate is ahead, on average over the sides that it can take. */
export function playMatch({ variant: name, players, seeds }: MatchTask): number[] {
  const variant = parseVariant(name);
  const counter = new WayCounter(variant);
  const [candidate, opponent] = players.map((network) => new SearchBot(variant, { network }));
  const limited = (margin: number): number => Math.max(-MAX_MARGIN, Math.min(MAX_MARGIN, margin));
  function marginAs(side: number, seed: number): number {
    const bots = seatsOf(variant).map((seat) => (sideOf(variant, seat) === side ? candidate : opponent));
    const lead = playGame(variant, bots, seed, counter)[side];
    return limited(variant.players === 1 ? lead - playGame(variant, [opponent], seed, counter)[0] : lead);
  }
  const sides = sidesOf(variant);
  return seeds.map((seed) => sides.reduce((sum, side) => sum + marginAs(side, seed), 0) / sides.length);
}
