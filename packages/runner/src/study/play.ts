import { learntAs } from "@halma/ai/training";
import { parseVariant, type Variant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import type { LineLog } from "@halma/node/line-log";
import { flagNameOf } from "@halma/node/values";
import { formatPosition, parsePosition } from "@halma/notation";
import { percent } from "@halma/report";
import { parseLoggedGame, type StudySummary } from "@halma/tournament";
import { conditionsOf, defaultVariants, type PlayedStudy, planStudy, sweep } from "@halma/tournament/settings";
import { type Casting, missingGames, type Study } from "@halma/tournament/study";
import { digestBotFiles } from "../bots/bot-files.js";
import { machineConditionsOf } from "../bots/machine.js";
import type { Notify, RunControl } from "../control.js";
import { readNetwork } from "../engines/engine-files.js";
import { RunFolder } from "../folder/run-folder.js";
import { executeRun, type Run, type RunResult, type Wave } from "../run/execute.js";
import { loadOpenings, STUDY_READERS, type StudyArgs } from "../run/options.js";
import { BUILD } from "../version.js";
import { measureFile } from "./recorded.js";
import { StudyResults } from "./results.js";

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
  return openings === undefined ? undefined : loadOpenings(openings, variant, notify);
}

/** Each variant gets the one that was trained for it. */
function netsOf(paths: readonly string[], variants: readonly Variant[]): (variant: Variant) => string | undefined {
  const byVariant = new Map<string, string>();
  for (const path of new Set(paths)) {
    const network = readNetwork(path);
    const played = variants.filter((variant) => learntAs(network, variant));
    if (played.length === 0)
      refuse(`${path} is a network for ${network.variants.join(", ")}, and plays none of this study's variants`);
    for (const { name } of played) {
      if (byVariant.has(name)) refuse(`${byVariant.get(name)} and ${path} both play ${name}; give one of them`);
      byVariant.set(name, path);
    }
  }
  return ({ name }) => byVariant.get(name);
}

/** What is left out is as in the run that is being resumed, whatever today's defaults are. */
async function planStudyOf(args: StudyArgs, notify: Notify): Promise<PlayedStudy> {
  const { nodes, depth, movetime, clock, strengths, games, interval, first, seed } = args;
  const variants = await variantsOf(args);
  const run = await RunFolder.earlierRun(args.out);
  const earlier = run?.command === "stats" && "engines" in run.settings ? run.settings : undefined;
  const choosesEngines = (nodes ?? depth ?? movetime ?? clock ?? strengths ?? earlier?.enginesByVariant) !== undefined;
  const study = planStudy({
    variants,
    book: await bookOf(args, variants[0], notify),
    labels: args.label,
    engines: args.engine ?? (choosesEngines ? undefined : earlier?.engines),
    strengths,
    netOf: args.net && netsOf(args.net, variants),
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
  return { ...study, ...machineConditionsOf(args, study.engines, earlier) };
}

/** Without an interval to reach, there is one wave. */
function* wavesOf(study: Study, log: LineLog): Generator<Wave> {
  const receive = (lines: readonly string[]): boolean => {
    log.append(lines.filter((line) => study.add(parseLoggedGame(line))));
    return true;
  };
  for (let missing = missingGames(study.series); missing.count > 0; missing = missingGames(study.series)) {
    yield { ...missing, backlog: () => 0, receive };
  }
}

function studyRun(settings: PlayedStudy, notify: Notify): Run<StudySummary> {
  const results = new StudyResults(settings);
  const { study } = results;
  const { engines, games, interval } = settings;
  const nameOf = ({ variant, nodes }: Casting): string => (nodes ? `${variant.name} at ${nodes}` : variant.name);
  for (const { maxGames, casting } of interval === null ? study.series : []) {
    if (maxGames > games && !casting.challenger)
      notify(
        `Rounded ${plural(games, "game")} of ${nameOf(casting)} up to ${maxGames}, for whole rotations of the first move.`,
      );
  }
  return {
    file: { command: "stats", build: BUILD, settings, botFiles: digestBotFiles(engines) },
    conditions: conditionsOf(settings),
    counter: study,
    progressSource: {
      played: () => study.games,
      planned: () => study.series.reduce((sum, series) => sum + series.target(), 0),
      rows: () =>
        study.tallies.map(({ winRates }, index) => ({
          name: nameOf(study.series[index].casting),
          figure: `A ${percent(winRates[0])}`,
        })),
    },
    waves: (log) => wavesOf(study, log),
    summary: () => study.summary(),
    publish: (folder, options) => results.publish(folder, options),
  };
}

const FILE_OPTIONS = ["file", "variant", "out", "hgn", "json"];

export async function playStudy(args: StudyArgs, control: RunControl): Promise<RunResult<StudySummary>> {
  const { notify } = control;
  if (args.file === undefined) return executeRun(studyRun(await planStudyOf(args, notify), notify), args, control);
  const idle = Object.keys(STUDY_READERS).find((key) => key in args && !FILE_OPTIONS.includes(key));
  if (idle) refuse(`--file measures games that have been played, so it takes no --${flagNameOf(idle)}`);
  if (args.variant && args.variant.length > 1)
    refuse("with --file, --variant is that of records that name none; give it once");
  return measureFile(args.file, args.variant && parseVariant(args.variant[0]), args, control);
}
