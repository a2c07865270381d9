// The positions of a game in a form that thousands of games can be searched by, whatever the order of their moves.
import type { GameNode, Move, Position } from "@halma/core";
import { Board, moveFrom, moveTo, PACKED_PASS, packedOf } from "@halma/core/movegen";
import { moveAlong, normalFormOf, PASS } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";
import { joinHash } from "../hash-set.js";

/** By ply, in normal form: each position's hash, and the move from it. A withdrawal counts as a pass. */
export interface Trail {
  readonly hashes: Float64Array;
  readonly moves: Uint16Array;
  /** The seat to move, in the game as it was played. */
  readonly turns: Uint8Array;
}

function hashOf(board: Board, position: Position): number {
  board.load(position);
  return joinHash(board.hashLow, board.hashHigh);
}

/** `line` begins at the root. */
export function trailOf(line: readonly GameNode[]): Trail {
  const forms = line.map(({ position }) => normalFormOf(position));
  const board = new Board(forms[0].position);
  return {
    hashes: Float64Array.from(forms, ({ position }) => hashOf(board, position)),
    turns: Uint8Array.from(line, ({ position }) => position.turn),
    moves: Uint16Array.from(line.slice(1), ({ move }, ply) => packedOf(forms[ply].toNormal(move ?? PASS))),
  };
}

interface Visit<Game> {
  readonly game: Game;
  /** When it first stood there. */
  readonly ply: number;
  /** What it went on with, by its ends and as seen from the position asked about. Nothing if it ended there. */
  readonly move?: Move;
}

/** Those of some games that reached a position or an image of it. They must have the same normal variant. */
export function visitsOf<Game extends Trail>(position: Position, games: readonly Game[]): Visit<Game>[] {
  const { position: normal, fromNormal } = normalFormOf(position);
  const topology = topologyOf(normal.variant);
  const hash = hashOf(new Board(normal), normal);
  const moves = new Map<number, Move>([[PACKED_PASS, PASS]]);
  function moveOf(packed: number): Move {
    const ends = [moveFrom(packed), moveTo(packed)];
    const move = moves.get(packed) ?? fromNormal(moveAlong(ends.map((cell) => topology.squareOf(cell))));
    moves.set(packed, move);
    return move;
  }
  return games.flatMap((game) => {
    const ply = game.hashes.indexOf(hash);
    return ply < 0 ? [] : { game, ply, move: ply < game.moves.length ? moveOf(game.moves[ply]) : undefined };
  });
}
