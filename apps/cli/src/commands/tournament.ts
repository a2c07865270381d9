import { plural } from "@halma/core/errors";
import { refuse } from "@halma/node/failure";
import {
  checkTournament,
  playTournament,
  type Readers,
  TOURNAMENT_READERS,
  type TournamentArgs,
} from "@halma/runner/runs";
import { type Command, defineCommand } from "../command.js";
import { printResult, table } from "../output.js";
import { VARIANT_FLAG } from "../position-input.js";
import { controlFor, flagsOf, printRun, RUN_HELP } from "../runs.js";

interface Args extends TournamentArgs {
  readonly check?: boolean;
}

const READERS: Readers<Args> = { ...TOURNAMENT_READERS, check: "switch" };

async function printCheck(args: Args): Promise<void> {
  const engines = (await checkTournament(args, controlFor(args))).map(({ name, ok, reason }) => ({ name, ok, reason }));
  const rows = engines.map(({ name, ok, reason }) => [ok ? "ok" : "FAILED", name, reason ?? ""]);
  printResult(args.json, { engines }, () => table(rows, "lll"));
  const failed = engines.filter(({ ok }) => !ok).length;
  if (failed > 0) refuse(`${failed} of ${plural(engines.length, "engine")} failed the check`);
}

export const tournamentCommand: Command = defineCommand({
  name: "tournament",
  describe: "Play engines against each other and rate them",
  examples: [
    ["A short match", "halma tournament --variant 8x8 --engine search --engine greedy"],
    ["Is it better?", "halma tournament --engine module,path=new.js --engine module,path=old.js --sprt 0,10"],
    ["Do a class's bots work?", "halma tournament --variant csci561 --submissions submissions --check"],
  ],
  readers: READERS,
  options: flagsOf<Args>(READERS, {
    variant: VARIANT_FLAG.describe,
    engine:
      "Once for each engine: random, greedy, spoiler, search[,level=N], paranoid, opps, mcts, module,path=FILE, ugi,cmd=COMMAND or course,dir=DIR",
    submissions: "A folder with a course bot in each of its folders",
    skipBroken: "Check the engines first, and go on without those that fail",
    resubmit: "The name of a bot that has changed, whose games are to be played again; repeatable",
    games: "In all; by default 100, and at most 100,000 for an SPRT",
    schedule: "round-robin (the default), or gauntlet: the first engine against each other",
    sprt: "ELO0,ELO1: stop when the first engine's lead is shown to be one or the other",
    openings: "A file of positions, one a line, or of records",
    openingPlies: "Random moves that open a game; by default two a seat",
    ...RUN_HELP,
    check: "Try each engine for a few moves, report, and play nothing",
  }),
  async handler(given) {
    const args = given as Args;
    if (args.check) await printCheck(args);
    else printRun(await playTournament(args, controlFor(args)), args);
  },
});
