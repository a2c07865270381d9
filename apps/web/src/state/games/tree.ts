import { type Game, type GameNode, type Move, sameMove } from "@halma/core";

export const childrenWith = (node: GameNode, move: Move): GameNode[] =>
  node.children.filter((child) => child.move && sameMove(child.move, move));

export const findOrAdd = (game: Game, parent: GameNode, move: Move): GameNode =>
  childrenWith(parent, move)[0] ?? game.add(parent, move);

export const movesTo = (game: Game, node: GameNode): Move[] => game.lineTo(node).flatMap(({ move }) => move ?? []);

/** The node that some moves lead to, or as near to it as the tree goes. */
export function nodeAfter(game: Game, moves: readonly Move[]): GameNode {
  let matches = [game.root];
  for (const move of moves) {
    const next = matches.flatMap((node) => childrenWith(node, move));
    if (next.length === 0) break;
    matches = next;
  }
  return matches[0];
}

/** A variation that repeats a move: the one way for a record to go on from a move without extending its line. */
export function repetitionOf(game: Game, node: GameNode): GameNode {
  const { parent, move } = node;
  if (!parent || !move) return node;
  return childrenWith(parent, move).find((other) => other !== node) ?? game.add(parent, move);
}

/** A comment that another one contains is an earlier draft of it. */
function mergeComments(matches: readonly GameNode[], field: "comments" | "leadingComments", from: GameNode): void {
  const [first] = matches;
  for (const comment of from[field]) {
    if (matches.some((node) => node[field].join(" ").includes(comment.trim()))) continue;
    first[field] = [...first[field].filter((known) => !comment.includes(known.trim())), comment];
  }
}

/** Adds the notes of `from` to the first of `matches`, unless one of them has them already. */
export function mergeNotes(matches: readonly GameNode[], from: GameNode): void {
  mergeComments(matches, "comments", from);
  mergeComments(matches, "leadingComments", from);
  if (matches.every(({ glyphs }) => glyphs.length === 0)) matches[0].glyphs = [...from.glyphs];
}

/** Gives `into` every line that follows `from`, with its notes. `add` makes a move that is missing. */
export function mergeLines(into: GameNode, from: GameNode, add: (parent: GameNode, move: Move) => GameNode): void {
  const waiting = [{ source: from, matches: [into] }];
  for (const { source, matches } of waiting) {
    for (const child of source.children) {
      const move = child.move as Move;
      const known = matches.flatMap((node) => childrenWith(node, move));
      const childMatches = known.length > 0 ? known : [add(matches[0], move)];
      mergeNotes(childMatches, child);
      waiting.push({ source: child, matches: childMatches });
    }
  }
}
