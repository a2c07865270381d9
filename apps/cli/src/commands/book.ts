import { parseVariant, startPosition } from "@halma/core";
import { plural } from "@halma/core/errors";
import { ALL_CORES } from "@halma/node/threads";
import { formatMove } from "@halma/notation";
import { percent } from "@halma/report";
import { readKnowledge } from "@halma/runner/engine-files";
import { MAX_BOOK_POSITIONS, type OpeningBook } from "@halma/tournament/book";
import { bookToGrow, DEFAULT_BOOK_NODES, DEFAULT_BOOK_ROUNDS, growBook } from "../book/grow.js";
import { type Command, defineCommand } from "../command.js";
import { ENGINE_FILE_FLAGS, JSON_FLAG, textFlag, threadsFlag, wholeFlag } from "../flags.js";
import { printResult, table } from "../output.js";
import { VARIANT_FLAG } from "../position-input.js";

const DEFAULT_POSITIONS = 200;
const MAX_ROUNDS = 100;
const SHOWN_MOVES = 10;

function summaryOf(book: OpeningBook) {
  const start = startPosition(book.variant);
  const moves = book.movesAt(start).map(({ move, lead, winChances }) => {
    const line = book.lineAfter(start, move).map(formatMove);
    return { moves: line, lead, winChances };
  });
  const openings = book.openings(book.variant).length;
  return { variant: book.variant.name, nodes: book.nodes, positions: book.entries.size, openings, lines: moves };
}

export const bookCommand: Command = defineCommand({
  name: "book",
  describe: "Grow an opening book for any variant",
  examples: [
    ["A quick one", "halma book --variant 8x8 --positions 10 --rounds 3 --nodes 2000 --out quick.book"],
    ["The same file grows on", "halma book --positions 30 --out quick.book"],
  ],
  options: {
    variant: VARIANT_FLAG,
    out: textFlag("out", "The book's file, to write or go on with"),
    positions: wholeFlag("positions", `At least, in all; by default ${DEFAULT_POSITIONS}`, 1, MAX_BOOK_POSITIONS),
    nodes: wholeFlag("nodes", `For each position; by default ${DEFAULT_BOOK_NODES.toLocaleString("en")}`),
    rounds: wholeFlag(
      "rounds",
      `How far the main line goes, and any other may; by default ${DEFAULT_BOOK_ROUNDS}`,
      1,
      MAX_ROUNDS,
    ),
    ...ENGINE_FILE_FLAGS,
    concurrency: threadsFlag("Positions"),
    json: JSON_FLAG,
  },
  required: ["out"],
  async handler(args) {
    const { out, net, tablebase, positions = DEFAULT_POSITIONS } = args;
    const { withFileLock } = await import("@halma/node/lock");
    await withFileLock(out, async () => {
      const book = await bookToGrow(out, args, parseVariant());
      readKnowledge(args, book.variant);
      const growth = { out, positions, files: { net, tablebase }, concurrency: args.concurrency ?? ALL_CORES };
      if (!(await growBook(book, growth))) return;
      const summary = summaryOf(book);
      printResult(args.json, summary, () => {
        const rows = summary.lines
          .slice(0, SHOWN_MOVES)
          .map(({ lead, winChances, moves }) => [
            lead.toFixed(2),
            percent(winChances[book.variant.first]),
            moves.join(" "),
          ]);
        const counts = `${plural(summary.positions, "position")} of ${summary.variant}, and ${plural(summary.openings, "line")} for --openings`;
        return `${out} has ${counts}.\n\n${table([["Moves ahead", "Chance", "Line"], ...rows], "rrl")}`;
      });
    });
  },
});
