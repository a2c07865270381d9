import { plural } from "@halma/core/errors";
import { refuse } from "@halma/node/failure";
import {
  checkTournament,
  playTournament,
  type Readers,
  TOURNAMENT_READERS,
  type TournamentArgs,
} from "@halma/runner/runs";
import { DEFAULT_RIVALS, MAX_ROUND_ROBIN } from "@halma/tournament/play";
import { type Command, defineCommand } from "../command.js";
import { printResult, table } from "../output.js";
import { VARIANT_FLAG } from "../position-input.js";
import { controlFor, flagsOf, printRun, RUN_HELP } from "../runs.js";

interface Args extends TournamentArgs {
  readonly check?: boolean;
  readonly cases?: string;
}

const READERS: Readers<Args> = { ...TOURNAMENT_READERS, check: "switch", cases: (_, folder) => folder };

async function printCheck(args: Args): Promise<void> {
  const checked = await checkTournament(args, controlFor(args), args.cases);
  const engines = checked.map(({ name, ok, reason, cases }) => ({ name, ok, reason, cases }));
  const rowOf = (name: string, ok: boolean, reason: string | null): string[] => [
    ok ? "ok" : "FAILED",
    name,
    reason ?? "",
  ];
  const rows = engines.flatMap(({ name, ok, reason, cases = [] }) => [
    rowOf(name, ok, reason),
    ...cases.map((some) => rowOf(`  ${some.file}`, some.ok, some.reason)),
  ]);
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
    withdraw: "The name of an engine to take out of the run, with its games; repeatable",
    games: "In all; by default 100, and at most 100,000 for an SPRT",
    schedule: `round-robin; gauntlet: the first engine against each other; or sampled, the default above ${MAX_ROUND_ROBIN} engines`,
    rivals: `How many others each engine meets in sampled pairings; by default ${DEFAULT_RIVALS}`,
    sprt: "ELO0,ELO1: stop when the first engine's lead is shown to be one or the other",
    openings: "A file of positions, one a line, or of records",
    openingPlies: "Random moves that open a game; by default two a seat",
    ...RUN_HELP,
    check: "Try each bot in a quick game on each side, report, and keep nothing",
    cases: "With --check: a folder of input*.txt files to give each course bot",
  }),
  async handler(given) {
    const args = given as Args;
    if (args.cases !== undefined && !args.check) refuse("--cases is for --check");
    if (args.check) await printCheck(args);
    else printRun(await playTournament(args, controlFor(args)), args);
  },
});
