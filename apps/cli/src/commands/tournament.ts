import { parseSprt } from "@halma/tournament/stats";
import { type Command, defineCommand } from "../command.js";
import { withConfig } from "../config-file.js";
import { choiceFlag, flag, listFlag, textFlag, wholeFlag } from "../flags.js";
import { VARIANT_FLAG } from "../position-input.js";
import { executeRun } from "../run/execute.js";
import { CONFIG_FLAG, RUN_FLAGS } from "../run/run-flags.js";
import { planTournament } from "../tournament/plan.js";
import { tournamentRun } from "../tournament/play.js";

const SCHEDULES = ["round-robin", "gauntlet"] as const;
const MAX_GAMES = 100_000_000;

const FLAGS = {
  variant: VARIANT_FLAG,
  engine: listFlag(
    "Once for each engine: random, greedy, spoiler, search[,level=N], module,path=FILE or ugi,cmd=COMMAND",
  ),
  games: wholeFlag("games", "In all; by default 100, and at most 100,000 for an SPRT", 1, MAX_GAMES),
  schedule: choiceFlag(
    "schedule",
    "round-robin (the default), or gauntlet: the first engine against each other",
    SCHEDULES,
  ),
  sprt: flag("sprt", "ELO0,ELO1: stop when the first engine's lead is shown to be one or the other", parseSprt),
  openings: textFlag("openings", "A file of positions, one a line, or of records"),
  "opening-plies": wholeFlag("opening-plies", "Random moves that open a game; by default two a seat", 0, 1000),
  ...RUN_FLAGS,
};

export const tournamentCommand: Command = defineCommand({
  name: "tournament",
  describe: "Play engines against each other and rate them",
  examples: [
    ["A short match", "halma tournament --variant 8x8 --engine search --engine greedy"],
    ["Is it better?", "halma tournament --engine module,path=new.js --engine module,path=old.js --sprt 0,10"],
  ],
  options: { ...FLAGS, config: CONFIG_FLAG },
  async handler(given) {
    const args = await withConfig(given, FLAGS);
    const { settings, book } = await planTournament(args);
    await executeRun(tournamentRun(settings, book), args);
  },
});
