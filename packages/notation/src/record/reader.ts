import { checkArgument, fail } from "@halma/core/errors";
import { decodeStream } from "../decode.js";
import { MOVE_FORMS } from "../move.js";
import { blankOutNoise, LINE_END, MAX_TEXT, type SourceLine, startOfLine, wordAt } from "../text.js";
import { couldOpenGame, type GameRecord, RecordBuilder, type RecordDefaults } from "./builder.js";
import { RESULT } from "./result.js";
import { isEscaped, isProse, type Token, Tokenizer } from "./tokens.js";

/** The part of a file that holds one game. */
export interface GameText {
  readonly text: string;
  readonly firstLine: number;
}

const ENDS_WITH_RESULT = new RegExp(`(?:^|[\\s})])(?:${RESULT.source})$`);
const LONGEST_RESULT = 40;

/** What a line has outside its comments, and whether it ends inside one. */
function withoutComments(text: string, startsInComment: boolean): { rest: string; endsInComment: boolean } {
  let endsInComment = false;
  const rest = (startsInComment ? `{${text}` : text).replace(/\{[^}]*\}?|;.*/g, (comment) => {
    endsInComment = comment.startsWith("{") && !comment.endsWith("}");
    return " ";
  });
  return { rest: rest.trim(), endsInComment };
}

/** Cuts a file into games by its layout alone, so that a fault in one game hides no other. */
export async function* splitGames(source: AsyncIterable<{ readonly text: string }>): AsyncGenerator<GameText> {
  const lines: string[] = [];
  let firstLine = 1;
  let length = 0;
  /** How many of the lines lead up to a result, or 0. */
  let resultAt = 0;
  let hasTags = false;
  let hasMoves = false;
  let isInComment = false;
  let followsBlank = false;
  let hasOnlyCommentsSinceResult = false;
  for await (const { text: raw } of source) {
    const text: string = isEscaped(raw) && !isInComment ? "" : blankOutNoise(raw).trim();
    // Comments have no blank lines, so tags after one end a comment that was never closed.
    const isTags: boolean = text.startsWith("[") && (!isInComment || followsBlank);
    const isComment = isInComment || /^[{;]/.test(text);
    const isMoves = text !== "" && !isTags && !isComment && ((hasTags && resultAt === 0) || !isProse(text));
    if (isTags ? hasMoves : isMoves && resultAt > 0) {
      const game = lines.splice(0, resultAt || lines.length);
      yield { text: game.join("\n"), firstLine };
      firstLine += game.length;
      length = resultAt = 0;
      hasTags = hasMoves = false;
    }
    if (hasOnlyCommentsSinceResult && text === "" && !isInComment) resultAt = lines.length;
    hasOnlyCommentsSinceResult &&= isComment;
    lines.push(raw);
    length += raw.length + 1;
    if (length > MAX_TEXT) fail("too-large", "a record may have at most 10 MB of text", startOfLine(firstLine));
    const afterTags: string = isTags ? text.slice(text.lastIndexOf("]") + 1 || text.length) : text;
    const { rest, endsInComment } = withoutComments(afterTags, isInComment && !isTags);
    isInComment = endsInComment;
    hasTags ||= isTags;
    if (!isInComment && ENDS_WITH_RESULT.test(rest.slice(-LONGEST_RESULT))) resultAt = lines.length;
    hasOnlyCommentsSinceResult ||= resultAt === lines.length;
    hasMoves ||= isMoves || resultAt > 0 || (isTags && rest !== "");
    followsBlank = text === "";
  }
  yield { text: lines.join("\n"), firstLine };
}

/** Finds where each game of a file begins and ends, holding no more than one game at a time. */
class RecordReader {
  private readonly tokenizer = new Tokenizer();
  private unfinishedLine = "";
  private endedWithReturn = false;
  private recordLength = 0;
  private current: RecordBuilder | undefined;
  private lastTokenLine = 0;
  /** What stands between two games waits to see whether another follows. */
  private looseLines: SourceLine[] = [];
  private looseComments: Token[] = [];

  constructor(
    private readonly defaults: RecordDefaults,
    private lineNumber = 0,
  ) {}

  *push(chunk: string): Generator<GameRecord> {
    if (chunk === "") return;
    const text = this.endedWithReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    this.endedWithReturn = chunk.endsWith("\r");
    const lineEnds = new RegExp(LINE_END, "g");
    let start = 0;
    for (let end = lineEnds.exec(text); end; start = lineEnds.lastIndex, end = lineEnds.exec(text)) {
      yield* this.readLine(this.unfinishedLine + text.slice(start, end.index));
      this.unfinishedLine = "";
    }
    this.unfinishedLine += text.slice(start);
    this.checkLength(this.unfinishedLine.length);
  }

  *end(): Generator<GameRecord> {
    yield* this.readLine(this.unfinishedLine);
    this.tokenizer.end();
    if (this.current) {
      for (const comment of this.looseComments) this.current.add(comment);
      for (const { text } of this.looseLines) if (isEscaped(text)) this.current.preamble.push(text);
      yield this.current.finish();
    }
    this.refuseTitle();
    if (!this.current) fail("no-game", "there is no game here: no tags and no moves", startOfLine(1));
  }

  private *readLine(text: string): Generator<GameRecord> {
    this.checkLength(text.length);
    const line = { number: ++this.lineNumber, text };
    const isOutsideComment = !this.tokenizer.isInComment;
    let counted = 0;
    // A comment right under a result, with a blank line after it, is that game's last word.
    const isUnderResult = this.looseComments[0]?.location.line === this.lastTokenLine + 1;
    if (this.current && isOutsideComment && isUnderResult && text.trim() === "")
      for (const comment of this.looseComments.splice(0)) this.current.add(comment);
    if (isOutsideComment && this.isBetweenGames() && (isEscaped(text) || isProse(text))) {
      this.looseLines.push({ number: line.number, text: text.replace(/^\ufeff/, "") });
    } else if (isOutsideComment && isEscaped(text)) {
      this.current?.preamble.push(text);
    } else {
      for (const [token, end] of this.tokenizer.read(line)) {
        yield* this.take(token);
        this.grow(end - counted);
        counted = end;
      }
    }
    this.checkLength(this.recordLength + text.length - counted);
    this.recordLength += text.length - counted + 1;
  }

  private isBetweenGames(): boolean {
    return this.current === undefined || this.current.hasEnded;
  }

  private *take(token: Token): Generator<GameRecord> {
    const followsOnLine = token.location.line === this.lastTokenLine;
    if (token.type === "comment" && this.isBetweenGames() && !followsOnLine) {
      this.looseComments.push(token);
      return;
    }
    let { current } = this;
    const opensGame = token.type === "tag" ? !current?.takesTags : token.type === "move" && this.isBetweenGames();
    // A game without tags may follow a result, but a move that could not open one belongs to the game before.
    const followsResult = token.type === "move" && current?.hasEnded;
    if (followsResult && !token.isCourseJump && !couldOpenGame(token.move, this.defaults)) {
      fail("game-over", "this move follows the result; to begin another game, give it tags", token.location);
    }
    if (!current || opensGame) {
      if (current) yield current.finish();
      current = this.startGame(token);
    }
    current.add(token);
    this.lastTokenLine = token.location.line;
  }

  private startGame(first: Token): RecordBuilder {
    if (first.type !== "tag") this.refuseTitle();
    if (this.current) this.recordLength = 0;
    const preamble = this.looseLines.splice(0).map(({ text }) => text);
    this.current = new RecordBuilder(this.defaults, preamble);
    for (const comment of this.looseComments.splice(0)) this.current.add(comment);
    return this.current;
  }

  /** Words are a title only above tags. Anywhere else they may be mistyped moves. */
  private refuseTitle(): void {
    const title = this.looseLines.find(({ text }) => !isEscaped(text));
    if (!title) return;
    const line = { number: title.number, text: blankOutNoise(title.text) };
    const location = wordAt(line, /^\s*\d+\s*[.)…]+(?=\s*\S)/.exec(line.text)?.[0].length);
    fail("bad-move", `${MOVE_FORMS}; other text belongs in {braces}, or as a title above the tags`, location);
  }

  private grow(length: number): void {
    this.recordLength += length;
    this.checkLength(this.recordLength);
  }

  private checkLength(length: number): void {
    const location = startOfLine(Math.max(1, this.lineNumber));
    if (length > MAX_TEXT) fail("too-large", "a record, and any one line, may have at most 10 MB of text", location);
  }
}

function* readAll(text: string, defaults: RecordDefaults, firstLine = 1): Generator<GameRecord> {
  checkArgument("text", text);
  const reader = new RecordReader(defaults, firstLine - 1);
  yield* reader.push(text);
  yield* reader.end();
}

/** Reads every game in a text, checking each move. Throws a located `HalmaError` at the first fault. */
export function parseRecords(text: string, defaults: RecordDefaults = {}): GameRecord[] {
  return [...readAll(text, defaults)];
}

/** Reads a part of a file, and locates any fault by the file's lines. */
export function parseGameText({ text, firstLine }: GameText, defaults: RecordDefaults): GameRecord[] {
  return [...readAll(text, defaults, firstLine)];
}

/** Reads the first game in a text. */
export function parseRecord(text: string, defaults: RecordDefaults = {}): GameRecord {
  const [first] = readAll(text, defaults);
  return first;
}

/** Reads a file of any length, game by game, from its chunks of bytes or of text. */
export async function* readRecords(
  chunks: AsyncIterable<Uint8Array | string>,
  defaults: RecordDefaults = {},
): AsyncGenerator<GameRecord> {
  const reader = new RecordReader(defaults);
  for await (const text of decodeStream(chunks)) yield* reader.push(text);
  yield* reader.end();
}
