import type { Position } from "@halma/core";
import type { PackedMove } from "@halma/core/movegen";
import { activeSeats, sideOf, sidesOf } from "@halma/core/rules";
import type { Budget, Work } from "../budget.js";
import { MOVE, timeOfSide } from "../eval/evaluator.js";
import type { Proof, ScoredLine } from "../job.js";
import { MAX_PLY, WIN } from "../search/score.js";
import type { Prover } from "./prover.js";

/** The moves of a position whose results are known. */
export interface Proofs {
  readonly byMove: ReadonlyMap<PackedMove, Proof>;
  lineOf(move: PackedMove): PackedMove[];
}

/** A win is better the sooner it comes, and a loss the later. */
export function scoreOfProof({ variant, turn }: Position, { winner, plies }: Proof): number {
  if (winner === null) return 0;
  return winner === sideOf(variant, turn) ? WIN - plies : plies - WIN;
}

/** The moves that win or lose, best first. */
const ranked = (position: Position, byMove: Proofs["byMove"]): [PackedMove, Proof][] =>
  [...byMove]
    .filter(([, { winner }]) => winner !== null)
    .sort(([, a], [, b]) => scoreOfProof(position, b) - scoreOfProof(position, a));

/** Up to `count` lines of those moves that are known to win, or to lose, best first. */
export function provedLines(position: Position, proofs: Proofs, result: "win" | "loss", count: number): ScoredLine[] {
  return ranked(position, proofs.byMove)
    .filter(([, proof]) => scoreOfProof(position, proof) > 0 === (result === "win"))
    .slice(0, Math.max(0, count))
    .map(([move, proof]) => ({ moves: proofs.lineOf(move), score: scoreOfProof(position, proof), proof }));
}

/** Proves what it can about the moves of one position, a ply further at a time, so each result is found at its true length. */
export class RootProofs implements Proofs {
  readonly byMove: Map<PackedMove, Proof> = new Map();
  /** How far all the moves that matter have been tried. */
  plies = 0;
  /** By side: the rounds until it may have won, at a guess. */
  readonly roundsToWin: readonly number[];
  private readonly lines = new Map<PackedMove, PackedMove[]>();
  private readonly own: number;
  private readonly soonest: readonly number[];

  constructor(
    private readonly prover: Prover,
    private readonly position: Position,
    /** Likeliest first. */
    public moves: readonly PackedMove[],
    private readonly lineCount: number,
  ) {
    const { variant, turn, round } = position;
    const sides = new Set(activeSeats(position).map((seat) => sideOf(variant, seat)));
    prover.load(position);
    const times = prover.searchBoard.timesToFinish();
    const limits = [variant.homeLimit, variant.moveLimit].flatMap((limit) =>
      limit !== null && limit >= round ? limit - round + 1 : [],
    );
    this.own = sideOf(variant, turn);
    this.soonest = sidesOf(variant).map((side) =>
      sides.has(side) ? prover.soonestWin(side) : Number.POSITIVE_INFINITY,
    );
    this.roundsToWin = sidesOf(variant).map((side) =>
      sides.has(side) ? Math.min(timeOfSide(variant, times, side) / MOVE, ...limits) : Number.POSITIVE_INFINITY,
    );
  }

  /** Whether no further proof could change the lines that are wanted. */
  get isComplete(): boolean {
    return this.winCount >= this.lineCount || this.byMove.size === this.moves.length;
  }

  get canDeepen(): boolean {
    return !this.isComplete && this.plies < MAX_PLY;
  }

  private get winCount(): number {
    return [...this.byMove.values()].filter(({ winner }) => winner === this.own).length;
  }

  lineOf(move: PackedMove): PackedMove[] {
    return this.lines.get(move) ?? [move];
  }

  /** Looks a ply further, for the mover's wins alone or for every result. Returns whether it found any. */
  *deepen(budget: Budget, wanted: "wins" | "all"): Work<boolean> {
    const { byMove, prover, own } = this;
    const plies = this.plies + 1;
    const known = byMove.size;
    const open = (): PackedMove[] => this.moves.filter((move) => !byMove.has(move));
    for (const move of this.mayWinAt(own, plies) ? open() : []) {
      if (this.isComplete) break;
      if (yield* prover.forcesAfter(move, { side: own }, plies, budget)) byMove.set(move, { winner: own, plies });
    }
    // Once enough moves are known to last this long, it is of no interest how the others fare.
    let survivors = this.winCount;
    const found = new Map<PackedMove, Proof>();
    for (const move of wanted === "all" ? open() : []) {
      if (survivors >= this.lineCount) break;
      const proof = yield* this.lossOrDraw(move, plies, budget);
      if (proof) found.set(move, proof);
      else survivors++;
    }
    // Half a pass would leave the moves that it has not reached looking better than those that it has.
    if (!budget.isSpent) {
      for (const [move, proof] of found) byMove.set(move, proof);
      this.plies = plies;
    }
    if (byMove.size > known) this.writeLines();
    return byMove.size > known;
  }

  /**
   * Writes the lines that may be shown, while the prover has them in mind. A losing move that was not tried in an earlier
   * pass may turn out to lose sooner, and then another takes its place.
   */
  private writeLines(): void {
    const { byMove, lines, position } = this;
    const undecided = this.moves.length - [...byMove.values()].filter(({ winner }) => winner !== null).length;
    const shown = Math.max(this.winCount, this.lineCount - undecided);
    for (;;) {
      const [move, proof] =
        ranked(position, byMove)
          .slice(0, shown)
          .find(([some]) => !lines.has(some)) ?? [];
      if (move === undefined || !proof || proof.winner === null) return;
      const { moves, isWhole } = this.prover.lineAfter(move, { side: proof.winner }, proof.plies);
      lines.set(move, moves);
      if (isWhole) byMove.set(move, { ...proof, plies: moves.length });
    }
  }

  private *lossOrDraw(move: PackedMove, plies: number, budget: Budget): Work<Proof | undefined> {
    const { prover, position, own } = this;
    for (const side of sidesOf(position.variant)) {
      const mayWin = side !== own && this.mayWinAt(side, plies);
      if (mayWin && (yield* prover.forcesAfter(move, { side }, plies, budget))) return { winner: side, plies };
    }
    if (!position.variant.equalTurns) return undefined;
    for (const side of [own, 1 - own])
      if (!(yield* prover.forcesAfter(move, { side, acceptsDraw: true }, plies, budget))) return undefined;
    return { winner: null, plies };
  }

  /** Under the plain rules a side wins only by a move of its own. */
  private mayWinAt(side: number, plies: number): boolean {
    const { win, teams, equalTurns, homeLimit, moveLimit } = this.position.variant;
    const isPlain = win === "own" && !teams && !equalTurns && homeLimit === null && moveLimit === null;
    const later = plies - this.soonest[side];
    return later >= 0 && (!isPlain || later % activeSeats(this.position).length === 0);
  }
}
