import {
  Game,
  type GameNode,
  legalMoves,
  type Move,
  type Position,
  parseVariant,
  sameMove,
  startPosition,
  type TextLocation,
  type Variant,
} from "@halma/core";
import { fail } from "@halma/core/errors";
import { isNullMove, SEAT_LETTERS } from "@halma/core/rules";
import { joinJumps, type WrittenMove } from "../move.js";
import { parseInlinePosition } from "../position/parse.js";
import { blankOutNoise, locating } from "../text.js";
import { formatResult, normaliseResult, OPEN, resultFault } from "./result.js";
import { isEscaped, type Token } from "./tokens.js";

export interface GameRecord {
  /** The tree of moves, with its cursor at the end of the main line. */
  readonly game: Game;
  /** In their written order. A record that was read always has a `Result`. */
  readonly tags: Map<string, string>;
  /** The words that stood above the tags, if any. */
  readonly title?: string;
  /** The title's lines and any `%` lines, as they were written. `formatRecord` leaves them out. */
  readonly preamble?: readonly string[];
}

/** What to assume where a record has no `Variant` or `Position` tag. */
export interface RecordDefaults {
  readonly variant?: Variant;
  /** Gives the start, once the record's variant is known. */
  readonly start?: (variant: Variant) => Position;
}

const MAX_MOVES = 100_000;
const MAX_VARIATION_DEPTH = 200;

export function checkMoveCount(count: number, location?: TextLocation): void {
  if (count > MAX_MOVES)
    fail("too-many-moves", `a record may have at most ${MAX_MOVES.toLocaleString("en")} moves`, location);
}

export function checkDepth(depth: number, location?: TextLocation): void {
  if (depth > MAX_VARIATION_DEPTH)
    fail("too-deep", `variations may be nested at most ${MAX_VARIATION_DEPTH} deep`, location);
}

const KNOWN_TAGS = [
  ..."Variant Position FEN Result Termination Event Site Date Round Source Annotator".split(" "),
  ...SEAT_LETTERS,
];

interface WrittenValue {
  readonly value: string;
  readonly location: TextLocation;
}

const assumedVariant = ({ variant }: RecordDefaults): Variant => variant ?? parseVariant();

const assumedStart = ({ start = startPosition }: RecordDefaults, variant: Variant): Position => start(variant);

/** Whether a move is legal at the start of a game that has no tags. */
export function couldOpenGame(move: Move, defaults: RecordDefaults): boolean {
  return (
    "seat" in move ||
    legalMoves(assumedStart(defaults, assumedVariant(defaults))).some((legal) => sameMove(legal, move))
  );
}

/** Builds one game from its tokens, checking each move as it comes. */
export class RecordBuilder {
  /** By name in lower case. */
  private readonly tags = new Map<string, WrittenValue & { readonly name: string }>();
  private readonly results: WrittenValue[] = [];
  private readonly variations: { readonly resumeAt: GameNode; readonly location: TextLocation }[] = [];
  private tree: { readonly game: Game; node: GameNode } | undefined;
  /** Comments that wait for the first move of the game, or of a variation. */
  private waitingComments: string[] = [];
  private atLineStart = true;
  private moveCount = 0;
  /** A chain of a course's `J` lines, which the next line may continue. */
  private openChain: WrittenMove | undefined;

  constructor(
    private readonly defaults: RecordDefaults,
    readonly preamble: string[],
  ) {}

  get takesTags(): boolean {
    return this.tree === undefined;
  }

  get hasEnded(): boolean {
    return this.results.length > 0;
  }

  add(token: Token): void {
    const { location } = token;
    if (this.continuesChain(token)) return;
    if (token.type === "tag") this.addTag(token.name, { value: token.value, location });
    else if (token.type === "comment") this.addComment(token.text);
    else if (token.type === "move") this.addMove(token.move, location);
    else if (token.type === "glyph") this.lastMove("a glyph", location).glyphs.push(token.glyph);
    else if (token.type === "result") this.addResult({ value: token.result, location });
    else if (token.type === "open") this.openVariation(location);
    else this.closeVariation(location);
  }

  finish(): GameRecord {
    this.endChain();
    this.checkVariationsClosed();
    const { game, node } = this.openTree();
    game.root.comments = game.root.comments.concat(this.waitingComments);
    game.goTo(node);
    const tags = new Map(Array.from(this.tags.values(), ({ name, value }) => [name, value]));
    tags.set("Result", this.settleResult(node.position));
    const { preamble } = this;
    const title = preamble.flatMap((line) => (isEscaped(line) ? [] : blankOutNoise(line).trim())).join(" ");
    return { game, tags, ...(title && { title }), ...(preamble.length > 0 && { preamble }) };
  }

  private continuesChain(token: Token): boolean {
    const jump = token.type === "move" && token.isCourseJump ? token : undefined;
    const longer = jump && this.openChain && joinJumps(this.openChain, jump);
    if (!longer) this.endChain();
    this.openChain = longer ?? jump;
    if (jump) this.openTree();
    return jump !== undefined;
  }

  private endChain(): void {
    if (this.openChain) this.addMove(this.openChain.move, this.openChain.location);
    this.openChain = undefined;
  }

  private addTag(written: string, claim: WrittenValue): void {
    const key = written.toLowerCase();
    const name = KNOWN_TAGS.find((known) => known.toLowerCase() === key) ?? written;
    const earlier = this.tags.get(key);
    if (earlier && earlier.value !== claim.value) {
      fail("bad-tag", `the tag ${name} already has another value, on line ${earlier.location.line}`, claim.location);
    }
    this.tags.set(key, { name, ...claim });
  }

  /** The tree, which is made when the tags end. */
  private openTree(): { readonly game: Game; node: GameNode } {
    if (!this.tree) {
      const game = new Game(this.readStart());
      game.root.comments = this.waitingComments.splice(0);
      this.tree = { game, node: game.root };
    }
    return this.tree;
  }

  private readStart(): Position {
    const variantTag = this.tags.get("variant");
    // Other programs write the start as chess does. It is written back under our own name.
    const fen = this.tags.get("fen");
    if (fen && !this.tags.has("position")) {
      this.tags.delete("fen");
      if (fen.value.trim() !== "startpos") this.tags.set("position", { ...fen, name: "Position" });
    }
    const positionTag = this.tags.get("position");
    const variant = variantTag
      ? locating(variantTag.location, () => parseVariant(variantTag.value))
      : assumedVariant(this.defaults);
    if (positionTag) return locating(positionTag.location, () => parseInlinePosition(positionTag.value, variant));
    return assumedStart(this.defaults, variant);
  }

  private addComment(text: string): void {
    if (text !== "") (this.tree && !this.atLineStart ? this.tree.node.comments : this.waitingComments).push(text);
  }

  private addMove(move: Move, location: TextLocation): void {
    checkMoveCount(++this.moveCount, location);
    if (isNullMove(move) && this.variations.length === 0)
      fail("bad-move", "a turn may be skipped like this only in a variation", location);
    const tree = this.openTree();
    tree.node = locating(location, () => tree.game.add(tree.node, move));
    tree.node.leadingComments = this.waitingComments.splice(0);
    this.atLineStart = false;
  }

  private lastMove(follower: string, location: TextLocation): GameNode {
    if (this.atLineStart) fail("bad-record", `${follower} must follow a move`, location);
    return this.openTree().node;
  }

  private openVariation(location: TextLocation): void {
    const resumeAt = this.lastMove("a variation", location);
    checkDepth(this.variations.push({ resumeAt, location }), location);
    this.openTree().node = resumeAt.parent ?? resumeAt;
    this.atLineStart = true;
  }

  private closeVariation(location: TextLocation): void {
    const { resumeAt } = this.variations.pop() ?? fail("bad-record", "this ) closes no variation", location);
    // Brackets that hold only a comment annotate the move before them.
    resumeAt.comments = resumeAt.comments.concat(this.waitingComments.splice(0));
    this.openTree().node = resumeAt;
    this.atLineStart = false;
  }

  private checkVariationsClosed(): void {
    const open = this.variations.at(-1);
    if (open) fail("unclosed-variation", "this variation is never closed with )", open.location);
  }

  private addResult(claim: WrittenValue): void {
    this.checkVariationsClosed();
    this.openTree();
    this.results.push(claim);
  }

  /** `*` claims nothing, so it contradicts nothing. */
  private settleResult({ variant, places }: Position): string {
    const tag = this.tags.get("result");
    const tagged = tag?.value.trim() ? [{ ...tag, value: normaliseResult(tag.value) }] : [];
    let settled = formatResult(variant, places);
    for (const { value, location } of [...tagged, ...this.results]) {
      const fault = resultFault(variant, value);
      if (fault) fail("bad-result", fault, location);
      if (value === OPEN || value === settled) continue;
      if (places) fail("bad-result", `the result ${value} contradicts the moves, which end ${settled}`, location);
      if (settled !== OPEN) fail("bad-result", `the result ${value} contradicts the earlier ${settled}`, location);
      settled = value;
    }
    return settled;
  }
}
