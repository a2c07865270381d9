import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { splitCommand } from "@halma/tournament/settings";

/** From tools/dist, where the bundle runs. */
export const HALMA: string = fileURLToPath(new URL("../../dist/cli/halma.js", import.meta.url));

export interface Timed<Value> {
  readonly value: Value;
  readonly ms: number;
  readonly peakMegabytes: number;
}

export const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>process.stderr.write('\\npeak '+process.resourceUsage().maxRSS))";

/** In megabytes, from the standard error of a process that imported REPORT_MEMORY. */
export const peakOf = (stderr: string): number => Number(/peak (\d+)$/.exec(stderr)?.[1]) / 1024;

/** Runs the built command with `--json`. The time is the whole process's, start-up included. */
export async function halma<Value>(...args: (string | number)[]): Promise<Timed<Value>> {
  const started = performance.now();
  const command = ["--import", REPORT_MEMORY, HALMA, ...args.map(String), "--json"];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { maxBuffer: 1 << 28 });
  return { value: JSON.parse(stdout), ms: performance.now() - started, peakMegabytes: peakOf(stderr) };
}

/** Gives a baseline program one `go` command, and reads the count and time that it prints. */
export function askBaseline(command: string, go: string): { nodes: number; ms: number } {
  const [program, ...args] = splitCommand(command);
  const { stdout } = spawnSync(program, args, { input: `${go}\nquit\n`, encoding: "utf8" });
  const match = /nodes (\d+) time ([\d.]+)/.exec(stdout ?? "");
  if (!match) throw new Error(`the baseline did not answer "${go}" with "info nodes N time MS"`);
  return { nodes: Number(match[1]), ms: Number(match[2]) };
}

export async function inScratchFolder<Value>(use: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), "halma-bench-"));
  return use(folder).finally(() => rmSync(folder, { recursive: true }));
}

/** The median of some rounds' figures, with their range. */
export function spread(figures: readonly number[], decimals: number): string {
  const sorted = figures.toSorted((a, b) => a - b).map((figure) => figure.toFixed(decimals));
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}

export function describeDelays(delays: readonly number[]): string {
  const sorted = delays.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms, of ${sorted.length}`;
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
