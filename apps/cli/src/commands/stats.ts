import { parseVariant } from "@halma/core";
import { quote } from "@halma/core/errors";
import type { StudySummary } from "@halma/tournament";
import { DEFAULT_STUDY, FIRST_PLAYERS, MAX_STUDY_GAMES } from "@halma/tournament/settings";
import { type Command, defineCommand, type Options } from "../command.js";
import { withConfig } from "../config-file.js";
import { refuse } from "../failure.js";
import { choiceFlag, flag, listFlag, textFlag, wholeFlag } from "../flags.js";
import { catchInterrupt } from "../interrupt.js";
import { executeRun, type RunControl } from "../run/execute.js";
import { CONFIG_FLAG, RUN_FLAGS } from "../run/run-flags.js";
import { planStudyFromFlags, type StudyArgs } from "../stats/plan.js";
import { studyRun } from "../stats/play.js";
import { measureFile } from "../stats/recorded.js";

function parseWidth(text: string): number {
  const [, digits, percent] = /^\s*(\d*[.,]?\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const width = Number(digits?.replace(",", ".")) / (percent ? 100 : 1);
  return width > 0 && width < 1 ? width : refuse(`--interval takes a width such as 0.1 or 10%, not ${quote(text)}`);
}

export const STUDY_FLAGS: Options = {
  variant: listFlag("Once for each variant; by default the six square presets, played on for places"),
  label: listFlag("A short name for each variant, in their order, for tables and plots"),
  sweep: listFlag(
    "An option's values to try on each variant, as in home-limit=off,30,40, size=8..12 or move-limit=20..40/5",
  ),
  engine: listFlag(`Once for all seats, or once for each; by default search,nodes=${DEFAULT_STUDY.nodes}`),
  games: wholeFlag(
    "games",
    `For each variant; by default ${DEFAULT_STUDY.games}, or at most 15,000 with --interval`,
    1,
    MAX_STUDY_GAMES,
  ),
  interval: flag(
    "interval",
    "Play until each seat's 95% interval is narrower than this, end to end: 0.1 or 10%",
    parseWidth,
  ),
  first: choiceFlag("first", "Who moves first: fixed (the default), rotate or lot", FIRST_PLAYERS),
  position: textFlag("position", "Start every game from this position"),
  openings: textFlag("openings", "Start the games from a file of positions, one a line, or of records"),
  "opening-rounds": wholeFlag(
    "opening-rounds",
    `Rounds drawn among near-best moves; by default ${DEFAULT_STUDY.openingRounds}, or none after --openings`,
    0,
    100,
  ),
  file: textFlag("file", "Measure these records, or a games.jsonl, instead of playing; - is standard input"),
  ...RUN_FLAGS,
};

const FILE_FLAGS = ["file", "variant", "out", "hgn", "json"];

export async function playStudy(
  args: StudyArgs & { readonly file?: string },
  control: RunControl,
): Promise<StudySummary> {
  if (args.file === undefined) return executeRun(studyRun(await planStudyFromFlags(args)), args, control);
  const idle = Object.keys(STUDY_FLAGS).find((name) => name in args && !FILE_FLAGS.includes(name));
  if (idle) refuse(`--file measures games that have been played, so it takes no --${idle}`);
  if (args.variant && args.variant.length > 1)
    refuse("with --file, --variant is that of records that name none; give it once");
  return measureFile(args.file, args.variant && parseVariant(args.variant[0]), args, control);
}

export const statsCommand: Command = defineCommand({
  name: "stats",
  describe: "Compare variants: fairness, length, richness and phases",
  examples: [
    ["Compare the six square presets, in about a minute", "halma stats"],
    ["What does a rule do?", "halma stats --variant 8x8 --sweep equal-turns=off,on --interval 10%"],
    ["Tell a seat's worth from that of moving first", "halma stats --variant 3p --first rotate"],
    ["Measure games that were played elsewhere", "halma stats --file club.hgn"],
  ],
  options: { ...STUDY_FLAGS, config: CONFIG_FLAG },
  async handler(given) {
    const args: StudyArgs & { readonly config?: string } = await withConfig(given, STUDY_FLAGS);
    await playStudy(args, { getSignal: catchInterrupt });
  },
});
