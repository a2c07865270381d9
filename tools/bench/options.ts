import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    baseline: { type: "string" },
    rounds: { type: "string", default: "5" },
    games: { type: "string" },
    movetime: { type: "string", default: "20" },
    board: { type: "string" },
    table: { type: "string" },
    quick: { type: "boolean" },
  },
});

export const NAME: string = positionals[0];
export const TABLE: string | undefined = values.table;
export const MOVETIME: string = values.movetime;

/** `--quick` runs a benchmark at a token size, which shows that it works and measures nothing. */
export const sized = <Size>(usual: Size, token: Size): Size => (values.quick ? token : usual);
export const cases = <Case>(all: readonly Case[]): readonly Case[] => sized(all, all.slice(0, 1));

export const ROUNDS: number = sized(Number(values.rounds), 1);
/** The usual variants, or the one that `--board` names. */
export const chosen = (usual: readonly string[]): readonly string[] => (values.board ? [values.board] : cases(usual));

export const BOARDS: readonly string[] = chosen(["8x8", "10x10", "classic"]);

export const gamesOr = (usual: number): number => sized(Number(values.games ?? usual), 2);

export function baseline(): string {
  if (!values.baseline) throw new Error('this benchmark needs --baseline "COMMAND"; see docs/benchmarks.md');
  return values.baseline;
}
