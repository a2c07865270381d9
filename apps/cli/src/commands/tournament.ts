import { mkdirSync, realpathSync } from "node:fs";
import { hostname } from "node:os";
import { quote, suggest } from "@halma/core/internal";
import { parseClock, parseSprt, Tally } from "@halma/tournament/internal";
import { readConfig } from "../config-file.js";
import { refuse, within } from "../failure.js";
import { type Command, defineCommand, flag, JSON_FLAG, listFlag, textFlag, wholeFlag } from "../flags.js";
import { lockFolder } from "../folder/lock.js";
import { LogWriter, tallyLog } from "../folder/log-file.js";
import { checkResumable, digestBotFiles, digestOf } from "../folder/resume.js";
import { RUN_FILES, type RunFile, RunFolder } from "../folder/run-folder.js";
import { catchInterrupt } from "../interrupt.js";
import { count, tell } from "../output.js";
import { VARIANT_FLAG } from "../position-input.js";
import type { Venue } from "../run/batch.js";
import { publish } from "../run/outputs.js";
import { planTournament } from "../run/plan.js";
import { ALL_CORES, CONCURRENCY_FLAG, HGN_FLAG, QUEUE_FLAG, SHOW_OUTPUT_FLAG } from "../run/run-flags.js";
import { playTournament } from "../run/tournament.js";
import { BUILD } from "../version.js";

const SCHEDULES = ["round-robin", "gauntlet"] as const;
const MOST_GAMES = 100_000_000;

const FLAGS = {
  variant: VARIANT_FLAG,
  engine: listFlag(
    "Once for each engine: random, greedy, spoiler, search[,level=N], module,path=FILE or ugi,cmd=COMMAND",
  ),
  games: wholeFlag("games", "In all; by default 100, and at most 100,000 for an SPRT", 1, MOST_GAMES),
  schedule: flag(
    "schedule",
    "round-robin (the default), or gauntlet: the first engine against each other",
    (text) =>
      SCHEDULES.find((name) => name === text) ??
      refuse(`there is no schedule ${quote(text)}; ${suggest(text, SCHEDULES)}`),
  ),
  sprt: flag("sprt", "ELO0,ELO1: stop when the first engine's lead is shown to be one or the other", parseSprt),
  nodes: wholeFlag("nodes", "Nodes a move, for engines without a limit; by default 2,000"),
  depth: wholeFlag("depth", "Depth, for engines without a limit"),
  movetime: wholeFlag("movetime", "Milliseconds a move, for engines without a limit"),
  clock: flag("clock", "SECONDS+INCREMENT, for engines without a limit", parseClock),
  "time-margin": wholeFlag("time-margin", "Milliseconds that a bot may be late; by default 500", 0),
  timeout: wholeFlag("timeout", "Milliseconds to start, or to move without a time limit; by default 10,000"),
  openings: textFlag("openings", "A file of positions, one a line, or of records"),
  "opening-plies": wholeFlag("opening-plies", "Random moves that open a game; by default two a seat", 0, 1000),
  "max-rounds": wholeFlag("max-rounds", "Rounds before a game is unfinished; by default 15 times the size", 1, 25_000),
  seed: wholeFlag("seed", "Decides the openings and every choice by chance; by default 1", 0),
  out: textFlag("out", "The run's folder, to resume or extend; by default a new one in halma-runs"),
  concurrency: CONCURRENCY_FLAG,
  queue: QUEUE_FLAG,
  hgn: HGN_FLAG,
  "show-output": SHOW_OUTPUT_FLAG,
  json: JSON_FLAG,
};

export const tournamentCommand: Command = defineCommand({
  command: "tournament",
  describe: "Play engines against each other and rate them",
  builder: (yargs) =>
    yargs
      .options({ ...FLAGS, config: textFlag("config", "A JSON file of these flags; flags given here win") })
      .example("$0 tournament --variant 8x8 --engine search --engine greedy", "A short match")
      .example("$0 tournament --engine module,path=new.js --engine module,path=old.js --sprt 0,10", "Is it better?"),
  async handler(given) {
    const args = { ...(given.config === undefined ? {} : await readConfig(given.config, FLAGS)), ...given };
    const { settings, book } = await planTournament(args);
    const run: RunFile = { command: "tournament", build: BUILD, settings, botFiles: digestBotFiles(settings) };
    const folder = await claimFolder(args.out, run);
    const tally = new Tally(settings);
    const wholeLength = await within(folder.logPath, () => tallyLog(folder.logPath, tally));
    if (tally.games > 0) tell(`Resuming ${folder.path}, which has ${count(tally.games, "game")}.`);

    const signal = catchInterrupt();
    const showsOutput = args["show-output"] ?? false;
    const openVenue = async (note: (message: string) => void): Promise<Venue> => {
      if (args.queue) {
        const { Coordinator } = await import("../queue/coordinator.js");
        return Coordinator.connect(args.queue, digestOf(hostname() + realpathSync(folder.path)), note);
      }
      const { Threads } = await import("../run/threads.js");
      return new Threads(Math.min(args.concurrency ?? ALL_CORES, settings.games - tally.games), showsOutput);
    };
    const log = await within(folder.logPath, () => new LogWriter(folder.logPath, wholeLength));
    await playTournament({ tally, book, log, signal, showsOutput, openVenue }).finally(() => log.close());
    await publish(folder, tally, { json: args.json, hgn: args.hgn, isBrief: signal.aborted });
    if (signal.aborted)
      tell(`Interrupted. To go on, run the same command${args.out ? "" : ` with --out ${folder.path}`}.`);
  },
});

/** Makes or reopens the run's folder. One without games is free for any settings, so a mistyped bot can be mended. */
async function claimFolder(out: string | undefined, run: RunFile): Promise<RunFolder> {
  const folder = out === undefined ? await within("halma-runs", RunFolder.fresh) : new RunFolder(out);
  await within(folder.path, () => {
    mkdirSync(folder.path, { recursive: true });
    lockFolder(folder.path);
  });
  const strangers = folder.has("run.json") ? [] : RUN_FILES.filter((name) => folder.has(name));
  if (strangers.length > 0)
    refuse(`${folder.path} has ${strangers[0]} but no run.json, so it is not a run's folder; choose another --out`);
  const earlier = folder.hasGames() ? await folder.readRunFile() : undefined;
  if (earlier) await within(folder.path, () => checkResumable(earlier, run));
  if (earlier?.settings.games !== run.settings.games)
    await folder.writeRunFile({ ...run, ...earlier, settings: run.settings });
  return folder;
}
