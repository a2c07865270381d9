// What a thread of `halma selfplay` runs.
import { describeLines, LeadEstimator, SelfPlay } from "@halma/ai/training";
import { parseVariant, seatName } from "@halma/core";
import { Board, checkMove, unpackMove } from "@halma/core/movegen";
import { mixSeed } from "@halma/core/random";
import { formatMove, formatPosition } from "@halma/notation";
import { defaultMaxRounds } from "@halma/tournament/settings";

export interface SelfPlaySettings {
  readonly variant: string;
  readonly nodes: number;
  /** The percentage of moves that are drawn by chance. */
  readonly explore: number;
  readonly seed: number;
}

export interface SelfPlayTask extends SelfPlaySettings {
  readonly game: number;
}

let tools: { readonly selfPlay: SelfPlay; readonly estimator: LeadEstimator } | undefined;

/** A line for each position of one game. All tasks of a thread have the same settings. */
export default function playGame({ variant: name, nodes, explore, seed, game }: SelfPlayTask): string[] {
  const variant = parseVariant(name);
  const options = { nodes, exploration: explore / 100, maxRounds: defaultMaxRounds(variant), scoresAllSeats: true };
  tools ??= { selfPlay: new SelfPlay(variant, options), estimator: new LeadEstimator(variant) };
  const { selfPlay, estimator } = tools;
  const { steps, end } = selfPlay.play(mixSeed(seed, game));
  return steps.map(({ position, line, played }, ply) => {
    const [{ moves, score, lead, winChances }] = describeLines(position, [line], estimator);
    const board = new Board(position);
    return JSON.stringify({
      game,
      ply,
      plies: steps.length,
      variant: name,
      nodes,
      explore,
      seed,
      position: formatPosition(position),
      turn: seatName(position.turn),
      best: formatMove(moves[0]),
      played: formatMove(checkMove(board, unpackMove(board, played))),
      score,
      lead,
      winChances,
      places: end.places,
    });
  });
}
