// The flags and the printing that tournaments and studies share.
import { flagNameOf } from "@halma/node/values";
import {
  comparisonOf,
  crosstableOf,
  headlineOf,
  methodOf,
  standingsOf,
  studyVerdictsOf,
  verdictsOf,
} from "@halma/report";
import type { Notify, Reader, Readers, RunArgs, RunControl, RunResult } from "@halma/runner/runs";
import type { StudySummary, TournamentSummary } from "@halma/tournament";
import { DEFAULT_CONDITIONS, DEFAULT_MEMORY } from "@halma/tournament/settings";
import { catchInterrupt, isInterrupted, type Options } from "./command.js";
import { flag, JSON_FLAG, listFlag, textFlag } from "./flags.js";
import { printNotice, printResult, table, wrap } from "./output.js";
import { Progress } from "./progress.js";

/** More engines than this do not fit across a terminal; report.html has them all. */
const MAX_CROSSTABLE = 6;

const { timeMargin, timeout, seed } = DEFAULT_CONDITIONS;

export const RUN_HELP: Readonly<Record<Exclude<keyof RunArgs, "engine" | "games" | "openings">, string>> = {
  nodes: "Nodes a move, for engines without a limit",
  depth: "Depth, for engines without a limit",
  movetime: "Milliseconds a move, for engines without a limit",
  clock: "SECONDS+INCREMENT, for engines without a limit",
  clockKind: "What a bot's clock charges: cpu or wall; by default cpu for course bots, on Linux",
  sandbox: "--no-sandbox runs other people's bots with your own rights",
  memory: `Megabytes that a bot may use in the sandbox; by default ${DEFAULT_MEMORY}`,
  timeMargin: `Milliseconds that a bot may be late; by default ${timeMargin}`,
  timeout: `Milliseconds to start, or to move without a time limit; by default ${timeout.toLocaleString("en")}`,
  maxRounds: "Rounds before a game is unfinished; by default 15 times the size",
  seed: `Decides the openings and every choice by chance; by default ${seed}`,
  out: "The run's folder, to resume or extend; by default a new one in halma-runs",
  concurrency: "Games at once; by default one a core",
  queue: "The redis:// URL that a run and its workers share",
  hgn: "Also write the games as games.hgn",
  showOutput: "Show what bots print, for debugging",
  json: JSON_FLAG.describe,
};

/** A flag for each of the runner's options, in the order of `help`, and `--config`. */
export function flagsOf<Args>(readers: Readers<Args>, help: Readonly<Record<keyof Args, string>>): Options {
  const flags = Object.entries<string>(help).map(([key, describe]) => {
    const name = flagNameOf(key);
    const reader: Reader<unknown> = readers[key as keyof Args];
    if (reader === "switch") return [name, { type: "boolean", describe }];
    return [name, reader === "list" ? listFlag(describe) : flag(name, describe, (text) => reader(name, text))];
  });
  return {
    ...Object.fromEntries(flags),
    config: textFlag("config", "A JSON file of these flags; flags given here win"),
  };
}

const withLevel = (text: string, level?: string): string => (level === "warning" ? `Warning: ${text}` : text);

export const notify: Notify = (text, level) => printNotice(withLevel(text, level));

/** Shows a run's progress, with its notices above the bar. */
export function controlFor({ showOutput }: RunArgs): RunControl {
  let progress: Progress | undefined;
  return {
    getSignal: catchInterrupt,
    notify: (text, level) => (progress ? progress.note(withLevel(text, level)) : notify(text, level)),
    watch(source) {
      progress = new Progress(source, !showOutput);
      return () => {
        progress?.stop();
        progress = undefined;
      };
    },
  };
}

function describeTournament(summary: TournamentSummary): string {
  const engines = summary.standings.length;
  const crosstable = engines > 2 && engines <= MAX_CROSSTABLE ? [table(crosstableOf(summary), "l")] : [];
  return [headlineOf(summary), table(standingsOf(summary), "rl"), ...crosstable, verdictsOf(summary).join("\n")].join(
    "\n\n",
  );
}

function describeStudy(summary: StudySummary): string {
  const paragraphs = (texts: readonly string[]): string => texts.map(wrap).join("\n");
  const tables = comparisonOf(summary).map((rows) => table(rows, "l"));
  return [paragraphs(methodOf(summary)), ...tables, paragraphs(studyVerdictsOf(summary))].join("\n\n");
}

export function printRun(
  { summary, folder }: RunResult<TournamentSummary | StudySummary>,
  { json, out }: RunArgs,
): void {
  printResult(json, summary, () => ("standings" in summary ? describeTournament(summary) : describeStudy(summary)));
  for (const warning of summary.warnings) notify(warning, "warning");
  printNotice(`The log, the summaries and report.html are in ${folder}`);
  if (isInterrupted()) printNotice(`Interrupted. To go on, run the same command${out ? "" : ` with --out ${folder}`}.`);
}
