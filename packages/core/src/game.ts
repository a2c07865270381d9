import { checkArgument } from "./errors/arguments.js";
import { isNullMove, type Move, sameMove } from "./move.js";
import { playResolved, skipTurn } from "./play.js";
import type { Position } from "./position.js";

/** A position in a game's tree, and the move that led to it. Annotations may be changed freely. */
export interface GameNode {
  readonly parent: GameNode | null;
  /** The main continuation, then the variations. */
  readonly children: readonly GameNode[];
  /** Null at the root. */
  readonly move: Move | null;
  readonly position: Position;
  /** Moves from the root. */
  readonly ply: number;
  /** Comments after the move; at the root, before the first move. */
  comments: string[];
  /** Comments before the move, where it opens a variation. */
  leadingComments: string[];
  /** PGN's numeric annotation glyphs: 1 is `!`, 2 is `?`… */
  glyphs: number[];
}

function createNode(parent: GameNode | null, move: Move | null, position: Position): GameNode {
  const ply = parent ? parent.ply + 1 : 0;
  return { parent, children: [], move, position, ply, comments: [], leadingComments: [], glyphs: [] };
}

function siblingsOf(node: GameNode): GameNode[] {
  if (!node.parent) throw new RangeError("the root of a game cannot be moved or removed");
  return node.parent.children as GameNode[];
}

/** A tree of moves with a cursor. An illegal move throws a `HalmaError` and changes nothing. */
export class Game {
  readonly root: GameNode;
  private cursor: GameNode;
  /** The child last visited from each node, so that redo retraces undo inside variations too. */
  private readonly lastVisited = new WeakMap<GameNode, GameNode>();

  constructor(start: Position) {
    checkArgument("position", start);
    this.root = this.cursor = createNode(null, null, start);
  }

  get current(): GameNode {
    return this.cursor;
  }

  get position(): Position {
    return this.cursor.position;
  }

  /** Plays a move at the cursor. One that is already in the tree is followed; a new one is added last. */
  play(move: Move): GameNode {
    const played = playResolved(this.position, move);
    this.cursor = this.childOf(this.cursor, played.move) ?? this.attach(this.cursor, played);
    return this.cursor;
  }

  /** Adds a move as the last child of any node, even if it repeats another or is a null move. The cursor stays. */
  add(parent: GameNode, move: Move): GameNode {
    const { position } = parent;
    return this.attach(
      parent,
      isNullMove(move) ? { move, position: skipTurn(position) } : playResolved(position, move),
    );
  }

  childOf(parent: GameNode, move: Move): GameNode | undefined {
    return parent.children.find((child) => child.move && sameMove(child.move, move));
  }

  /** Steps back and keeps the move for `redo`. Returns false at the start. */
  undo(): boolean {
    const { parent } = this.cursor;
    if (!parent) return false;
    this.lastVisited.set(parent, this.cursor);
    this.cursor = parent;
    return true;
  }

  /** Steps forward along the line that was last undone, or else the main one. Returns false at its end. */
  redo(): boolean {
    const next = this.lastVisited.get(this.cursor) ?? this.cursor.children[0];
    if (next) this.cursor = next;
    return next !== undefined;
  }

  goTo(node: GameNode): void {
    const [first, ...steps] = this.lineTo(node);
    if (first !== this.root || !steps.every((step) => siblingsOf(step).includes(step)))
      throw new RangeError("that node is not in this game");
    this.cursor = node;
  }

  /** The nodes from the root to the end of the main line, indexed by ply. */
  mainLine(): GameNode[] {
    const line: GameNode[] = [];
    for (let node: GameNode | undefined = this.root; node; node = node.children[0]) line.push(node);
    return line;
  }

  /** The nodes from the root to `node`, indexed by ply. */
  lineTo(node: GameNode): GameNode[] {
    const line: GameNode[] = [];
    for (let at: GameNode | null = node; at; at = at.parent) line.push(at);
    return line.reverse();
  }

  /** A node's address: the moves that lead to it. It holds in every copy of the game, whatever the order of variations. */
  pathTo(node: GameNode): Move[] {
    return this.lineTo(node).flatMap(({ move }) => move ?? []);
  }

  /** The node that a path leads to, or as near to it as the tree goes. */
  nodeAt(path: readonly Move[]): GameNode {
    let node = this.root;
    for (const move of path) {
      const child = this.childOf(node, move);
      if (!child) break;
      node = child;
    }
    return node;
  }

  /** Makes a move the first of its siblings. */
  moveToFront(node: GameNode): void {
    const siblings = siblingsOf(node);
    if (siblings.indexOf(node) > 0) siblings.unshift(...siblings.splice(siblings.indexOf(node), 1));
  }

  /** Makes the line that leads to `node` the main line. */
  promote(node: GameNode): void {
    for (const step of this.lineTo(node).slice(1)) this.moveToFront(step);
  }

  /** Deletes a move and all that follows it. A cursor in the deleted part goes to the move before. */
  remove(node: GameNode): void {
    const siblings = siblingsOf(node);
    if (!node.parent || !siblings.includes(node)) return;
    if (this.lineTo(this.cursor).includes(node)) this.cursor = node.parent;
    siblings.splice(siblings.indexOf(node), 1);
    if (this.lastVisited.get(node.parent) === node) this.lastVisited.delete(node.parent);
  }

  private attach(parent: GameNode, { move, position }: { move: Move; position: Position }): GameNode {
    const node = createNode(parent, move, position);
    siblingsOf(node).push(node);
    return node;
  }
}
