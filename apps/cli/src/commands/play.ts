import { createInterface } from "node:readline";
import { LevelBot, MAX_LEVEL } from "@halma/ai/bots";
import { seatName, type Variant } from "@halma/core";
import { quote } from "@halma/core/errors";
import { mixSeed } from "@halma/core/random";
import { seatsOf } from "@halma/core/rules";
import { attributeTo, EXIT_INTERRUPTED, refuse } from "@halma/node/failure";
import { recordsIn } from "@halma/node/text-file";
import { exampleMove, placesOfRecord } from "@halma/notation/reading";
import { readKnowledge } from "@halma/runner/engine-files";
import { type Command, defineCommand, isSameFile } from "../command.js";
import { ENGINE_FILE_FLAGS, textFlag, wholeFlag } from "../flags.js";
import { print } from "../output.js";
import { Session } from "../play/session.js";
import { POSITION_FLAGS, readGame } from "../position-input.js";

const DEFAULT_LEVEL = 3;

export const playCommand: Command = defineCommand({
  name: "play",
  describe: "Play a game in the terminal",
  examples: [
    ["A quick game", "halma play --variant 8x8 --level 2"],
    ["Two people against the engine", "halma play --variant teams --seat A,C --out game.hgn"],
  ],
  updatesInput: true,
  options: {
    ...POSITION_FLAGS,
    seat: textFlag("seat", "The seats that people play, as in A or A,C, or none; by default the one to move"),
    level: wholeFlag(
      "level",
      `The engine's strength, 1 to ${MAX_LEVEL}; by default ${DEFAULT_LEVEL}, or ${MAX_LEVEL} with --net or --tablebase`,
      1,
      MAX_LEVEL,
    ),
    seed: wholeFlag("seed", "Makes the engine's choices repeatable", 0),
    out: textFlag("out", "A record that is kept up to date; go on later with --file"),
    ...ENGINE_FILE_FLAGS,
  },
  async handler(args) {
    // The lowest levels never search, so they would have no use for the files.
    const { level = (args.net ?? args.tablebase) ? MAX_LEVEL : DEFAULT_LEVEL, seed = Date.now(), out } = args;
    if (args.file === "-") refuse("play reads your moves from standard input, so --file needs a real file");
    const record = await readGame(args);
    const { variant, turn } = record.game.position;
    const people = readSeats(args.seat ?? seatName(turn), seatsOf(variant).map(seatName));
    const engineSeats = seatsOf(variant).filter((seat) => !people.includes(seatName(seat)));
    const knowledge = readKnowledge(args, variant);
    const bots = new Map(engineSeats.map((seat) => [seat, new LevelBot(variant, level, knowledge)]));
    for (const [seat, bot] of bots) {
      bot.newGame(mixSeed(seed, seat));
      if (!record.tags.has(seatName(seat))) record.tags.set(seatName(seat), `engine, level ${level}`);
    }
    if (placesOfRecord(record) && !record.game.position.places) {
      if (out !== undefined && isSameFile(out, args.file ?? ""))
        refuse(`${out}: its game has a result, which playing on would erase; choose another --out`);
      record.tags.delete("Termination");
    }
    record.tags.delete("Result");
    const session = new Session(record, bots);
    // A file may be written over only if it holds this game and nothing else.
    if (out !== undefined && isSameFile(out, args.file ?? ""))
      await attributeTo(out, () => checkHoldsOneGame(out, variant));
    else if (out !== undefined) await session.save(out);
    const keep = async (): Promise<void> => (out === undefined ? undefined : session.save(out, true));
    const rivals = bots.size > 0 ? `; the engine plays ${engineSeats.map(seatName).join(", ")} at level ${level}` : "";
    print(
      `Halma, ${variant.name}${rivals}.\nBe first to fill the opposite camp. Type a move like ${exampleMove(variant)}, or help.`,
    );
    session.proceed();
    await keep();
    if (people.length === 0) return;

    const input = createInterface({ input: process.stdin, output: process.stdout, prompt: session.prompt });
    input.on("SIGINT", () => {
      process.exitCode = EXIT_INTERRUPTED;
      input.close();
    });
    input.prompt();
    for await (const line of input) {
      if (!(await session.execute(line))) break;
      await keep();
      input.setPrompt(session.prompt);
      if (process.stdin.isTTY) input.prompt();
    }
    input.close();
    process.stdin.destroy();
  },
});

async function checkHoldsOneGame(path: string, variant: Variant): Promise<void> {
  let games = 0;
  for await (const _ of recordsIn(path, variant))
    if (++games > 1) refuse("it holds other games too; choose another --out");
}

function readSeats(text: string, seats: readonly string[]): string[] {
  const letters = text.trim().toLowerCase() === "none" ? [] : [...text.toUpperCase().replace(/[\s,]/g, "")];
  return letters.every((letter) => seats.includes(letter))
    ? letters
    : refuse(`--seat takes ${seats.join(", ")} or none, not ${quote(text)}`);
}
