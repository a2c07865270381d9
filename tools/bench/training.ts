import { readdirSync, readFileSync } from "node:fs";
import { analyse, createBot, review } from "@halma/ai";
import { FINDING_NODES, PuzzleMiner } from "@halma/ai/puzzles";
import { explain } from "@halma/analysis/marks";
import { toReviewReport } from "@halma/analysis/reports";
import { Game, type GameNode, type Move, parseVariant, sameMove, startPosition } from "@halma/core";
import { Random } from "@halma/core/random";
import { seatsOf } from "@halma/core/rules";
import { formatPosition, parseRecords } from "@halma/notation";
import { chosen, gamesOr, sized } from "./options.js";

/** From tools/dist, where the bundle runs. */
const COLLECTION = new URL("../../apps/web/src/pages/puzzles/collection/", import.meta.url);
const SEED = 1883;

const shareOf = (count: number, total: number): string =>
  `${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`;

/** Whether a deep search's best move is an answer, or scores just the same as one. */
async function isConfirmed({ position, children }: GameNode): Promise<boolean> {
  const { lines } = await analyse(position, { nodes: 100 * FINDING_NODES, lines: children.length + 1, seed: SEED });
  const isAnswer = (move: Move): boolean => children.some((child) => child.move && sameMove(child.move, move));
  return lines.some(({ moves, score }) => score === lines[0].score && isAnswer(moves[0]));
}

export async function benchPuzzles(): Promise<void> {
  const all = readdirSync(COLLECTION).flatMap((file) => parseRecords(readFileSync(new URL(file, COLLECTION), "utf8")));
  const sample = new Random(SEED).shuffled(all).slice(0, gamesOr(200));
  let confirmed = 0;
  for (const { game, tags } of sample) {
    const { position } = game.root;
    if (await isConfirmed(game.root)) confirmed++;
    else console.log(`not confirmed: ${tags.get("Theme")}, ${position.variant.name} ${formatPosition(position)}`);
  }
  console.log(`${all.length} puzzles; a search with 100 times the nodes confirms ${shareOf(confirmed, sample.length)}`);
}

/** Levels 2 to 4 stand in for club players. */
function casualGame(name: string, seed: number): Game {
  const variant = parseVariant(name);
  const game = new Game(startPosition(variant));
  const bots = seatsOf(variant).map((seat) =>
    createBot("search", { level: 2 + ((seed + seat) % 3), seed: seed + seat }),
  );
  while (!game.position.places && game.current.ply < sized(600, 4)) game.play(bots[game.position.turn](game.position));
  return game;
}

export async function benchCoach(): Promise<void> {
  const counts = new Map<string, number>();
  let [marked, puzzles] = [0, 0];
  for (const name of chosen(["8x8", "10x10", "classic", "star", "4p"])) {
    const miner = new PuzzleMiner(parseVariant(name));
    for (let index = 0; index < gamesOr(3); index++) {
      const line = casualGame(name, SEED + index).mainLine();
      for (const move of toReviewReport(await review(line)).moves.filter(({ mark }) => mark)) {
        const kind = explain(line[move.ply], move)?.kind ?? "none";
        counts.set(kind, (counts.get(kind) ?? 0) + 1);
        marked++;
        const { parent, move: played } = line[move.ply];
        if (parent && played && (await miner.puzzleOfMistake(parent.position, played, move.loss))) puzzles++;
      }
    }
  }
  console.log(`marked moves with a reason: ${shareOf(marked - (counts.get("none") ?? 0), marked)}`);
  for (const [kind, count] of [...counts].sort(([, a], [, b]) => b - a)) console.log(`  ${kind}: ${count}`);
  console.log(`marked moves that make a puzzle: ${shareOf(puzzles, marked)}`);
}
