import type { Position, Seat } from "@halma/core";
import {
  Board,
  createMoveBuffer,
  generateFreeMoves,
  moveFrom,
  moveTo,
  PACKED_PASS,
  type PackedMove,
} from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { NOBODY } from "@halma/core/rules";
import { CELLS } from "@halma/core/topology";
import type { Budget, Work } from "../budget.js";
import type { Heuristic } from "./heuristics.js";
import { Shortlist } from "./shortlist.js";

export interface BeamPass {
  readonly width: number;
  readonly maxLength: number;
  readonly heuristic: Heuristic;
  /** Only these may begin the way. */
  readonly firstMoves?: readonly PackedMove[];
}

export interface BeamResult {
  readonly way: PackedMove[] | null;
  /** Nothing was left out, so there is no shorter way, or none at all within `maxLength`. */
  readonly isExhaustive: boolean;
}

const SEEN_PER_STATE = 16;
const MAX_SEEN = 1 << 20;
const MEMORY = 40 * 1024 * 1024;

const keySource = new Random(47);
const KEYS = Int32Array.from({ length: 2 * CELLS }, () => keySource.bits());

/**
 * Looks for one seat's way home while the other pieces stand still: breadth first, keeping only the most promising
 * states after each move. A state is where the seat's pieces stand. The goal counts as filled when it has no empty square.
 */
export class Beam {
  private readonly board: Board;
  private readonly count: number;
  private readonly legalMoves: Uint16Array;
  private readonly estimates: Int32Array;
  private readonly candidates = new Shortlist();
  private readonly judged = new Shortlist();
  private readonly isWanted = new Uint8Array(CELLS);
  private seat: Seat = 0;
  private root: Uint8Array = new Uint8Array(0);
  /** Two words of hash for each state met. A collision forgets the older one, which only costs time. */
  private seen = new Int32Array(0);
  private seenMask = 0;
  /** The present layer's pieces, and the next one's. */
  private states = new Uint8Array(0);
  private nextStates = new Uint8Array(0);
  /** What the heuristic made of each state of the present layer. */
  private costs = new Int32Array(0);
  /** For every state kept, layer after layer: its parent's place in the layer before, and the move from it. */
  private parents = new Int32Array(0);
  private moves = new Uint16Array(0);

  constructor(start: Position) {
    this.board = new Board(start);
    this.count = this.board.topology.piecesEach;
    this.legalMoves = createMoveBuffer(start.variant);
    this.estimates = new Int32Array(this.legalMoves.length);
  }

  /** The widest pass whose arrays fit the beam's share of memory. */
  maxWidth(maxLength: number, { candidatesPerState }: Heuristic): number {
    const bytesPerState = 6 * maxLength + 2 * this.count + 4 + Shortlist.BYTES_PER_ENTRY * (candidatesPerState + 1);
    return Math.floor((MEMORY - 8 * MAX_SEEN) / bytesPerState);
  }

  load(position: Position, seat: Seat): void {
    this.board.load(position);
    this.board.turn = this.seat = seat;
    this.root = Uint8Array.from(position.pieces[seat]);
  }

  /** The empty squares of the goal. Each takes at least one move. */
  holes(): number {
    return this.board.goalHoles(this.seat);
  }

  /** Whether these moves are legal from the loaded position, and fill the goal. */
  leadsHome(way: readonly PackedMove[]): boolean {
    const { board } = this;
    this.arrange(this.root, 0);
    for (const move of way) {
      if (!this.legalMoves.subarray(0, generateFreeMoves(board, this.legalMoves)).includes(move)) return false;
      board.slide(moveFrom(move), moveTo(move));
    }
    return this.holes() === 0;
  }

  *search(pass: BeamPass, budget: Budget): Work<BeamResult> {
    const { width, maxLength, heuristic } = pass;
    const { candidates, judged, count } = this;
    this.reserve(width, maxLength);
    this.states.set(this.root);
    this.costs[0] = 0;
    let size = 1;
    let isExhaustive = true;
    for (let length = 1; length <= maxLength && size > 0; length++) {
      candidates.reset(width * heuristic.candidatesPerState);
      for (let parent = 0; parent < size; parent++) {
        this.arrange(this.states, parent * count);
        const last = this.expand(pass, parent, length);
        if (last !== PACKED_PASS) return { way: this.trace(width, length, parent, last), isExhaustive };
        if (budget.spend(1)) yield;
        if (budget.isSpent) return { way: null, isExhaustive: false };
      }
      let kept = candidates;
      candidates.trim();
      if (candidates.size > width) {
        kept = judged;
        judged.reset(width);
        for (let index = 0; index < candidates.size; index++) {
          this.judgeCandidate(heuristic, index);
          if (budget.spend(1)) yield;
          if (budget.isSpent) return { way: null, isExhaustive: false };
        }
        judged.trim();
      }
      isExhaustive &&= kept === candidates && !candidates.hasDropped;
      size = kept.size;
      this.advance(kept, (length - 1) * width);
    }
    return { way: null, isExhaustive };
  }

  private reserve(width: number, maxLength: number): void {
    if (this.states.length < width * this.count) {
      this.states = new Uint8Array(width * this.count);
      this.nextStates = new Uint8Array(width * this.count);
      this.costs = new Int32Array(width);
    }
    if (this.moves.length < width * maxLength) {
      this.parents = new Int32Array(width * maxLength);
      this.moves = new Uint16Array(width * maxLength);
    }
    const entries = Math.min(MAX_SEEN, 2 ** (32 - Math.clz32(SEEN_PER_STATE * (width + 32))));
    if (this.seen.length < 2 * entries) this.seen = new Int32Array(2 * entries);
    else this.seen.fill(0, 0, 2 * entries);
    this.seenMask = entries - 1;
  }

  /** Puts the seat's pieces on a stored state's squares, moving only those that differ. */
  private arrange(states: Uint8Array, start: number): void {
    const { board, count, isWanted } = this;
    const { pieces, owner } = board;
    for (let index = start; index < start + count; index++) isWanted[states[index]] = 1;
    let spare = this.seat * count;
    for (let index = start; index < start + count; index++) {
      if (owner[states[index]] !== NOBODY) continue;
      while (isWanted[pieces[spare]] === 1) spare++;
      board.slide(pieces[spare], states[index]);
    }
    for (let index = start; index < start + count; index++) isWanted[states[index]] = 0;
  }

  /** Offers the board's children as candidates. Returns a move that fills the goal, or else the pass. */
  private expand({ heuristic, maxLength, firstMoves }: BeamPass, parent: number, length: number): PackedMove {
    const { board, seat, candidates, legalMoves, estimates, seen, seenMask } = this;
    const { goalOwner } = board.topology;
    const holes = this.holes();
    let low = 0;
    let high = 0;
    for (let index = seat * this.count; index < (seat + 1) * this.count; index++) {
      const square = board.pieces[index];
      low ^= KEYS[square];
      high ^= KEYS[CELLS + square];
    }
    const spareMoves = maxLength - length;
    const count = generateFreeMoves(board, legalMoves);
    heuristic.estimate(board, this.costs[parent], legalMoves, count, estimates);
    for (let index = 0; index < count; index++) {
      const move = legalMoves[index];
      const from = moveFrom(move);
      const to = moveTo(move);
      const holesAfter = holes + (goalOwner[from] === seat ? 1 : 0) - (goalOwner[to] === seat ? 1 : 0);
      if (holesAfter > spareMoves || move === PACKED_PASS) continue;
      if (length === 1 && firstMoves && !firstMoves.includes(move)) continue;
      if (holesAfter === 0) return move;
      if (!candidates.admits(estimates[index])) continue;
      const childLow = low ^ KEYS[from] ^ KEYS[to];
      const childHigh = high ^ KEYS[CELLS + from] ^ KEYS[CELLS + to];
      const slot = (childLow & seenMask) << 1;
      if (seen[slot] === childLow && seen[slot + 1] === childHigh) continue;
      seen[slot] = childLow;
      seen[slot + 1] = childHigh;
      candidates.add(estimates[index], parent, move);
    }
    return PACKED_PASS;
  }

  private judgeCandidate(heuristic: Heuristic, index: number): void {
    const { board, candidates, count } = this;
    const parent = candidates.parentAt(index);
    const move = candidates.moveAt(index);
    if (index === 0 || candidates.parentAt(index - 1) !== parent) this.arrange(this.states, parent * count);
    board.slide(moveFrom(move), moveTo(move));
    const cost = heuristic.cost(board, candidates.costAt(index));
    board.slide(moveTo(move), moveFrom(move));
    if (this.judged.admits(cost)) this.judged.add(cost, parent, move);
  }

  /** Makes the kept candidates the present layer. */
  private advance(kept: Shortlist, offset: number): void {
    const { states, nextStates, count } = this;
    for (let place = 0; place < kept.size; place++) {
      const parent = kept.parentAt(place);
      const move = kept.moveAt(place);
      this.parents[offset + place] = parent;
      this.moves[offset + place] = move;
      this.costs[place] = kept.costAt(place);
      for (let piece = 0; piece < count; piece++) {
        const square = states[parent * count + piece];
        nextStates[place * count + piece] = square === moveFrom(move) ? moveTo(move) : square;
      }
    }
    this.states = nextStates;
    this.nextStates = states;
  }

  private trace(width: number, length: number, parent: number, last: PackedMove): PackedMove[] {
    const way = [last];
    let place = parent;
    for (let layer = length - 2; layer >= 0; layer--) {
      way.push(this.moves[layer * width + place]);
      place = this.parents[layer * width + place];
    }
    return way.reverse();
  }
}
