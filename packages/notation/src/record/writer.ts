import type { Game, GameNode, Position } from "@halma/core";
import { checkArgument, createError, quote } from "@halma/core/errors";
import { isNullMove, isStartPosition, moverOf } from "@halma/core/rules";
import { formatMove } from "../move.js";
import { formatPosition } from "../position/compact.js";
import type { GameRecord } from "./builder.js";
import { GLYPH_MARKS } from "./glyphs.js";
import { formatResult, OPEN } from "./result.js";
import { tidy } from "./tokens.js";

const LINE_WIDTH = 100;

export const TAG_NAME: RegExp = /^[\p{L}\p{N}_-]+$/u;

/**
 * Writes a game as `.hgn`. `Variant` and `Position` come from the game, and so does `Result` once it is over.
 * Records that are joined with a line end make a file of many games.
 */
export function formatRecord(record: { readonly game: Game; readonly tags?: ReadonlyMap<string, string> }): string {
  checkArgument("record", record);
  const tags = completeTags(record.game, record.tags ?? new Map());
  const text = new MoveText();
  text.comments(record.game.root.comments);
  if (record.game.root.children.length > 0) text.line(record.game.root.children[0]);
  text.word(tags.get("Result") ?? OPEN);
  return `${Array.from(tags, formatTag).join("\n")}\n\n${text.wrapped()}\n`;
}

/** A record with the lines that stood above its tags, for writing over the file that it was read from. */
export const formatWithPreamble = (record: GameRecord): string =>
  [...(record.preamble ?? []), formatRecord(record)].join("\n");

function completeTags(game: Game, given: ReadonlyMap<string, string>): Map<string, string> {
  checkArgument("tags", given);
  const start = game.root.position;
  const { variant, places } = game.mainLine().at(-1)?.position ?? start;
  // Without a Position, a FEN tag would be read as the start.
  const namesStart = [...given.keys()].some((name) => /^(position|fen)$/i.test(name));
  const hasOwnStart = namesStart || !isStartPosition(start);
  const derived = Object.entries({ Variant: variant.name, ...(hasOwnStart && { Position: formatPosition(start) }) });
  const tags = new Map([...derived.filter(([name]) => !given.has(name)), ...given, ...derived]);
  return tags.set("Result", places ? formatResult(variant, places) : (given.get("Result") ?? OPEN));
}

export function formatTag([name, value]: [string, string]): string {
  if (!TAG_NAME.test(name)) {
    throw createError("bad-tag", `a tag's name holds only letters, digits, - and _, unlike ${quote(name)}`);
  }
  return `[${name} "${value.replace(/["\\]|[“”″](?=\s*\])/g, "\\$&").replace(/[\r\n\u0085\u2028\u2029]+/g, " ")}"]`;
}

/** The words of the moves. A word that ends in a line end is the last on its line. */
class MoveText {
  private readonly words: string[] = [];
  /** The round of the last move written, while nothing has come between it and the next. */
  private runningRound: number | undefined;
  private opening = "";

  word(text: string): void {
    this.words.push(this.opening + text);
    this.opening = "";
  }

  comments(comments: readonly string[]): void {
    for (const comment of comments.map(tidy).filter(Boolean)) {
      // Braces cannot hold a closing brace; a comment to the end of the line can.
      if (comment.includes("}")) this.word(`; ${comment}\n`);
      else for (const word of `{${comment}}`.split(/ (?!```)/)) this.word(word);
      this.runningRound = undefined;
    }
  }

  line(first: GameNode): void {
    for (let node: GameNode | undefined = first; node; node = node.children[0]) {
      this.move(node);
      const siblings: readonly GameNode[] = node.parent?.children ?? [];
      if (siblings[0] === node) for (const alternative of siblings.slice(1)) this.variation(alternative);
    }
  }

  wrapped(): string {
    let text = "";
    let width = 0;
    for (const word of this.words) {
      if (width > 0) {
        const fits = width + 1 + word.length <= LINE_WIDTH;
        text += fits ? " " : "\n";
        width = fits ? width + 1 : 0;
      }
      text += word;
      width = word.endsWith("\n") ? 0 : width + word.length;
    }
    return text;
  }

  private variation(first: GameNode): void {
    this.opening = "(";
    this.runningRound = undefined;
    this.line(first);
    this.words[this.words.length - 1] += ")";
    this.runningRound = undefined;
  }

  private move({ parent, move, glyphs, comments, leadingComments }: GameNode): void {
    if (!parent || !move) return;
    this.comments(leadingComments);
    const isInTurn = moverOf(move, parent.position.turn) === parent.position.turn;
    const mark = GLYPH_MARKS[glyphs[0] - 1] ?? "";
    this.word((isInTurn ? this.roundNumber(parent.position) : "") + formatMove(move) + mark);
    for (const glyph of glyphs.slice(mark ? 1 : 0)) this.word(`$${glyph}`);
    this.comments(comments);
    // Between two moves, the dashes would join them into one chain.
    if (isNullMove(move)) this.runningRound = undefined;
  }

  private roundNumber({ turn, round, variant }: Position): string {
    const isRunning = this.runningRound === round;
    this.runningRound = round;
    if (turn === variant.first) return `${round}. `;
    return isRunning ? "" : `${round}... `;
  }
}
