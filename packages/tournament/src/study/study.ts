import { networkFor } from "@halma/ai/training";
import { fail, quote } from "@halma/core/errors";
import { variantWith } from "@halma/core/rules";
import { checkFitsSeats, type LoggedGame, startOf } from "../log/logged-game.js";
import { sampleWarnings } from "../results/warnings.js";
import { parseEngine, takes } from "../settings/engine-spec.js";
import { isPlayed, MAX_VARIANTS, type PlayedStudy, type StudySettings } from "../settings/study.js";
import { type GameMeasures, measureGame } from "./measure.js";
import { castingsOf, Series } from "./series.js";
import { type StrengthFinding, strengthFindingsOf } from "./strengths.js";
import type { VariantSummary } from "./variant-summary.js";
import { VariantTally } from "./variant-tally.js";

const LONG_NAME = 32;

/** Short names for a study's variants, if any is long: each leaves out the options that all of them have. */
function shortLabels(names: readonly string[]): readonly string[] {
  if (names.length < 2 || names.every((name) => name.length <= LONG_NAME)) return names;
  const parts = names.map((name) => name.split(":"));
  const isCommon = (option: string): boolean => parts.every((others) => others.includes(option));
  return parts.map(([preset, ...options]) => {
    // A preset's name would tell the wrong size.
    const own = options.filter((option) => !isCommon(option) || option.startsWith("size="));
    return own.length === options.length ? [preset, ...own].join(":") : [`${preset}…`, ...own].join(":");
  });
}

/** A study's `summary.json`. It depends on the settings and the logged games, and on nothing else. */
export interface StudySummary {
  readonly version: 1;
  /** Each engine's full text: one for all seats, or one for each. For a file, none. */
  readonly engines: readonly string[];
  /** Whether the seats of a game had different engines, matches between strengths aside. */
  readonly hasMixedSeats: boolean;
  /** How the openings were varied, in words. */
  readonly openings: string;
  readonly first: PlayedStudy["first"] | "recorded";
  readonly seed: number | null;
  /** The file that the games came from, if they were not played for this study. */
  readonly file: string | null;
  readonly games: number;
  readonly variants: readonly VariantSummary[];
  /** In a study of strengths. */
  readonly strengths?: readonly StrengthFinding[];
  /** The variants in which the engine searched by the hand-made evaluation. */
  readonly withoutNetwork: readonly string[];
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
  /** A match between strengths has none. */
  readonly tallies: VariantTally[];

  constructor(
    readonly settings: StudySettings,
    /** Hears of each game that is counted. */
    private readonly onGame: (game: LoggedGame, measures: GameMeasures) => void = () => {},
  ) {
    this.series = isPlayed(settings)
      ? castingsOf(settings).map((casting, index, all) => new Series(settings, casting, index, all.length))
      : [];
    this.tallies = this.series.flatMap(({ variant, casting }) => (casting.challenger ? [] : new VariantTally(variant)));
  }

  /** Returns false for a game that has been counted already. Throws for one that is not of this study. */
  add(game: LoggedGame, measured?: GameMeasures): boolean {
    const index = this.series.length > 0 ? this.checkBelongs(game) : this.indexOfRecorded(game);
    const series = this.series.at(index);
    if (series?.has(game.opening)) return false;
    checkFitsSeats(game);
    const measures = measured ?? measureGame(game);
    series?.record(game.opening, measures.winners);
    this.tallies.at(index)?.add(game, measures);
    this.games++;
    this.onGame(game, measures);
    return true;
  }

  summary(): StudySummary {
    const { settings, games } = this;
    const names = [...new Set(this.tallies.map(({ variant }) => variant.name))];
    const labelList = (isPlayed(settings) && settings.labels) || shortLabels(names);
    const labels = new Map(names.map((name, index) => [name, labelList[index]]));
    const variants = this.tallies.map((tally, index) => {
      const label = labels.get(tally.variant.name);
      const nodes = this.series.at(index)?.casting.nodes;
      return { ...(label !== tally.variant.name && { label }), ...(nodes && { nodes }), ...tally.summary() };
    });
    const warnings = variants.flatMap((summary, index) => {
      const subject = summary.nodes ? `${summary.variant} at ${summary.nodes} nodes` : summary.variant;
      return this.warningsOf(summary, this.series.at(index)).map((warning) => `${subject}: ${warning}`);
    });
    const hasStrengths = isPlayed(settings) && settings.strengths;
    return {
      version: 1,
      ...sourceOf(settings),
      hasMixedSeats: this.series.some(({ casting }) => casting.engines.length > 1),
      games,
      variants,
      ...(hasStrengths && { strengths: strengthFindingsOf(variants, this.series, labels) }),
      withoutNetwork: names.filter((name) => this.lacksNetwork(name)),
      warnings,
    };
  }

  private lacksNetwork(name: string): boolean {
    const { settings } = this;
    const casting = this.series.find(({ variant }) => variant.name === name)?.casting;
    if (!casting || !isPlayed(settings) || networkFor(casting.variant)) return false;
    const engines = casting.engines.map((index) => parseEngine(settings.engines[index]));
    return engines.some(({ kind, net }) => takes(kind, "net") && net === undefined);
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
