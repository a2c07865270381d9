import { parseVariant, type Variant } from "@halma/core";
import { attributeTo, refuse } from "@halma/node/failure";
import { formatPosition, parsePosition } from "@halma/notation";
import { defaultVariants, type PlayedStudy, planStudy, sweep } from "@halma/tournament/settings";
import type { Notify } from "../control.js";
import { RunFolder } from "../folder/run-folder.js";
import { loadBook } from "../run/openings.js";
import type { StudyArgs } from "../run/options.js";

async function variantsOf(args: StudyArgs): Promise<Variant[]> {
  const needsOne = args.sweep ?? args.position ?? args.openings;
  const given =
    args.variant?.map((text) => parseVariant(text)) ?? (needsOne !== undefined ? [parseVariant()] : defaultVariants());
  return attributeTo(args.sweep ? "--sweep" : "--variant", () => sweep(given, args.sweep ?? []));
}

async function bookOf(
  { position, openings }: StudyArgs,
  variant: Variant,
  notify: Notify,
): Promise<PlayedStudy["book"]> {
  if (position !== undefined && openings !== undefined) refuse("give --position or --openings, not both");
  if (position !== undefined) {
    return [
      { start: formatPosition(await attributeTo("--position", () => parsePosition(position, variant))), moves: [] },
    ];
  }
  return openings === undefined ? undefined : loadBook(openings, variant, notify);
}

/** What is left out is as in the run that is being resumed, whatever today's defaults are. */
export async function planStudyOf(args: StudyArgs, notify: Notify): Promise<PlayedStudy> {
  const { nodes, depth, movetime, clock, games, interval, first, seed } = args;
  const variants = await variantsOf(args);
  const run = await RunFolder.earlierRun(args.out);
  const earlier = run?.command === "stats" && "engines" in run.settings ? run.settings : undefined;
  const hasLimit = (nodes ?? depth ?? movetime ?? clock) !== undefined;
  return planStudy({
    variants,
    book: await bookOf(args, variants[0], notify),
    labels: args.label,
    engines: args.engine ?? (hasLimit ? undefined : earlier?.engines),
    limits: { nodes, depth, movetime, clock },
    games,
    interval,
    first,
    openingRounds: args.openingRounds ?? earlier?.openingRounds,
    seed,
    maxRounds: args.maxRounds,
    timeMargin: args.timeMargin ?? earlier?.timeMargin,
    timeout: args.timeout ?? earlier?.timeout,
  });
}
