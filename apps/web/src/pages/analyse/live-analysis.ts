import type { AnalysisReport } from "@halma/analysis";
import type { GameNode } from "@halma/core";
import { engine, LatestTask, searchThreads } from "../../state/engine/pool.js";

/** Then the engine rests, to spare the battery. */
const BRIEF_MILLISECONDS = 15_000;

/** The engine's running verdict on the position shown. */
export class LiveAnalysis {
  private readonly task: LatestTask<AnalysisReport>;
  private subject: readonly [node: GameNode, lines: number] | undefined;
  private effort: "brief" | "deep" | "stopped" = "brief";
  /** From an earlier search of this position. It is shown until a later one has got further. */
  private kept: AnalysisReport | undefined;

  constructor(private readonly onChange: () => void) {
    this.task = new LatestTask(onChange);
  }

  get report(): AnalysisReport | undefined {
    const { kept, task } = this;
    const isFurther = task.result && (task.result.nodes >= (kept?.nodes ?? 0) || task.result.lines[0]?.exact);
    return isFurther ? task.result : kept;
  }

  get isDeep(): boolean {
    return this.effort === "deep" && this.task.isRunning;
  }

  follow(node: GameNode, lines: number, isPaused: boolean): void {
    if (this.subject?.[0] !== node || this.subject[1] !== lines) this.drop();
    this.subject = [node, lines];
    if (isPaused) this.halt();
    if (isPaused || this.effort === "stopped") return;
    const movetime = this.effort === "deep" ? Number.POSITIVE_INFINITY : BRIEF_MILLISECONDS;
    this.task.follow([node, lines, movetime], (signal, onUpdate) =>
      engine.analyse(node.position, { movetime, lines, threads: searchThreads(), signal, onUpdate }),
    );
  }

  /** Searches without a time limit, or stops that. */
  toggleDeep(): void {
    const effort = this.isDeep ? "stopped" : "deep";
    this.halt();
    this.effort = effort;
    this.onChange();
  }

  drop(): void {
    this.task.drop();
    this.kept = undefined;
    this.effort = "brief";
  }

  private halt(): void {
    this.kept = this.report;
    this.task.drop();
    if (this.effort === "deep") this.effort = "stopped";
  }
}
