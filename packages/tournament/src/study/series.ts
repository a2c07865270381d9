import { parseVariant, seatName, startPosition, type Variant } from "@halma/core";
import { createError } from "@halma/core/errors";
import { mixSeed, Random } from "@halma/core/random";
import { seatsOf, sideCount, sideOf, variantWith } from "@halma/core/rules";
import { formatPosition, parsePosition } from "@halma/notation";
import type { Pairing } from "../play/referee.js";
import { DEFAULT_STUDY, MAX_STUDY_GAMES, type PlayedStudy } from "../settings/study.js";
import { wilsonInterval } from "../stats/estimates.js";

/** Divisible by any number of players, so that every look falls after whole rotations. */
const ROTATION = 12;
const MIN_GAMES = 2 * ROTATION;
const MAX_GROWTH = 4;

export interface MatchResults {
  readonly games: number;
  readonly wins: number;
  /** Draws and unfinished games. */
  readonly undecided: number;
}

/** Who plays a series, by their places in the study's `engines`. */
export interface Casting {
  readonly variant: Variant;
  /** One for all seats, or one for each. */
  readonly engines: readonly number[];
  /** In a study of strengths, theirs. */
  readonly nodes?: number;
  /** In a match between two strengths: the stronger engine, which plays each side in turn. */
  readonly challenger?: { readonly engine: number; readonly nodes: number };
}

/** Each variant at each strength, and then the matches. */
export function castingsOf({ variants, engines, enginesByVariant, strengths }: PlayedStudy): Casting[] {
  const all = variants.map((name, index) => ({
    variant: parseVariant(name),
    engines: enginesByVariant?.[index] ?? [...engines.keys()],
  }));
  if (!strengths) return all;
  const plain = all.flatMap(({ variant, engines: own }) =>
    strengths.map((nodes, index) => ({ variant, engines: [own[index]], nodes })),
  );
  const matches = plain.flatMap((weaker, index) => {
    const stronger = plain[index + 1];
    if (stronger?.variant !== weaker.variant || sideCount(weaker.variant) === 1) return [];
    return { ...weaker, challenger: { engine: stronger.engines[0], nodes: stronger.nodes } };
  });
  return [...plain, ...matches];
}

/** The games of one casting. Their ids alternate with those of the other series, and `opening` counts them from 0. */
export class Series {
  readonly variant: Variant;
  /** The most games that it may have. */
  readonly maxGames: number;
  /** By first seat. */
  private readonly starts: readonly Pick<Pairing, "variant" | "start">[];
  /** How many games it takes until the first move has gone round. */
  private readonly rotation: number;
  /** By game: a bit for each seat that won it. */
  private readonly winners: number[] = [];

  constructor(
    private readonly settings: PlayedStudy,
    readonly casting: Casting,
    private readonly index: number,
    private readonly seriesCount: number,
  ) {
    const { variant, engines, challenger } = casting;
    const { players } = variant;
    if (![1, players, sideCount(variant)].includes(engines.length)) {
      const wanted = `one for all seats, or ${players}, one for each`;
      throw createError("bad-schedule", `${engines.length} engines cannot play ${variant.name}: give ${wanted}`);
    }
    this.variant = variant;
    this.rotation = settings.first === "rotate" ? players : 1;
    const cycle = this.rotation * (challenger ? sideCount(variant) : 1);
    this.maxGames = Math.ceil(settings.games / cycle) * cycle;
    this.starts = seatsOf(variant)
      .map((seat) => variantWith(variant, { first: seatName(seat) }))
      .map((played) => ({ variant: played.name, start: formatPosition(startPosition(played)) }));
  }

  private challengerSideIn(opening: number): number {
    return Math.floor(opening / this.rotation) % sideCount(this.variant);
  }

  private enginesIn(opening: number): number[] {
    const { variant, engines, challenger } = this.casting;
    return seatsOf(variant).map((seat) =>
      challenger && sideOf(variant, seat) === this.challengerSideIn(opening)
        ? challenger.engine
        : engines[seat % engines.length],
    );
  }

  /** Of a match. */
  get challengerResults(): MatchResults {
    const played = this.winners.flatMap((bits, opening) => ({ bits, side: this.challengerSideIn(opening) }));
    return {
      games: played.length,
      wins: played.filter(({ bits, side }) => bits & (1 << side)).length,
      undecided: played.filter(({ bits }) => bits === 0).length,
    };
  }

  pairing(opening: number): Pairing {
    const { first, seed, openingRounds, book, strengths } = this.settings;
    const { players } = this.variant;
    const seat = {
      fixed: () => this.variant.first,
      rotate: () => (this.variant.first + opening) % players,
      lot: () => new Random(mixSeed(seed, opening)).below(players),
    }[first]();
    const id = opening * this.seriesCount + this.index;
    const engines = this.enginesIn(opening);
    const { nodes = 0, challenger } = this.casting;
    const stream = strengths ? strengths.indexOf(nodes) + (challenger ? strengths.length : 0) : 0;
    const seeding = { variedRounds: openingRounds, ...(stream > 0 && { seedOffset: stream * MAX_STUDY_GAMES }) };
    const pairing = { id, opening, ...this.starts[seat], moves: [], engines, ...seeding };
    if (!book) return pairing;
    // Under rotation every seat gets to move first in each opening.
    const index = Math.floor(opening / this.rotation);
    const { start, moves } = book[index % book.length];
    const isRepeat = book.length > 1 && (index >= book.length || strengths !== undefined);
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
