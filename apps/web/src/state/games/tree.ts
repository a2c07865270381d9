// The app's tree never has one move twice among siblings, so a path of moves names one node. A record may.
import { Game, type GameNode, type Move } from "@halma/core";
import { isNullMove } from "@halma/core/rules";

/** What a record can hold of a game. */
export interface GameContent {
  game: Game;
  readonly tags: Map<string, string>;
  /** Null for analysis alone. Otherwise how many moves of the main line were played. */
  playedPlies: number | null;
}

export const findOrAdd = (game: Game, parent: GameNode, move: Move): GameNode =>
  game.childOf(parent, move) ?? game.add(parent, move);

/** Parents come before their children. */
export function nodesOf({ root }: Game): GameNode[] {
  const nodes = [root];
  for (const node of nodes) for (const child of node.children) nodes.push(child);
  return nodes;
}

/** The played moves, or without any the first line of analysis, up to a null move. What follows it is variations. */
export function mainLineOf({ game, playedPlies }: GameContent): GameNode[] {
  const line = game.mainLine();
  const length = playedPlies ? playedPlies + 1 : line.findIndex(({ move }) => isNullMove(move));
  return length > 0 ? line.slice(0, length) : line;
}

/** Where play goes on. */
export const endOf = (content: GameContent): GameNode =>
  mainLineOf(content).at(content.playedPlies ?? -1) ?? content.game.root;

export function addComments(node: GameNode, comments: readonly string[]): void {
  node.comments = [...node.comments, ...comments.filter((comment) => !node.comments.includes(comment))];
}

/** Only a variation can open with a comment. In a record, any other belongs to the move before. */
export function settleLeadingComments(content: GameContent): void {
  const last = mainLineOf(content).at(-1);
  for (const node of nodesOf(content.game)) {
    const [first] = node.children;
    if (first && (node !== last || !node.parent)) addComments(node, first.leadingComments.splice(0));
  }
}

/** A record's tree, with the variations that repeat a move joined to that move. */
export function withoutRepeats(game: Game): Game {
  const isRepeat = (node: GameNode): boolean =>
    node.parent !== null && game.childOf(node.parent, node.move as Move) !== node;
  if (!nodesOf(game).some(isRepeat)) return game;
  const joined = new Game(game.root.position);
  const copies = new Map([[game.root, joined.root]]);
  for (const [node, copy] of copies) {
    for (const child of node.children) copies.set(child, findOrAdd(joined, copy, child.move as Move));
    addComments(copy, node.comments);
    copy.glyphs = [...new Set([...copy.glyphs, ...node.glyphs])];
    const opener = isRepeat(node) ? copies.get(node.children[0]) : copy;
    if (opener) opener.leadingComments.push(...node.leadingComments);
    else addComments(copy, node.leadingComments);
  }
  joined.goTo(joined.nodeAt(game.pathTo(game.current)));
  return joined;
}

/** The tree for a record, whose cursor is on `shown`. There a line can go on from the last move only by repeating it. */
export function recordedTree(content: GameContent, shown: GameNode): Game {
  const { game } = content;
  const last = mainLineOf(content).at(-1) ?? game.root;
  if (last.children.length === 0) {
    game.goTo(shown);
    return game;
  }
  const recorded = new Game(game.root.position);
  const copies = new Map([[game.root, recorded.root]]);
  for (const [node, copy] of copies) {
    Object.assign(copy, { comments: node.comments, glyphs: node.glyphs });
    for (const child of node.children) {
      const repeat = node === last && copy.parent ? recorded.add(copy.parent, node.move as Move) : undefined;
      const added = recorded.add(repeat ?? copy, child.move as Move);
      (repeat ?? added).leadingComments = child.leadingComments;
      copies.set(child, added);
    }
  }
  recorded.goTo(copies.get(shown) ?? recorded.root);
  return recorded;
}

/** A null move cannot open a record, so at the start it stays only as the alternative to a real one. */
export function settleNullMove(game: Game): void {
  const [first, second] = game.root.children;
  if (!first || !isNullMove(first.move)) return;
  if (second) game.moveToFront(second);
  else game.remove(first);
}
