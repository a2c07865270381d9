import { type ChildProcess, spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { LoggedGame, TournamentSummary } from "@halma/tournament";
import { expect, onTestFinished, vi } from "vitest";

import { runInProcess } from "./in-process.js";

export const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export const HALMA = pathOf("../../../dist/cli/halma.js");

export interface Running {
  readonly child: ChildProcess;
  readonly output: { stdout: string; stderr: string };
  readonly ended: Promise<{ code: number | null; stdout: string; stderr: string }>;
}

/** Starts a program that will not outlive the test. */
export function startProgram(program: string, args: readonly string[], cwd?: string): Running {
  const child = spawn(program, args, { cwd });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended: Running["ended"] = new Promise((resolve) => child.on("close", (code) => resolve({ code, ...output })));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });
  return { child, output, ended };
}

/** A string is split at spaces; a list is taken as it is. */
export type Words = string | readonly string[];

export const wordsOf = (parts: readonly Words[]): string[] =>
  parts.flatMap((part) => (typeof part === "string" ? part.split(" ") : part));

/** A run gets one thread unless its test asks for more, since warming a second costs more than a few games do. */
function argumentsOf(args: readonly Words[]): string[] {
  const words = wordsOf(args);
  const isRun = ["tournament", "stats"].includes(words[0]);
  const hasThreads = words.some((word) => /^--(concurrency|queue|file)$/.test(word));
  return isRun && !hasThreads ? [...words, "--concurrency", "1"] : words;
}

/** Starts the command as a process, for a test that needs its input, its signals or its own exit. */
export const start = (...args: Words[]): Running =>
  startProgram(process.execPath, [HALMA, ...argumentsOf(args)], tmpdir());

/** Runs the built command in this process, which saves loading it for each test. */
export const halma = (...args: Words[]): Running["ended"] => runInProcess(argumentsOf(args));

export async function json<Value = Record<string, unknown>>(...args: Words[]): Promise<Value> {
  const { code, stdout, stderr } = await halma(...args, "--json");
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Checks that a mistake gets exit code 2 and one line, and returns that line. */
export async function refusal(...args: Words[]): Promise<string> {
  const { code, stdout, stderr } = await halma(...args);
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(/^halma: .+\n$/) });
  return stderr;
}

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "halma test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const textOf = (...path: string[]): string =>
  existsSync(join(...path)) ? readFileSync(join(...path), "utf8") : "";

/** A run's whole lines, in order of id. */
export function gamesIn(folder: string): LoggedGame[] {
  const lines = textOf(folder, "games.jsonl").trimStart().split("\n").slice(0, -1);
  return lines.map((line): LoggedGame => JSON.parse(line)).sort((a, b) => a.id - b.id);
}

export async function tournament(
  ...args: Words[]
): Promise<{ summary: TournamentSummary; games: LoggedGame[]; out: string }> {
  const out = scratch();
  const summary = await json<TournamentSummary>("tournament", ...args, ["--out", out]);
  return { summary, games: gamesIn(out), out };
}

export function until(condition: () => unknown): Promise<unknown> {
  return vi.waitUntil(condition, { timeout: 90_000, interval: 20 });
}

export function isRunning(id: number): boolean {
  try {
    process.kill(id, 0);
    return !/\) Z /.test(textOf(`/proc/${id}/stat`));
  } catch {
    return false;
  }
}

/** The mock UGI program, with one of the faults listed in it. */
export const mockProgram = (fault: string, keys = ""): string[] => [
  "--engine",
  `ugi,name=mock,${keys}cmd="${process.execPath}" "${pathOf("bots/program.mjs")}" ${fault}`,
];
