import type { Answer, Puzzle, Theme } from "@halma/ai/puzzles";
import { Game, type GameNode } from "@halma/core";
import { Board, type PackedMove, unpackMove } from "@halma/core/movegen";
import { formatRecord } from "@halma/notation";
import { ALTERNATIVE, type Shape, withShapes } from "@halma/notation/diagram";

const lengthOf = ([answer]: readonly Answer[]): number => (answer ? 1 + lengthOf(answer.next) : 0);

const TASKS: Readonly<Record<Theme, (moves: number) => string>> = {
  finish: (moves) => `Finish in ${moves}.`,
  race: (moves) => `Find the shortest way home. It takes ${moves} moves.`,
  chain: () => "Find the long chain.",
  ladder: () => "Find the step that builds a ladder.",
  block: () => "Stop a rival's chain.",
  best: () => "Find the best move.",
};

function addAnswers(game: Game, parent: GameNode, answers: readonly Answer[], colour: Shape["colour"]): void {
  const add = (node: GameNode, move: PackedMove): GameNode =>
    game.add(node, unpackMove(new Board(node.position), move));
  for (const [index, { move, replies, next, point }] of answers.entries()) {
    const node = add(parent, move);
    if (index > 0) node.comments = [ALTERNATIVE];
    if (point) node.comments = withShapes(node.comments, [{ path: point, colour }]);
    addAnswers(game, replies.reduce(add, node), next, colour);
  }
}

/** A record that `<halma-board puzzle>` plays as it is. */
export function formatPuzzle({ position, theme, rating, answers }: Puzzle): string {
  const game = new Game(position);
  game.root.comments = [TASKS[theme](lengthOf(answers))];
  addAnswers(game, game.root, answers, theme === "block" ? "red" : "blue");
  return formatRecord({ game, tags: new Map(Object.entries({ Theme: theme, Rating: String(rating) })) });
}
