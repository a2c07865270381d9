import { playStudy, STUDY_READERS, type StudyArgs } from "@halma/runner/runs";
import { DEFAULT_STUDY } from "@halma/tournament/settings";
import { type Command, defineCommand } from "../command.js";
import { controlFor, flagsOf, printRun, RUN_HELP } from "../runs.js";

export const statsCommand: Command = defineCommand({
  name: "stats",
  describe: "Compare variants: fairness, length, richness and phases",
  examples: [
    ["Compare the six square presets, in about a minute", "halma stats"],
    ["What does a rule do?", "halma stats --variant 8x8 --sweep equal-turns=off,on --interval 10%"],
    ["Tell a seat's worth from that of moving first", "halma stats --variant 3p --first rotate"],
    ["Does a finding hold as the engine gets stronger?", "halma stats --variant 8x8 --strengths 100,400,1600"],
    ["Measure games that were played elsewhere", "halma stats --file club.hgn"],
  ],
  readers: STUDY_READERS,
  options: flagsOf<StudyArgs>(STUDY_READERS, {
    variant: "Once for each variant; by default the six square presets, played on for places",
    label: "A short name for each variant, in their order, for tables and plots",
    sweep: "An option's values to try on each variant, as in home-limit=off,30,40, size=8..12 or move-limit=20..40/5",
    engine: `Once for all seats, or once for each; by default search,nodes=${DEFAULT_STUDY.nodes}`,
    strengths:
      "Play each variant at each of these counts of nodes, as in 100,400,1600, and match them against each other",
    net: "A network from halma train, for the variants that it plays; once for each",
    games: `For each variant; by default ${DEFAULT_STUDY.games}, or at most 15,000 with --interval`,
    interval: "Play until each seat's 95% interval is narrower than this, end to end: 0.1 or 10%",
    first: "Who moves first: fixed (the default), rotate or lot",
    position: "Start every game from this position",
    openings: "Start the games from a file of positions, one a line, or of records",
    openingRounds: `Rounds drawn among near-best moves; by default ${DEFAULT_STUDY.openingRounds}, or none after --openings`,
    file: "Measure these records, or a games.jsonl, instead of playing; - is standard input",
    ...RUN_HELP,
  }),
  async handler(given) {
    const args = given as StudyArgs;
    printRun(await playStudy(args, controlFor(args)), args);
  },
});
