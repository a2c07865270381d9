import { parseVariant, type Variant } from "@halma/core";
import { defaultVariants, type PlayedStudy, planStudy, sweep } from "@halma/tournament/settings";
import { within } from "../failure.js";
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

async function variantsOf(args: StudyArgs): Promise<Variant[]> {
  const given = args.variant?.map((text) => parseVariant(text)) ?? (args.sweep ? [parseVariant()] : defaultVariants());
  return within(args.sweep ? "--sweep" : "--variant", () => sweep(given, args.sweep ?? []));
}

export async function planStudyFromFlags(args: StudyArgs): Promise<PlayedStudy> {
  const { nodes, depth, movetime, clock, games, interval, first, seed, timeout } = args;
  return planStudy({
    variants: await variantsOf(args),
    engines: args.engine,
    limits: { nodes, depth, movetime, clock },
    games,
    interval,
    first,
    openingRounds: args["opening-rounds"],
    seed,
    maxRounds: args["max-rounds"],
    timeMargin: args["time-margin"],
    timeout,
  });
}
