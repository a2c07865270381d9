// What a thread of `halma book` runs.
import { analyse, type Line } from "@halma/ai";
import type { Knowledge } from "@halma/ai/analysis";
import type { Position } from "@halma/core";
import { type EngineFiles, readKnowledge } from "@halma/runner/engine-files";

export interface BookTask {
  readonly position: Position;
  readonly lines: number;
  readonly nodes: number;
  readonly files: EngineFiles;
}

let knowledge: Knowledge | undefined;

/** All tasks of a thread have the same files. */
export default async function analyseTask({ position, lines, nodes, files }: BookTask): Promise<readonly Line[]> {
  knowledge ??= readKnowledge(files);
  return (await analyse(position, { lines, nodes, ...knowledge })).lines;
}
