import { parseVariant, type Variant } from "@halma/core";
import {
  formatEngine,
  type PlayedStudy,
  parseEngine,
  sweep,
  USUAL_CONDITIONS,
  USUAL_STUDY,
  usualVariants,
  variedFor,
  withDistinctNames,
} from "@halma/tournament/internal";
import { refuse, within } from "../failure.js";
import type { RunArgs } from "../run/run-flags.js";

/** The flags that decide which games a study plays. */
export interface StudyArgs extends RunArgs {
  readonly variant?: readonly string[];
  readonly sweep?: readonly string[];
  readonly engine?: readonly string[];
  readonly games?: number;
  readonly interval?: number;
  readonly first?: PlayedStudy["first"];
  readonly "opening-rounds"?: number;
}

/** A line for each game is kept in memory until `games.csv` is written. */
export const MOST_STUDY_GAMES = 1_000_000;
const MOST_GAMES_FOR_AN_INTERVAL = 15_000;

async function variantsOf(args: StudyArgs): Promise<Variant[]> {
  const given = args.variant?.map((text) => parseVariant(text)) ?? (args.sweep ? [parseVariant()] : usualVariants());
  return within(args.sweep ? "--sweep" : "--variant", () => sweep(given, args.sweep ?? []));
}

/** Fills in the defaults and checks that the flags agree, before anything is written. */
export async function planStudy(args: StudyArgs): Promise<PlayedStudy> {
  const { nodes, depth, movetime, clock, interval = null } = args;
  const variants = await variantsOf(args);
  const hasLimit = [nodes, depth, movetime, clock].some((limit) => limit !== undefined);
  const texts = args.engine ?? [hasLimit ? "search" : `search,nodes=${USUAL_STUDY.nodes}`];
  const specs = texts.map((text) => parseEngine(text, { nodes, depth, movetime, clock }));
  const games = args.games ?? (interval === null ? USUAL_STUDY.games : MOST_GAMES_FOR_AN_INTERVAL);
  if (games * variants.length > MOST_STUDY_GAMES)
    refuse("a study may have at most 1,000,000 games over all its variants; lower --games");
  return {
    variants: variants.map(({ name }) => name),
    engines: withDistinctNames(specs).map(formatEngine),
    games,
    interval,
    first: args.first ?? "fixed",
    ...variedFor(args["opening-rounds"] ?? USUAL_STUDY.openingRounds),
    seed: args.seed ?? USUAL_CONDITIONS.seed,
    maxRounds: args["max-rounds"] ?? null,
    timeMargin: args["time-margin"] ?? USUAL_CONDITIONS.timeMargin,
    timeout: args.timeout ?? USUAL_CONDITIONS.timeout,
  };
}
