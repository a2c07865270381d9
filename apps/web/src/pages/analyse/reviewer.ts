import type { StoredMove } from "@halma/analysis/reports";
import type { GameNode, Seat } from "@halma/core";
import { seatOfLetter } from "@halma/core/rules";
import { appStore } from "../../state/app-store.js";
import { engine } from "../../state/engine/pool.js";
import type { OpenGame } from "../../state/games/open-game.js";
import { noteReview, visitorSeatOf } from "../../state/training/rated-games.js";
import { reportFault } from "../../ui/faults.js";
import { redraw } from "../../ui/view.js";
import { learnFrom } from "./own-puzzles.js";

export const movesOf = (open: OpenGame): GameNode[] => open.mainLine.filter(({ move }) => move?.kind === "move");

/** Runs the review of a game's main line. What is done stays done, so a later run goes on from there. */
export class Reviewer {
  private controller: AbortController | undefined;

  /** Set while puzzles are being made of the mistakes. */
  learning: AbortController | undefined;

  constructor(readonly open: OpenGame) {}

  get isRunning(): boolean {
    return this.controller !== undefined;
  }

  async start(): Promise<void> {
    const { open } = this;
    const known = [...open.review().values()];
    const next = movesOf(open).at(known.length);
    if (!next || this.controller) return;
    this.controller = new AbortController();
    const { signal } = this.controller;
    const found: StoredMove[] = [];
    const keep = (moves: readonly StoredMove[]): void => {
      if (!signal.aborted) appStore.edit(() => Object.assign(open, { reviewed: [...known, ...moves] }), open);
    };
    const onMove = (move: StoredMove): void => {
      found.push(move);
      keep(found);
    };
    redraw();
    await engine
      .review(open.mainLine.slice(next.ply), { signal, onMove })
      .then(({ moves }) => keep(moves), reportFault);
    if (signal.aborted) return;
    if (open.review().size === movesOf(open).length) noteReview(open);
    this.cancel();
  }

  /** The marked moves of the visitor, or of all the people if it is not plain who that is, or else of the engines. */
  get mistakes(): [GameNode, StoredMove][] {
    const { open } = this;
    const { levels } = open;
    const visitor = visitorSeatOf(open);
    const counts = (seat: Seat): boolean =>
      visitor === undefined ? levels[seat] === 0 || !levels.includes(0) : seat === visitor;
    return [...open.review()].filter(([, { mark, seat }]) => mark && counts(seatOfLetter(seat)));
  }

  async learn(): Promise<void> {
    if (this.learning) return;
    this.learning = new AbortController();
    redraw();
    await learnFrom(
      this.mistakes.map(([node]) => node),
      this.learning.signal,
    ).catch(reportFault);
    this.learning = undefined;
    redraw();
  }

  cancel(): void {
    this.learning?.abort();
    this.controller?.abort();
    this.controller = undefined;
    redraw();
  }
}
