import { fail, quote } from "@halma/core/errors";
import { variantWith } from "@halma/core/rules";
import { checkFitsSeats, type LoggedGame, startOf } from "../log/logged-game.js";
import { sampleWarnings } from "../results/warnings.js";
import { isPlayed, MAX_VARIANTS, type PlayedStudy, type StudySettings } from "../settings/study.js";
import { type GameMeasures, measureGame } from "./measure.js";
import { Series } from "./series.js";
import type { VariantSummary } from "./variant-summary.js";
import { VariantTally } from "./variant-tally.js";

const LONG_NAME = 32;

/** Short names for a study's variants, if any is long: each leaves out the options that all of them have. */
function shortLabels(names: readonly string[]): readonly string[] {
  if (names.length < 2 || names.every((name) => name.length <= LONG_NAME)) return names;
  const parts = names.map((name) => name.split(":"));
  const isCommon = (option: string): boolean => parts.every((others) => others.includes(option));
  return parts.map(([preset, ...options]) => {
    const own = options.filter((option) => !isCommon(option));
    return own.length === options.length ? [preset, ...own].join(":") : [`${preset}…`, ...own].join(":");
  });
}

/** A study's `summary.json`. It depends on the settings and the logged games, and on nothing else. */
export interface StudySummary {
  readonly version: 1;
  /** Each engine's full text: one for all seats, or one for each. For a file, none. */
  readonly engines: readonly string[];
  /** How the openings were varied, in words. */
  readonly openings: string;
  readonly first: PlayedStudy["first"] | "recorded";
  readonly seed: number | null;
  /** The file that the games came from, if they were not played for this study. */
  readonly file: string | null;
  readonly games: number;
  readonly variants: readonly VariantSummary[];
  readonly warnings: readonly string[];
}

/** Where a study's games came from. */
function sourceOf(settings: StudySettings): Pick<StudySummary, "engines" | "first" | "seed" | "openings" | "file"> {
  if (!isPlayed(settings))
    return { engines: [], first: "recorded", seed: null, openings: "as recorded", file: settings.file };
  const { engines, first, seed, openings } = settings;
  return { engines, first, seed, openings, file: null };
}

/** The totals of a study, derived from its logged games alone. */
export class Study {
  games = 0;
  /** None if the games were played elsewhere. */
  readonly series: readonly Series[];
  readonly tallies: VariantTally[];

  constructor(
    readonly settings: StudySettings,
    /** Hears of each game that is counted. */
    private readonly onGame: (game: LoggedGame, measures: GameMeasures) => void = () => {},
  ) {
    this.series = isPlayed(settings) ? settings.variants.map((_, index) => new Series(settings, index)) : [];
    this.tallies = this.series.map(({ variant }) => new VariantTally(variant));
  }

  /** Returns false for a game that has been counted already. Throws for one that is not of this study. */
  add(game: LoggedGame, measured?: GameMeasures): boolean {
    const index = this.series.length > 0 ? this.checkBelongs(game) : this.indexOfRecorded(game);
    const series = this.series.at(index);
    if (series?.has(game.opening)) return false;
    checkFitsSeats(game);
    const measures = measured ?? measureGame(game);
    series?.record(game.opening, measures.winners);
    this.tallies[index].add(game, measures);
    this.games++;
    this.onGame(game, measures);
    return true;
  }

  summary(): StudySummary {
    const { settings, games } = this;
    const labels =
      (isPlayed(settings) && settings.labels) || shortLabels(this.tallies.map(({ variant }) => variant.name));
    const variants = this.tallies.map((tally, index) => ({
      ...(labels[index] !== tally.variant.name && { label: labels[index] }),
      ...tally.summary(),
    }));
    const warnings = variants.flatMap((summary, index) =>
      this.warningsOf(summary, this.series.at(index)).map((warning) => `${summary.variant}: ${warning}`),
    );
    return { version: 1, ...sourceOf(settings), games, variants, warnings };
  }

  private warningsOf(
    { games, unfinished, distinctGames, seats, terminations }: VariantSummary,
    series?: Series,
  ): string[] {
    if (!series || !isPlayed(this.settings)) return [];
    const { interval } = this.settings;
    const warnings = sampleWarnings(games, unfinished, distinctGames, series.variant);
    const forfeits = terminations.crash.count + terminations.timeout.count + terminations["illegal-move"].count;
    if (forfeits > 0) warnings.push(`${forfeits} of ${games} games ended by forfeit; the log says why.`);
    if (interval !== null && games === series.maxGames && seats.some(({ low, high }) => high - low >= interval)) {
      warnings.push(`${games} games were too few for intervals narrower than ${interval}; raise --games.`);
    }
    return warnings;
  }

  private checkBelongs({ id, opening, variant, start }: LoggedGame): number {
    const index = id % this.series.length;
    const series = this.series[index];
    const planned = series.pairing(opening);
    const refuse = (reason: string): never => fail("foreign-game", `game ${id} is not of this run: ${reason}`);
    if (planned.id !== id || opening >= series.maxGames) refuse(`its opening is ${opening}`);
    if (planned.variant !== variant) refuse(`its variant is ${quote(variant)}`);
    if (planned.start !== start) refuse("it starts from another position");
    return index;
  }

  /** Games that differ only in who moved first are of one variant. */
  private indexOfRecorded(game: LoggedGame): number {
    const variant = variantWith(startOf(game).variant, { first: "A" });
    const index = this.tallies.findIndex((tally) => tally.variant.name === variant.name);
    if (index >= 0) return index;
    if (this.tallies.length === MAX_VARIANTS) fail("too-large", `a study may have at most ${MAX_VARIANTS} variants`);
    return this.tallies.push(new VariantTally(variant)) - 1;
  }
}
