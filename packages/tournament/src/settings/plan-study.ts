import { NEAR_BEST } from "@halma/ai/bots";
import type { Variant } from "@halma/core";
import { fail } from "@halma/core/errors";
import { type EngineLimits, resolveEngines } from "./engine-spec.js";
import { DEFAULT_STUDY, type PlayedStudy } from "./study.js";
import { DEFAULT_CONDITIONS } from "./tournament.js";

/** What a study may be asked for. Whatever is left out takes its default. */
export interface StudyOptions extends Partial<Omit<PlayedStudy, "variants" | "openings">> {
  readonly variants: readonly Variant[];
  /** For engines that name no limit. */
  readonly limits?: EngineLimits;
}

/** A line for each game is kept in memory until `games.csv` is written. */
export const MAX_STUDY_GAMES = 1_000_000;
const MAX_INTERVAL_GAMES = 15_000;

function describeOpenings(openingRounds: number): string {
  if (openingRounds === 0) return "not varied";
  const { moves, depth, loss } = NEAR_BEST;
  const rounds = openingRounds === 1 ? "1 round" : `${openingRounds} rounds`;
  return `${rounds} drawn among the ${moves} best moves at depth ${depth}, none over ${loss} of a move worse than the best`;
}

/** The settings of a study, for the command and the Lab alike. */
export function planStudy(options: StudyOptions): PlayedStudy {
  const { variants, limits = {}, interval = null, openingRounds = DEFAULT_STUDY.openingRounds } = options;
  const hasLimit = Object.values(limits).some((limit) => limit !== undefined);
  const defaultEngine = hasLimit ? "search" : `search,nodes=${DEFAULT_STUDY.nodes}`;
  const engines = resolveEngines(options.engines ?? [defaultEngine], limits);
  const games = options.games ?? (interval === null ? DEFAULT_STUDY.games : MAX_INTERVAL_GAMES);
  if (games * variants.length > MAX_STUDY_GAMES) {
    fail("too-large", "a study may have at most 1,000,000 games over all its variants; lower --games");
  }
  return {
    variants: variants.map(({ name }) => name),
    engines,
    games,
    interval,
    first: options.first ?? "fixed",
    openingRounds,
    openings: describeOpenings(openingRounds),
    seed: options.seed ?? DEFAULT_CONDITIONS.seed,
    maxRounds: options.maxRounds ?? DEFAULT_CONDITIONS.maxRounds,
    timeMargin: options.timeMargin ?? DEFAULT_CONDITIONS.timeMargin,
    timeout: options.timeout ?? DEFAULT_CONDITIONS.timeout,
  };
}
