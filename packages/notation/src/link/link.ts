import { Game, type GameNode, type Move, type Position, parseVariant, startPosition } from "@halma/core";
import { createError } from "@halma/core/errors";
import { isStartPosition, moveAlong, NULL_MOVE, PASS, resolveMove } from "@halma/core/rules";
import { type Cell, cellOf, topologyOf } from "@halma/core/topology";
import { formatPosition } from "../position/compact.js";
import { parseInlinePosition } from "../position/parse.js";
import { checkDepth, checkMoveCount, type GameRecord } from "../record/builder.js";
import { OPEN, resultFault } from "../record/result.js";
import { TAG_NAME } from "../record/writer.js";
import { ByteReader, ByteWriter, refuseDamaged } from "./bytes.js";

const VERSION = "1";
const MAX_LINK_LENGTH = 1_000_000;

/** A move is its two cells. No move ends where it began, so a doubled byte is free to mean one of these. */
const Opcode = {
  back: 0,
  shown: 1,
  path: 2,
  pass: 3,
  resigns: 4,
  forfeits: 5,
  comment: 6,
  lead: 7,
  glyphs: 8,
  nullMove: 9,
} as const;

/** Writes a game, with its variations, notes and cursor, as letters and digits for an address. */
export function formatLink({ game, tags }: GameRecord): string {
  const out = new ByteWriter();
  const start = game.root.position;
  const isImplied = ([name, value]: [string, string]): boolean =>
    name === "Variant" || name === "Position" || (name === "Result" && value === OPEN);
  const ownTags = [...tags].filter((tag) => !isImplied(tag));
  out.text(start.variant.name);
  out.text(isStartPosition(start) ? "" : formatPosition(start));
  out.number(ownTags.length);
  for (const text of ownTags.flat()) out.text(text);

  let lastPly = -1;
  for (const waiting = [game.root]; waiting.length > 0; ) {
    const node = waiting.pop() as GameNode;
    if (node.ply <= lastPly) writeOpcode(out, Opcode.back).number(lastPly - node.ply + 1);
    if (node.parent && node.move) writeMove(out, node.parent.position, node.move);
    if (node.glyphs.length > 0) writeOpcode(out, Opcode.glyphs).list(node.glyphs);
    for (const comment of node.leadingComments) writeOpcode(out, Opcode.lead).text(comment);
    for (const comment of node.comments) writeOpcode(out, Opcode.comment).text(comment);
    if (node === game.current) writeOpcode(out, Opcode.shown);
    lastPly = node.ply;
    for (const child of node.children.toReversed()) waiting.push(child);
  }
  return VERSION + out.toDigits();
}

function writeOpcode(out: ByteWriter, code: number): ByteWriter {
  out.byte(code, code);
  return out;
}

function writeMove(out: ByteWriter, before: Position, move: Move): void {
  if (move.kind === "pass") writeOpcode(out, move.isNull ? Opcode.nullMove : Opcode.pass);
  else if (move.kind !== "move") writeOpcode(out, Opcode[move.kind]).byte(move.seat);
  else if (move.path.length === 2 || isShortestPath(before, move.path)) out.byte(cellOf(move.from), cellOf(move.to));
  else writeOpcode(out, Opcode.path).list(move.path.map(cellOf));
}

function isShortestPath(before: Position, path: readonly number[]): boolean {
  const shortest = resolveMove(before, moveAlong([path[0], path[path.length - 1]]));
  return shortest.kind === "move" && shortest.path.join() === path.join();
}

/** Reads what `formatLink` wrote, through line breaks and any signs that a mail or chat program has added. */
export function parseLink(text: string): GameRecord {
  if (text.length > MAX_LINK_LENGTH) {
    throw createError("too-large", `a link may have at most ${MAX_LINK_LENGTH.toLocaleString("en")} characters`);
  }
  const digits = text.replace(/%[\da-f]{2}|[^a-z\d]/gi, "");
  if (/^[2-9]/.test(digits)) throw createError("newer-format", "the link was made by a newer version of Halma");
  if (!digits.startsWith(VERSION)) refuseDamaged();
  const input = ByteReader.fromDigits(digits.slice(1));
  const variant = parseVariant(input.text());
  const start = input.text();
  const game = new Game(start ? parseInlinePosition(start, variant) : startPosition(variant));
  const tags = new Map<string, string>();
  for (let count = input.number(); count > 0; count--) tags.set(input.text(), input.text());
  const isSound = [...tags.keys()].every((name) => TAG_NAME.test(name));
  if (!isSound || resultFault(variant, tags.get("Result") ?? OPEN)) refuseDamaged();
  readTree(input, game);
  return { game, tags };
}

function readTree(input: ByteReader, game: Game): void {
  /** The line to the last node read, with how deep in variations each of its nodes lies. */
  const line = [{ node: game.root, depth: 0 }];
  const topology = topologyOf(game.position.variant);
  const along = (cells: readonly Cell[]): Move => moveAlong(cells.map((cell) => topology.squareOf(cell)));
  let shown = game.root;
  for (let moves = 0; !input.isAtEnd; ) {
    const { node, depth } = line.at(-1) ?? refuseDamaged();
    const [first, second] = [input.byte(), input.byte()];
    const code = first === second ? first : undefined;
    if (code === Opcode.back) line.length = Math.max(0, line.length - input.number());
    else if (code === Opcode.shown) shown = node;
    else if (code === Opcode.glyphs) node.glyphs = input.list();
    else if (code === Opcode.lead) node.leadingComments.push(input.text());
    else if (code === Opcode.comment) node.comments.push(input.text());
    else {
      const next = depth + Math.sign(node.children.length);
      checkMoveCount(++moves);
      checkDepth(next);
      if (code === Opcode.nullMove && next === 0) refuseDamaged();
      const move = code === undefined ? along([first, second]) : readRareMove(input, code, along);
      line.push({ node: game.add(node, move), depth: next });
    }
  }
  game.goTo(shown);
}

function readRareMove(input: ByteReader, code: number, along: (cells: readonly Cell[]) => Move): Move {
  if (code === Opcode.pass) return PASS;
  if (code === Opcode.nullMove) return NULL_MOVE;
  if (code === Opcode.resigns) return { kind: "resigns", seat: input.byte() };
  if (code === Opcode.forfeits) return { kind: "forfeits", seat: input.byte() };
  return code === Opcode.path ? along(input.list()) : refuseDamaged();
}
