import { type Position, parseVariant, type Variant } from "@halma/core";
import { fail } from "@halma/core/errors";
import { Board, listMoves, type PackedMove } from "@halma/core/movegen";
import { dependsOnRound, sameRules, variantWith } from "@halma/core/rules";
import type { Proof } from "../job.js";
import { type Proofs, scoreOfProof } from "../proof/root-proofs.js";
import { Placements } from "./placements.js";

/** An entry is 0 for a draw. Otherwise it holds the plies of perfect play, and whether the seat to move wins. */
export const entryOf = (plies: number, isWin: boolean): number => 2 * (plies + 1) + (isWin ? 1 : 0);
export const pliesOf = (entry: number): number => (entry >> 1) - 1;
export const isWin = (entry: number): boolean => (entry & 1) === 1;
/** The last bit is the solver's own. */
export const ENTRY_MASK = 0x7fff;

/** Refuses a variant in which a placement and the turn do not decide the result. */
export function checkSolvable(variant: Variant): void {
  const { name, players, equalTurns } = variant;
  if (players !== 2) fail("bad-tablebase", `a tablebase is for two players, and ${name} has ${players}`);
  if (dependsOnRound(variant) || equalTurns)
    fail(
      "bad-tablebase",
      `a tablebase knows no rounds, so it cannot have the limits, the handicap or the equal-turns of ${name}`,
    );
}

/** Who moves first changes no position's result. */
export function checkTablebasePlays(tablebase: Pick<Tablebase, "variant">, variant: Variant): void {
  if (!sameRules(variantWith(tablebase.variant, { first: "A" }), variantWith(variant, { first: "A" })))
    fail("bad-tablebase", `the tablebase is for ${tablebase.variant.name}, and cannot play ${variant.name}`);
}

/** The result of every position of one variant. */
export class Tablebase {
  readonly variant: Variant;
  readonly placements: Placements;

  constructor(
    variant: string,
    /** Gives the entry of a placement, by its number. */
    private readonly read: (index: number) => number,
  ) {
    this.variant = parseVariant(variant);
    checkSolvable(this.variant);
    this.placements = new Placements(this.variant);
  }

  /** The winner hurries and the loser delays. */
  resultOf(position: Pick<Position, "pieces" | "turn">): Proof {
    const entry = this.read(this.placements.indexOf(position)) & ENTRY_MASK;
    if (entry === 0) return { winner: null, plies: 0 };
    return { winner: isWin(entry) ? position.turn : 1 - position.turn, plies: pliesOf(entry) };
  }

  proofsOf(position: Position, moves: readonly PackedMove[]): Proofs {
    const byMove = this.resultsOfMoves(position);
    return {
      byMove: new Map(moves.map((move) => [move, byMove.get(move) as Proof])),
      lineOf: (move) => this.lineAfter(position, move),
    };
  }

  /** Each is checked against the position's own entry, so a damaged table gives no wrong answer unnoticed. */
  private resultsOfMoves(position: Position): Map<PackedMove, Proof> {
    const board = new Board(position);
    const results = new Map<PackedMove, Proof>();
    for (const move of listMoves(board)) {
      const undo = board.make(move);
      const { winner, plies } = this.resultOf(board.toPosition());
      results.set(move, { winner, plies: winner === null ? 0 : plies + 1 });
      board.unmake(move, undo);
    }
    const scoreOf = (proof: Proof): number => scoreOfProof(position, proof);
    if (Math.max(...Array.from(results.values(), scoreOf)) !== scoreOf(this.resultOf(position)))
      fail("bad-tablebase", "the tablebase is damaged: a position's result does not follow from its moves");
    return results;
  }

  private lineAfter(start: Position, first: PackedMove): PackedMove[] {
    const board = new Board(start);
    const line = [first];
    for (board.make(first); !board.isOver; board.make(line[line.length - 1])) {
      const position = board.toPosition();
      const results = [...this.resultsOfMoves(position)];
      const [[move, { winner }]] = results.sort(
        ([, a], [, b]) => scoreOfProof(position, b) - scoreOfProof(position, a),
      );
      if (winner === null) break;
      line.push(move);
    }
    return line;
  }
}
