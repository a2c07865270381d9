// Analysis against answers from independent programs.
import { readFileSync } from "node:fs";
import { analyse, type Line } from "@halma/ai";
import { type Position, parseVariant, sameMove, seatName } from "@halma/core";
import { parseMove, parsePosition } from "@halma/notation";
import { cases } from "./options.js";

/** From tools/dist, where the bundle runs. */
const VECTORS = new URL("../../packages/ai/test/vectors/", import.meta.url);
const SHORT_PLIES = 7;

interface Known {
  readonly variant: string;
  readonly position?: string;
  readonly winner: string | null;
  readonly plies: number;
  readonly keeps?: readonly string[];
}

interface Analysed {
  readonly known: Known;
  readonly position: Position;
  readonly line: Line;
}

async function analyseWins(file: string, nodes: number): Promise<Analysed[]> {
  const all: Known[] = readFileSync(new URL(file, VECTORS), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const analysed: Analysed[] = [];
  for (const known of cases(all.filter(({ position, winner }) => position && winner))) {
    const position = parsePosition(known.position ?? "", parseVariant(known.variant));
    analysed.push({ known, position, line: (await analyse(position, { nodes })).lines[0] });
  }
  return analysed;
}

const keepsWin = ({ known, position, line }: Analysed): boolean =>
  known.keeps?.some((text) => sameMove(parseMove(text, position), line.moves[0])) ?? true;

const namesWinner = ({ known, line }: Analysed): boolean =>
  known.winner === seatName(line.winChances[0] > line.winChances[1] ? 0 : 1);

const shareOf = (all: readonly Analysed[], holds: (one: Analysed) => boolean): string =>
  `${all.filter(holds).length} of ${all.length}`;

export async function benchExact(): Promise<void> {
  const wins = await analyseWins("solved.jsonl", 50_000);
  const short = wins.filter(({ known }) => known.plies <= SHORT_PLIES);
  const long = wins.filter(({ known }) => known.plies > SHORT_PLIES);
  console.log(`wins of up to four moves that are proved: ${shareOf(short, (one) => one.line.exact && keepsWin(one))}`);
  console.log(`longer wins that are kept: ${shareOf(long, keepsWin)}`);
  console.log(`false claims: ${shareOf(wins, (one) => one.line.exact && !(keepsWin(one) && namesWinner(one)))}`);
  const endings = await analyseWins("late-endings.jsonl", 200_000);
  console.log(`endings with the right winner: ${shareOf(endings, namesWinner)}`);
  console.log(
    `with the exact length: ${shareOf(endings, ({ known, line }) => line.exact && line.moves.length === known.plies)}`,
  );
}
