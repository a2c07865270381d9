// Reads what `halma selfplay` writes: a JSON object on each line, of which a position, a score and the variant count.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { learntAs, type Samples, SampleWriter, trainingVariantOf } from "@halma/ai/training";
import { parseVariant, type Variant } from "@halma/core";
import { createError, isHalmaError, plural } from "@halma/core/errors";
import { cellOf } from "@halma/core/topology";
import { attributeTo, refuse } from "@halma/node/failure";
import { parsePosition } from "@halma/notation";
import { decodeStream } from "@halma/notation/reading";
import { printNotice } from "../output.js";

const MAX_LINE = 100_000;
/** In moves. A larger lead says only that the game is won. */
export const MAX_LEAD = 25;
const MAX_MOVES_TO_GO = 1000;
/** Positions are packed in parts of this many, which keeps the lists that collect them small. */
const PART = 50_000;

async function* linesOf(path: string): AsyncGenerator<readonly string[]> {
  let rest = "";
  for await (const chunk of decodeStream(createReadStream(path))) {
    const lines = (rest + chunk).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? "";
    if (rest.length > MAX_LINE) refuse(`it has a line of more than ${plural(MAX_LINE, "character")}`);
    yield lines;
  }
  yield [rest];
}

function fieldsOf(line: string): Readonly<Record<string, unknown>> {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return refuse('it is not JSON; each line is like {"position": "…", "score": 0.5}, as halma selfplay writes it');
  }
}

/** Sorts scored positions by the variant that they are learnt as. */
class Collection {
  finished = 0;
  capped = 0;
  private readonly parts: Samples[] = [];
  private readonly writers = new Map<string, SampleWriter>();
  /** By a line's own variant. */
  private readonly games = new Map<unknown, { readonly variant: Variant; readonly learnt: string }>();

  constructor(private readonly variants: readonly string[]) {}

  add(line: string): void {
    const { variant: name, position: text, score } = fieldsOf(line);
    if (typeof text !== "string") refuse('it has no "position"');
    if (typeof score !== "number") refuse('it has no "score" that is a number');
    const { variant, learnt } = this.games.get(name) ?? this.findGame(name);
    const { pieces, turn, done, places } = parsePosition(text, variant);
    if (places || done.length > 0) {
      this.finished++;
      return;
    }
    const writer = this.writers.get(learnt) ?? new SampleWriter(trainingVariantOf(parseVariant(learnt)), true);
    // Alone, a score is all the moves to go.
    const most = variant.players === 1 ? MAX_MOVES_TO_GO : MAX_LEAD;
    const target = Math.max(-most, Math.min(most, score));
    if (target !== score) this.capped++;
    writer.add(turn, pieces.flat().map(cellOf), [target]);
    this.writers.set(learnt, writer);
    if (writer.count < PART) return;
    this.parts.push(writer.finish());
    this.writers.delete(learnt);
  }

  finish(): Samples[] {
    return [...this.parts, ...Array.from(this.writers.values(), (writer) => writer.finish())];
  }

  private findGame(name: unknown): { readonly variant: Variant; readonly learnt: string } {
    const { variants } = this;
    if (name === undefined && variants.length > 1) refuse('it has no "variant", and several are being trained');
    const variant = parseVariant(String(name ?? variants[0]));
    const alike = variants.filter((some) => parseVariant(some).players === variant.players);
    const learnt =
      learntAs({ variants: alike }, variant) ?? refuse(`it is of ${variant.name}, not of ${variants.join(", ")}`);
    this.games.set(name, { variant, learnt });
    return { variant, learnt };
  }
}

async function readInto(collection: Collection, path: string): Promise<void> {
  printNotice(`Reading ${path}…`);
  let number = 0;
  let isEmpty = true;
  for await (const lines of linesOf(path)) {
    for (const line of lines) {
      number++;
      if (line.trim() === "") continue;
      isEmpty = false;
      try {
        collection.add(line.trim());
      } catch (error) {
        throw isHalmaError(error) ? createError(error.code, `line ${number}: ${error.reason}`) : error;
      }
    }
  }
  if (isEmpty) refuse("it is empty");
}

export async function readScoredPositions(paths: readonly string[], variants: readonly string[]): Promise<Samples[]> {
  const collection = new Collection(variants);
  for (const path of paths) await attributeTo(path, () => readInto(collection, path));
  const parts = collection.finish();
  if (parts.length === 0) refuse("--data has no position in which all seats still play");
  if (collection.finished > 0)
    printNotice(`Left out ${plural(collection.finished, "position")} in which a seat has left play.`);
  if (collection.capped > 0)
    printNotice(
      `Cut ${plural(collection.capped, "score")} down to a sure win. A score is in moves, not in hundredths.`,
    );
  return parts;
}

/** By which a training that resumes sees whether it has the same files. */
export async function digestOfData(paths: readonly string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const path of paths) {
    await attributeTo(path, async () => {
      for await (const chunk of createReadStream(path)) hash.update(chunk);
    });
  }
  return hash.digest("hex");
}
