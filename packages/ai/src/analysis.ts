import type { Move, Position } from "@halma/core";
import { Board, playOn, seatsOf, sideOf, unpackMove } from "@halma/core/internal";
import { STEP } from "./eval/costs.js";
import type { Budget } from "./search/budget.js";
import type { Findings, ScoredLine } from "./search/deepen.js";

export interface Line {
  /** With their whole paths. */
  readonly moves: readonly Move[];
  /** How many moves the side to move is ahead; negative when it is behind. */
  readonly score: number;
  /** By seat, from 0 to 1. Partners share theirs. */
  readonly winChances: readonly number[];
}

export interface Analysis {
  /** The first move of the first line, or null when the game is over. */
  readonly best: Move | null;
  readonly depth: number;
  readonly nodes: number;
  readonly ms: number;
  /** Best first. */
  readonly lines: readonly Line[];
}

const SCORE_OF_A_MOVE = 8 * STEP;
const LARGEST_LEAD = 99;

export function toAnalysis(position: Position, { depth, lines }: Findings, budget: Budget): Analysis {
  const described = lines.map((line) => toLine(position, line));
  const best = described[0]?.moves[0] ?? null;
  return { best, depth, nodes: budget.nodes, ms: Math.round(budget.elapsed), lines: described };
}

function toLine(position: Position, line: ScoredLine): Line {
  const { variant, turn } = position;
  const board = new Board(position);
  const moves = line.moves.map((move) => playOn(board, unpackMove(move)));
  const score = Math.max(-LARGEST_LEAD, Math.min(LARGEST_LEAD, line.score / SCORE_OF_A_MOVE));
  const rivals = variant.teams ? 1 : Math.max(1, variant.players - 1);
  const chance = 1 / (1 + rivals * Math.exp(-score / 2));
  const winChances = seatsOf(variant).map((seat) =>
    sideOf(variant, seat) === sideOf(variant, turn) ? chance : (1 - chance) / rivals,
  );
  return { moves, score, winChances };
}
