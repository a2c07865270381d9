import { Analyst } from "@halma/analysis";
import type { Position } from "@halma/core";

/** All the boards of a page share one worker. */
export const analyst: Analyst = new Analyst();

const MOVETIME = 500;

/** Asks the engine for one move at a time, and drops an answer that is no longer wanted. */
export class EngineDriver {
  private search: { readonly position: Position; readonly controller: AbortController } | undefined;

  constructor(
    private readonly play: (move: string) => void,
    private readonly fail: (error: unknown) => void,
  ) {}

  /** Thinks about this position, or with null about none. */
  follow(position: Position | null): void {
    if (position === this.search?.position) return;
    this.search?.controller.abort();
    this.search = position ? { position, controller: new AbortController() } : undefined;
    if (!this.search) return;
    const { signal } = this.search.controller;
    analyst.analyse(this.search.position, { movetime: MOVETIME, seed: Date.now(), signal }).then(
      ({ best }) => best && !signal.aborted && this.play(best),
      (error) => signal.aborted || this.fail(error),
    );
  }
}
