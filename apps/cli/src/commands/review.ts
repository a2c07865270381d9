import { writeFile } from "node:fs/promises";
import { review } from "@halma/ai";
import { toReviewReport } from "@halma/analysis/reports";
import { formatRecord, type GameRecord } from "@halma/notation";
import { SingleBar } from "cli-progress";
import { annotate, describeAccuracy } from "../annotate.js";
import { type Command, defineCommand } from "../command.js";
import { refuse, within } from "../failure.js";
import { JSON_FLAG, textFlag, wholeFlag } from "../flags.js";
import { count, print, tell } from "../output.js";
import { RECORDS_VARIANT_FLAG } from "../position-input.js";
import { nameOfFile, recordsIn } from "../text-file.js";

export const reviewCommand: Command = defineCommand({
  name: "review",
  describe: "Mark what each move of a record lost",
  examples: [["Where did it go wrong?", "halma review game.hgn --out reviewed.hgn"]],
  operands: { usage: "FILE", describe: "- is standard input" },
  options: {
    variant: RECORDS_VARIANT_FLAG,
    game: wholeFlag("game", "Only this game of the file, from 1"),
    nodes: wholeFlag("nodes", "Positions for each search; 30,000 if no limit is given"),
    depth: wholeFlag("depth", "Moves to look ahead"),
    movetime: wholeFlag("movetime", "Milliseconds for each search"),
    out: textFlag("out", "The file for the annotated record; by default standard output"),
    json: JSON_FLAG,
  },
  async handler({ variant, game: wanted, nodes, depth, movetime, out, json }, files) {
    if (files.length !== 1) refuse("name one file of records, or - for standard input");
    const [file] = files;
    // All is read before anything is searched or written, so a fault costs no waiting and --out may name the input.
    const records: GameRecord[] = [];
    await within(nameOfFile(file), async () => {
      for await (const record of recordsIn(file, variant)) records.push(record);
      if (wanted && wanted > records.length)
        refuse(`there is no game ${wanted}: the file has ${count(records.length, "game")}`);
    });
    if (out !== undefined) await within(out, () => writeFile(out, "", { flag: "a" }));
    const games = [];
    for (const [index, { game }] of records.entries()) {
      if (wanted && index + 1 !== wanted) continue;
      const bar = new SingleBar({
        format: `Game ${index + 1} {bar} {value} of {total} moves`,
        clearOnComplete: true,
        linewrap: null,
      });
      bar.start(game.current.ply, 0);
      const result = toReviewReport(
        await review(game.mainLine(), { nodes, depth, movetime, onMove: ({ ply }) => bar.update(ply) }),
      );
      bar.stop();
      annotate(game, result);
      tell(
        `Game ${index + 1}. ${describeAccuracy(result)}; ${count(result.moves.filter(({ mark }) => mark).length, "move")} marked.`,
      );
      games.push(result);
    }
    // A file keeps its other games, so that writing over the input loses nothing.
    const kept = out === undefined && wanted ? [records[wanted - 1]] : records;
    const text = kept.map(formatRecord).join("\n");
    if (out !== undefined) await within(out, () => writeFile(out, text));
    if (json) print(JSON.stringify({ games }));
    else if (out === undefined) print(text.trimEnd());
  },
});
