// Analysis against answers from independent programs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { analyse, type Line } from "@halma/ai";
import type { Counts, Tablebase } from "@halma/ai/tablebase";
import { type Position, parseVariant, sameMove, seatName, startPosition } from "@halma/core";
import { Board } from "@halma/core/movegen";
import { Random } from "@halma/core/random";
import { piecesEach } from "@halma/core/rules";
import { topologyOf } from "@halma/core/topology";
import { parseMove, parsePosition } from "@halma/notation";
import { openTablebase } from "@halma/runner/table-file";
import { cases, chosen, sized, TABLE } from "./options.js";
import { halma, inScratchFolder, type Timed } from "./programs.js";

/** From tools/dist, where the bundle runs. */
const VECTORS = new URL("../../packages/ai/test/vectors/", import.meta.url);
const SHORT_PLIES = 7;
const ZUGZWANG_SAMPLES = 200_000;

type Solved = Counts & { readonly draws: number };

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

function readVectors<Line>(file: string): Line[] {
  const lines = readFileSync(new URL(file, VECTORS), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** Makes the table, unless `--table` names a file that holds it already. */
function withTable(variant: string, use: (table: Tablebase, solved: Timed<Solved>) => void): Promise<void> {
  return inScratchFolder(async (folder) => {
    const out = TABLE ?? join(folder, "table");
    const solved = await halma<Solved>("tablebase", "--variant", variant, "--out", out);
    use(openTablebase(out), solved);
  });
}

async function analyseWins(file: string, nodes: number): Promise<Analysed[]> {
  const all = readVectors<Known>(file);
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

const shareOf = <Item>(all: readonly Item[], holds: (one: Item) => boolean): string =>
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

/** Solves each board of the vectors, and checks the totals and every sample. */
export async function benchTablebase(): Promise<void> {
  const all = readVectors<Known & Partial<Solved>>("solved.jsonl");
  for (const variant of chosen([...new Set(all.map((known) => known.variant))])) {
    const [{ variant: _, ...totals }, ...samples] = all.filter((known) => known.variant === variant);
    await withTable(variant, (table, { value, ms }) => {
      const agrees = (known: Known): boolean => {
        const { winner, plies } = table.resultOf(parsePosition(known.position ?? "", table.variant));
        return winner === null ? known.winner === null : known.winner === seatName(winner) && known.plies === plies;
      };
      const counts = isDeepStrictEqual(value, totals) ? "agree" : "DIFFER";
      const seconds = (ms / 1000).toFixed(1);
      console.log(`${variant}: ${seconds} s; the totals ${counts}, and ${shareOf(samples, agrees)} samples do`);
    });
  }
}

/** In a zugzwang, the seat to move would get a better result if it could pass. */
export async function benchZugzwang(): Promise<void> {
  for (const name of chosen(["8x8:size=4:camp=2-1:win=full"])) {
    await withTable(name, (table, { value }) => {
      const { variant } = table;
      const start = startPosition(variant);
      const board = new Board(start);
      const random = new Random(1);
      const squares = topologyOf(variant).squares;
      const each = piecesEach(variant);
      const worthOf = (pieces: number[][], turn: number): number =>
        [2, 0][table.resultOf({ pieces, turn }).winner ?? -1] ?? 1;
      let [open, zugzwangs] = [0, 0];
      while (open < sized(ZUGZWANG_SAMPLES, 100)) {
        const drawn = random.shuffled(squares);
        const pieces = [drawn.slice(0, each), drawn.slice(each, 2 * each)];
        board.load({ ...start, pieces });
        if (board.isGoalComplete(0) || board.isGoalComplete(1)) continue;
        open++;
        if (worthOf(pieces, 0) < worthOf(pieces, 1)) zugzwangs++;
      }
      console.log(`${name}: ${JSON.stringify(value)}; ${zugzwangs} zugzwangs in ${open} random positions`);
    });
  }
}
