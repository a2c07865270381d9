import { Board, playOn } from "@halma/core/movegen";
import { rankByDistance, sideCount, sideOf, sidesOf } from "@halma/core/rules";
import { readLoneMove } from "@halma/notation/reading";
import { type LoggedGame, startOf } from "../log/logged-game.js";
import type { Schedule, Seating } from "../play/schedule.js";
import type { Cluster, RankedGame } from "../stats/ratings.js";

/** By side, for ratings: lower is better, and equal is a tie. In an unfinished game, sides that had left play keep their places. */
export function ranksOf(game: LoggedGame): number[] {
  const positions = [startOf(game)];
  const { variant } = positions[0];
  const sides = sideCount(variant);
  if (game.places) return game.places.slice(0, sides).map((place) => place - 1);

  const board = new Board(positions[0]);
  for (const text of game.moves) {
    playOn(board, readLoneMove(text).move);
    positions.push(board.toPosition());
  }
  const inPlay = rankByDistance(positions).map(({ seat }) => sideOf(variant, seat));
  const standing = sidesOf(variant).map((side) => {
    if (inPlay.includes(side)) return inPlay.indexOf(side);
    const order = board.done.findIndex((exit) => exit.seat === side);
    return board.done[order].cause === "finished" ? order - sides : 2 * sides - order;
  });
  return standing.map((own) => standing.filter((other) => other < own).length);
}

/** Every game's ranks, in a byte for each side. Whatever is read from it is the same in whichever order games came. */
export class RankTable {
  /** One more than the highest slot. */
  private length = 0;
  /** At `slot * sides + side`: the rank plus 1, or 0 for a game that has not been played. */
  private ranks = new Uint8Array(1024);
  /** Games that were seated alike and ended alike share one result. */
  private readonly shared = new Map<Seating, RankedGame[]>();

  constructor(private readonly schedule: Schedule) {}

  get cycles(): number {
    return Math.ceil(this.length / this.schedule.gamesPerCycle);
  }

  has(slot: number): boolean {
    return slot < this.length && this.ranks[slot * this.schedule.sides] !== 0;
  }

  set(slot: number, ranks: readonly number[]): void {
    const start = slot * this.schedule.sides;
    if (start + ranks.length > this.ranks.length) {
      const old = this.ranks;
      this.ranks = new Uint8Array(2 * start);
      this.ranks.set(old);
    }
    for (const [side, rank] of ranks.entries()) this.ranks[start + side] = rank + 1;
    this.length = Math.max(this.length, slot + 1);
  }

  /** The games of a cycle that have been played, by opening. */
  resultsOf(cycle: number): RankedGame[][] {
    const { gamesPerCycle, openingsPerCycle } = this.schedule;
    const results = Array.from({ length: openingsPerCycle }, (): RankedGame[] => []);
    for (let slot = cycle * gamesPerCycle; slot < (cycle + 1) * gamesPerCycle; slot++) {
      if (this.has(slot)) results[this.schedule.openingOf(slot) % openingsPerCycle].push(this.resultOf(slot));
    }
    return results;
  }

  *clusters(): Generator<Cluster> {
    for (let cycle = 0; cycle < this.cycles; cycle++) {
      for (const results of this.resultsOf(cycle)) if (results.length > 0) yield { results, count: 1 };
    }
  }

  private resultOf(slot: number): RankedGame {
    const engines = this.schedule.seatingOf(slot);
    const { sides } = this.schedule;
    const ranks = engines.map((_, side) => this.ranks[slot * sides + side] - 1);
    const code = ranks.reduce((digits, rank) => digits * sides + rank, 0);
    const known = this.shared.get(engines) ?? [];
    this.shared.set(engines, known);
    known[code] ??= { engines, ranks };
    return known[code];
  }
}
