import { statSync } from "node:fs";
import { DEFAULT_LIMITS } from "@halma/ai/analysis";
import { type ReviewReport, reviewInParallel } from "@halma/analysis/reports";
import type { Game, Variant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { attributeTo, causeOf, refuse } from "@halma/node/failure";
import { replaceFile } from "@halma/node/files";
import { nameOfFile, recordsIn } from "@halma/node/text-file";
import { ALL_CORES, type Pool, withThreads } from "@halma/node/threads";
import type { GameRecord } from "@halma/notation";
import { formatWithPreamble } from "@halma/notation/reading";
import { checkKnowledge, readKnowledge } from "@halma/runner/engine-files";
import type { OpeningBook } from "@halma/tournament/book";
import { SingleBar } from "cli-progress";
import { openBook, openShippedBook } from "../book/grow.js";
import { type Command, defineCommand } from "../command.js";
import { ENGINE_FILE_FLAGS, JSON_FLAG, outFlag, textFlag, threadsFlag, wholeFlag } from "../flags.js";
import { print, printJson, printNotice } from "../output.js";
import { RECORDS_VARIANT_FLAG } from "../position-input.js";
import { annotate, describeAccuracy } from "../review/annotate.js";
import type { ReviewTask } from "../review/thread.js";

type ReviewPool = Pool<ReviewTask, ReviewReport>;

/** A file's records with their numbers, one at a time, so that its size does not matter. */
async function* numberedRecords(
  file: string,
  variant: Variant | undefined,
  wanted: number | undefined,
): AsyncGenerator<[number, GameRecord]> {
  const records = recordsIn(file, variant);
  const read = () => attributeTo(nameOfFile(file), () => records.next());
  let number = 0;
  for (let next = await read(); !next.done; next = await read()) yield [++number, next.value];
  if (wanted && wanted > number)
    refuse(`${nameOfFile(file)}: there is no game ${wanted}: the file has ${plural(number, "game")}`);
}

async function reviewGame(
  pool: ReviewPool,
  game: Game,
  number: number,
  settings: Omit<ReviewTask, "excerpt">,
  book: OpeningBook | undefined,
): Promise<ReviewReport> {
  const format = `Game ${number} {bar} {value} of {total} moves`;
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: null });
  bar.start(game.current.ply, 0);
  const review = await reviewInParallel(game.mainLine(), {
    concurrency: pool.maxThreads,
    onMove: ({ ply }) => bar.update(ply),
    review: (excerpt) => pool.run({ ...settings, excerpt }),
  }).finally(() => bar.stop());
  const result = annotate(game, review, book ?? (await openShippedBook(game.position.variant)));
  const marked = plural(result.moves.filter(({ mark }) => mark).length, "move");
  const summary = result.moves.length > 0 ? `${describeAccuracy(result)}; ${marked} marked.` : "It has no moves.";
  printNotice(`Game ${number}. ${summary}`);
  return result;
}

export const reviewCommand: Command = defineCommand({
  name: "review",
  describe: "Mark what each move of a record lost, and say why",
  examples: [["Where did it go wrong?", "halma review game.hgn --out reviewed.hgn"]],
  operands: { usage: "FILE", describe: "- is standard input" },
  updatesInput: true,
  options: {
    variant: RECORDS_VARIANT_FLAG,
    game: wholeFlag("game", "Only this game of the file, from 1"),
    nodes: wholeFlag("nodes", `Positions for each search; ${DEFAULT_LIMITS.review.nodes} if no limit is given`),
    depth: wholeFlag("depth", "Moves to look ahead"),
    movetime: wholeFlag("movetime", "Milliseconds for each search"),
    out: outFlag("The file for the annotated record; by default standard output"),
    ...ENGINE_FILE_FLAGS,
    book: textFlag("book", "A book from halma book, in place of the preset's"),
    concurrency: threadsFlag("Moves"),
    json: JSON_FLAG,
  },
  async handler(args, files) {
    const { variant, game: wanted, nodes, depth, movetime, net, tablebase, out, concurrency = ALL_CORES, json } = args;
    if (files.length !== 1) refuse("name one file of records, or - for standard input");
    const [file] = files;
    const settings = { limits: { nodes, depth, movetime }, files: { net, tablebase } };
    const knowledge = readKnowledge(args);
    const book = args.book === undefined ? undefined : await openBook(args.book);
    function isWanted(number: number, { game }: GameRecord): boolean {
      if (wanted && number !== wanted) return false;
      checkKnowledge(args, knowledge, game.position.variant);
      if (book && !book.fits(game.position.variant))
        refuse(
          `${args.book}: the book is for ${book.variant.name}, but game ${number} is ${game.position.variant.name}`,
        );
      return true;
    }
    // A file is read through first, so that a fault costs no waiting. A pipe can be read only once.
    if (file !== "-" && (await attributeTo(file, () => statSync(file))).isFile()) {
      for await (const [number, record] of numberedRecords(file, variant, wanted)) isWanted(number, record);
    }
    const games: ReviewReport[] = [];
    async function* texts(pool: ReviewPool): AsyncGenerator<string> {
      let gap = "";
      for await (const [number, record] of numberedRecords(file, variant, wanted)) {
        const result = isWanted(number, record) && (await reviewGame(pool, record.game, number, settings, book));
        if (result && json) games.push(result);
        // A file keeps its other games, so that writing over the input loses nothing.
        if (!result && out === undefined) continue;
        yield gap + formatWithPreamble(record);
        gap = "\n";
      }
    }
    await withThreads("review-thread.js", concurrency, async (pool: ReviewPool) => {
      if (out === undefined) {
        for await (const text of texts(pool)) if (!json) print(text.trimEnd());
        return;
      }
      await replaceFile(out, texts(pool)).catch((error) => {
        if (error?.syscall) refuse(`${out}: ${causeOf(error)}`);
        throw error;
      });
    });
    if (json) printJson({ games });
  },
});
