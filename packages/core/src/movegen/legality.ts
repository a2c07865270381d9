import type { RefusalCode } from "../errors/codes.js";
import { createError, type ErrorDetails, type HalmaError } from "../errors/halma-error.js";
import { type Move, moveAlong, PASS, type PieceMove, pathOf } from "../move.js";
import { NOBODY, seatName, tableIndex } from "../seat.js";
import { cellOf, fileOf, latticeOf, rankOf, type Square, squareAt, squareName } from "../square.js";
import { directionOf, vectorBetween } from "../topology/directions.js";
import { seatsOf } from "../variant.js";
import type { Board } from "./board.js";
import { HomeMove, homeMoveOf, listMoves } from "./generate.js";
import { cameFrom, endLeavesGoal, floodJumps, hopLeavesGoal, isVacant, reached } from "./jumps.js";
import { cellBeyond, openSteps } from "./occupancy.js";
import { moveFrom, moveTo, PACKED_PASS, type PackedMove, packMove } from "./packed-move.js";

/** Why a move can be refused, by error code. Each {name} is a field of the error's `details`. */
const REFUSALS: Readonly<Record<RefusalCode, string>> = {
  "game-over": "the game is over",
  "no-such-seat": "there is no seat {seat} in this game",
  "seat-done": "{seat} has already left play",
  "needless-pass": "{seat} has a legal move and may not pass",
  "off-board": "{square} is not on {board}",
  "blocked-square": "{square} is blocked",
  handicap: "under the handicap, {seat} passes until round {round} is over",
  "empty-square": "{square} is empty",
  "wrong-turn": "it is {seat}'s turn, and the piece on {square} is {owner}'s",
  "no-movement": "a move cannot end on {square}, where it began",
  occupied: "{square} is occupied",
  "goal-lock": "{square} is in its goal and may not leave",
  "nothing-to-jump": "no piece to jump between {from} and {to}",
  "step-in-chain": "{from}-{to} is a step, and steps and jumps never mix",
  "bad-direction": "{from}-{to} is not along one of this variant's {directions} directions",
  "blocked-jump": "{square} is in the way of the jump from {from} to {to}",
  "not-a-jump": "{from}-{to} is not a single jump",
  "no-return": "under home-rule={rule}, a piece that has left its home may not end a move there",
  "forced-exit": "under home-rule=forced-exit, a piece must leave home while one can",
  "forced-advance":
    "under home-rule=forced-exit, while no piece can leave home, one must move there away from the corner",
  unreachable: "no step or chain of jumps leads from {from} to {to}",
};

export function refusal(code: RefusalCode, details: ErrorDetails = {}): HalmaError {
  const reason = REFUSALS[code].replace(/\{(\w+)\}/g, (_, name: string) => String(details[name]));
  return createError(code, reason, details);
}

/** Returns a legal move with its whole path, and throws a `HalmaError` that says why any other is refused. */
export function checkMove(board: Board, move: Move): Move {
  if (board.isOver) throw refusal("game-over");
  if (move.kind === "move") {
    if (board.mustWait)
      throw refusal("handicap", { seat: seatName(board.turn), round: board.variant.handicap[board.turn] });
    const checked = checkPieceMove(board, move);
    if (board.variant.homeRule !== "off") checkHomeRule(board, packMove(checked.from, checked.to));
    return checked;
  }
  if (move.kind === "pass") {
    if (listMoves(board)[0] !== PACKED_PASS) throw refusal("needless-pass", { seat: seatName(board.turn) });
    return PASS;
  }
  if (!seatsOf(board.variant).includes(move.seat)) {
    throw refusal("no-such-seat", { seat: seatName(move.seat) });
  }
  if (!board.isActive(move.seat)) throw refusal("seat-done", { seat: seatName(move.seat) });
  return move;
}

/** Checks a move, plays it, and returns it with its whole path. */
export function playOn(board: Board, move: Move): Move {
  const legal = checkMove(board, move);
  if (legal.kind === "move") board.make(packMove(legal.from, legal.to));
  else if (legal.kind === "pass") board.make(PACKED_PASS);
  else board.withdraw(legal.seat, legal.kind === "resigns" ? "resigned" : "forfeited");
  return legal;
}

/** A packed move as a value with only its two ends; `checkMove` adds the path. */
export function unpackMove({ topology }: Board, move: PackedMove): Move {
  return move === PACKED_PASS ? PASS : moveAlong([topology.squareOf(moveFrom(move)), topology.squareOf(moveTo(move))]);
}

/** A move that the generator gave, with a shortest path. */
export function withPath(board: Board, packed: PackedMove): Move {
  const move = unpackMove(board, packed);
  return move.kind === "move" ? moveAlong(shortestPath(board, move.from, move.to)) : move;
}

function checkHomeRule(board: Board, move: PackedMove): void {
  if (homeMoveOf(board, move) === HomeMove.returning) throw refusal("no-return", { rule: board.variant.homeRule });
  const legal = listMoves(board);
  if (legal.includes(move)) return;
  throw refusal(homeMoveOf(board, legal[0]) === HomeMove.leaving ? "forced-exit" : "forced-advance");
}

function checkPieceMove(board: Board, move: PieceMove): PieceMove {
  const path = pathOf(move);
  const { size } = board.variant;
  const from = path[0];
  const to = path[path.length - 1];
  for (const square of path) {
    if (board.variant.blocked.includes(square)) throw refusal("blocked-square", { square: squareName(square) });
    if (!board.topology.has(square))
      throw refusal("off-board", { square: squareName(square), size, board: board.topology.shape.label });
  }
  const owner = board.owner[cellOf(from)];
  if (owner === NOBODY) throw refusal("empty-square", { square: squareName(from) });
  if (owner !== board.turn) {
    throw refusal("wrong-turn", { seat: seatName(board.turn), square: squareName(from), owner: seatName(owner) });
  }
  if (to === from) throw refusal("no-movement", { square: squareName(from) });
  for (const square of path) {
    if (!isVacant(board, from, square)) throw refusal("occupied", { square: squareName(square) });
  }
  if (endLeavesGoal(board, from, to)) throw refusal("goal-lock", { square: squareName(from) });
  if (path.length === 2) return moveAlong(shortestPath(board, from, to));
  for (let hop = 1; hop < path.length; hop++) {
    const fault = jumpFault(board, from, path[hop - 1], path[hop]);
    if (fault) throw fault;
  }
  return moveAlong([...path]);
}

function shortestPath(board: Board, from: Square, to: Square): Square[] {
  const allowed = board.allowed[tableIndex(board.turn, from)];
  for (let steps = openSteps(board.around[cellOf(from)], allowed); steps !== 0; steps &= steps - 1) {
    if (cellBeyond(from, steps, 1) === cellOf(to)) return [from, to];
  }
  const count = floodJumps(board, cellOf(from), cellOf(to));
  if (reached.lastIndexOf(cellOf(to), count - 1) < 0) {
    const fault = jumpFault(board, from, from, to);
    const looksLikeOneHop = fault && fault.code !== "not-a-jump";
    throw looksLikeOneHop ? fault : refusal("unreachable", { from: squareName(from), to: squareName(to) });
  }
  const path = [to];
  for (let cell = cellOf(to); cell !== cellOf(from); cell = cameFrom[cell])
    path.push(board.topology.squareOf(cameFrom[cell]));
  return path.reverse();
}

/** What is wrong with one jump, onto a vacant square, of the piece that started on `origin`. */
function jumpFault(board: Board, origin: Square, from: Square, to: Square): HalmaError | undefined {
  const { directions, jump } = board.variant;
  const { topology } = board;
  const vector = vectorBetween(from, to);
  const distance = Math.max(...vector.map(Math.abs));
  const direction = directionOf(vector, distance);
  const ends = { from: squareName(from), to: squareName(to) };
  const isJumpLength = jump === "long" ? distance % 2 === 0 : distance === 2;
  if (distance === 0 || direction < 0 || (distance > 1 && !isJumpLength)) return refusal("not-a-jump", ends);
  if (direction >= directions) return refusal("bad-direction", { ...ends, directions });
  if (distance === 1) return refusal("step-in-chain", ends);
  const open = topology.rayLength(from, direction);
  if (open < distance) {
    const [file, rank] = vector.map((length) => (open + 1) * Math.sign(length));
    return refusal("blocked-square", { square: squareName(squareAt(fileOf(from) + file, rankOf(from) + rank)) });
  }
  const hurdle = topology.midpoint(from, to);
  if (isVacant(board, origin, hurdle)) return refusal("nothing-to-jump", ends);
  const after = (square: Square): Square => topology.neighbour(square, direction);
  for (let square = after(from); square !== to; square = after(square)) {
    if (square === hurdle || isVacant(board, origin, square)) continue;
    return refusal("blocked-jump", { ...ends, square: squareName(square) });
  }
  return hopLeavesGoal(board, origin, from, to) ? refusal("goal-lock", { square: ends.from }) : undefined;
}

/** Where a chain that has come along `path` may jump next. It need not be allowed to end there. */
export function nextHops(board: Board, path: readonly Square[]): Square[] {
  const [origin] = path;
  const from = path[path.length - 1];
  return board.topology.squares.filter(
    (to) => latticeOf(to) === latticeOf(from) && isVacant(board, origin, to) && !jumpFault(board, origin, from, to),
  );
}
