import type { StoredMove } from "@halma/analysis/reports";
import type { GameNode, Seat } from "@halma/core";
import { seatOfLetter } from "@halma/core/rules";
import { parseRecord } from "@halma/notation";
import { msg } from "@lit/localize";
import { appStore } from "../../state/app-store.js";
import { engine, workers } from "../../state/engine/pool.js";
import type { OpenGame } from "../../state/games/open-game.js";
import { summaryOf } from "../../state/games/saved-game.js";
import { ownPuzzleIds, type PuzzleRecord, puzzleOf, storePuzzles, withOrigin } from "../../state/training/puzzles.js";
import { noteReview, visitorSeatOf } from "../../state/training/rated-games.js";
import { reportFault } from "../../ui/faults.js";
import { notify } from "../../ui/notices.js";
import { redraw } from "../../ui/view.js";
import { titleOf } from "../../ui/words.js";

/** Makes puzzles of the positions before these moves, and goes to them. */
async function learnFrom(
  open: OpenGame,
  mistakes: readonly [GameNode, StoredMove][],
  signal: AbortSignal,
): Promise<void> {
  const puzzleFrom = async ([{ parent, move }, { move: played, loss }]: [GameNode, StoredMove]): Promise<
    PuzzleRecord[]
  > => {
    const text =
      parent &&
      move &&
      (await workers.run(signal, (service, job) => service.makePuzzle(job, parent.position, move, loss)));
    return text
      ? [withOrigin(puzzleOf(parseRecord(text)), { id: open.id, title: titleOf(summaryOf(open)), played, loss })]
      : [];
  };
  const puzzles = (await Promise.all(mistakes.map(puzzleFrom))).flat();
  if (signal.aborted) return;
  storePuzzles(puzzles, true);
  if (puzzles.length > 0 && puzzles.length < mistakes.length)
    notify({ text: () => msg("Some of the marked moves make no puzzle, since their answer is not clear enough.") });
  const waiting = ownPuzzleIds();
  if (puzzles.some(({ id }) => waiting.includes(id))) appStore.go("puzzles", undefined, "mistakes");
  else if (puzzles.length > 0) notify({ text: () => msg("You have tried this game's puzzles already.") });
  else notify({ text: () => msg("None of these positions has an answer that is clear enough for a puzzle.") });
}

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
    await learnFrom(this.open, this.mistakes, this.learning.signal).catch(reportFault);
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
