import { parseVariant, seatName, startPosition, type Variant } from "@halma/core";
import { createError } from "@halma/core/errors";
import { mixSeed, Random } from "@halma/core/random";
import { seatsOf, sideCount, variantWith } from "@halma/core/rules";
import { formatPosition, parsePosition } from "@halma/notation";
import type { Pairing } from "../play/referee.js";
import { DEFAULT_STUDY, type PlayedStudy } from "../settings/study.js";
import { wilsonInterval } from "../stats/estimates.js";

/** Divisible by any number of players, so that every look falls after whole rotations. */
const ROTATION = 12;
const MIN_GAMES = 2 * ROTATION;
const MAX_GROWTH = 4;

/** One variant's games. Their ids alternate with the other variants', and `opening` counts them from 0. */
export class Series {
  readonly variant: Variant;
  /** The most games that it may have. */
  readonly maxGames: number;
  /** By first seat. */
  private readonly starts: readonly Pick<Pairing, "variant" | "start">[];
  private readonly engines: readonly number[];
  /** By game: a bit for each seat that won it. */
  private readonly winners: number[] = [];

  constructor(
    private readonly settings: PlayedStudy,
    private readonly index: number,
  ) {
    const variant = parseVariant(settings.variants[index]);
    const { players } = variant;
    const count = settings.engines.length;
    if (![1, players, sideCount(variant)].includes(count)) {
      const wanted = `one for all seats, or ${players}, one for each`;
      throw createError("bad-schedule", `${count} engines cannot play ${variant.name}: give ${wanted}`);
    }
    this.variant = variant;
    this.maxGames = settings.first === "rotate" ? Math.ceil(settings.games / players) * players : settings.games;
    this.engines = seatsOf(variant).map((seat) => seat % count);
    this.starts = seatsOf(variant)
      .map((seat) => variantWith(variant, { first: seatName(seat) }))
      .map((played) => ({ variant: played.name, start: formatPosition(startPosition(played)) }));
  }

  pairing(opening: number): Pairing {
    const { first, seed, variants, openingRounds, book } = this.settings;
    const { players } = this.variant;
    const seat = {
      fixed: () => this.variant.first,
      rotate: () => (this.variant.first + opening) % players,
      lot: () => new Random(mixSeed(seed, opening)).below(players),
    }[first]();
    const id = opening * variants.length + this.index;
    const { engines } = this;
    const pairing = { id, opening, ...this.starts[seat], moves: [], engines, variedRounds: openingRounds };
    if (!book) return pairing;
    // Under rotation every seat gets to move first in each opening.
    const index = first === "rotate" ? Math.floor(opening / players) : opening;
    const { start, moves } = book[index % book.length];
    const isRepeat = book.length > 1 && index >= book.length;
    const varied = openingRounds || (isRepeat ? DEFAULT_STUDY.openingRounds : 0);
    return {
      ...pairing,
      start: first === "fixed" ? start : formatPosition({ ...parsePosition(start, this.variant), turn: seat }),
      moves,
      variedRounds: varied && varied + Math.ceil(moves.length / players),
    };
  }

  has(opening: number): boolean {
    return this.winners[opening] !== undefined;
  }

  record(opening: number, winners: readonly number[]): void {
    this.winners[opening] = winners.reduce((bits, seat) => bits | (1 << seat), 0);
  }

  /**
   * How many games are wanted, as far as is known. An interval is looked at only when all the games up to a count are
   * in, and the next count follows from those alone, so the end does not depend on threads or interruptions.
   */
  target(): number {
    const { interval } = this.settings;
    if (interval === null) return this.maxGames;
    for (let games = MIN_GAMES; games < this.maxGames; ) {
      const counted = this.winners.slice(0, games).filter((bits) => bits !== undefined);
      if (counted.length < games) return games;
      const widths = seatsOf(this.variant)
        .map((seat) => wilsonInterval(counted.filter((bits) => bits & (1 << seat)).length, games))
        .map(({ low, high }) => high - low);
      const excess = Math.max(...widths) / interval;
      if (excess < 1) return games;
      games = ROTATION * (1 + Math.floor((games * Math.min(MAX_GROWTH, excess ** 2)) / ROTATION));
    }
    return this.maxGames;
  }
}

/** The games that are wanted and not yet played. The variants take turns, a rotation at a time. */
export function missingGames(all: readonly Series[]): { readonly count: number; readonly pairings: Iterator<Pairing> } {
  const missing = all.map((series) =>
    Array.from({ length: series.target() }, (_, opening) => opening).filter((opening) => !series.has(opening)),
  );
  function* deal(): Generator<Pairing> {
    for (let from = 0; missing.some((openings) => from < openings.length); from += ROTATION) {
      for (const [index, series] of all.entries()) {
        yield* missing[index].slice(from, from + ROTATION).map((opening) => series.pairing(opening));
      }
    }
  }
  return { count: missing.reduce((sum, openings) => sum + openings.length, 0), pairings: deal() };
}
