import { Game, type Position, parseVariant, startPosition, type Variant } from "@halma/core";
import { plural } from "@halma/core/errors";
import { attributeTo, refuse } from "@halma/node/failure";
import { checkVariantAgrees, nameOfFile, openText } from "@halma/node/text-file";
import { type GameRecord, parsePosition, parseRecords, readRecords } from "@halma/notation";
import { looksLikePosition, parseFreePosition } from "@halma/notation/reading";
import { type Flag, flag, textFlag, wholeFlag } from "./flags.js";

export interface PositionArgs {
  readonly variant?: Variant;
  readonly position?: string;
  readonly moves?: string;
  readonly file?: string;
  readonly game?: number;
  readonly ply?: number;
}

export const VARIANT_FLAG: Flag<Variant> = flag("variant", "A preset and options; see halma variants", parseVariant);

export const RECORDS_VARIANT_FLAG: Flag<Variant> = {
  ...VARIANT_FLAG,
  describe: "The variant of records that name none",
};

export const POSITION_FLAGS: { readonly [Name in keyof PositionArgs]-?: Flag<NonNullable<PositionArgs[Name]>> } = {
  variant: VARIANT_FLAG,
  position: textFlag("position", "A position's text"),
  moves: textFlag("moves", "Moves to play first"),
  file: textFlag("file", "A record, a position or a diagram; - is standard input"),
  game: wholeFlag("game", "Which game of the file, from 1"),
  ply: wholeFlag("ply", "The position after this many moves", 0),
};

function checkOneSource(file: string | undefined, position: string | undefined): void {
  if (file !== undefined && position !== undefined) refuse("give either --file or --position, not both");
}

/** The game that the position flags describe, with its cursor on the position meant. */
export async function readGame(args: PositionArgs): Promise<GameRecord> {
  const { variant, position, moves, file } = args;
  checkOneSource(file, position);
  if (file === undefined && args.game !== undefined) refuse("--game picks a game of a file, so it needs --file");
  let record: GameRecord;
  if (file !== undefined) record = await attributeTo(nameOfFile(file), () => readFromFile(file, args));
  else if (position !== undefined)
    record = recordAt(await attributeTo("--position", () => parsePosition(position, variant)));
  else record = recordAt(startPosition(variant ?? parseVariant()));

  const { game } = record;
  if (file !== undefined) goToPly(game, args.ply);
  const source = (variant ?? position ?? file) ? "--moves" : "--moves, in classic as no --variant is given";
  if (moves?.trim()) await attributeTo(source, () => playMoves(game, moves));
  if (file === undefined) goToPly(game, args.ply);
  return record;
}

export async function readPosition(args: PositionArgs): Promise<Position> {
  return (await readGame(args)).game.position;
}

/** Any number of pieces, for a picture. With neither a position nor a file, none. */
export async function readFreePosition({ variant, position, file, moves, game, ply }: PositionArgs): Promise<Position> {
  if ((moves ?? game ?? ply) !== undefined) refuse("a diagram has no game, so it takes no --moves, --game or --ply");
  checkOneSource(file, position);
  if (file === undefined) return attributeTo("--position", () => parseFreePosition(position ?? "", variant));
  return attributeTo(nameOfFile(file), async () => {
    const { head } = await openText(file);
    return parseFreePosition(head.trim() ? head : refuse("it is empty"), variant);
  });
}

function recordAt(position: Position): GameRecord {
  return { game: new Game(position), tags: new Map() };
}

function playMoves(game: Game, text: string): void {
  const { position } = game;
  const [first, second] = parseRecords(text, { variant: position.variant, start: () => position });
  if (second) refuse("moves follow the result");
  if (first.tags.size > 1) refuse("it takes moves alone; give a record with tags as --file");
  for (const { move } of first.game.mainLine()) if (move) game.play(move);
}

function goToPly(game: Game, ply: number | undefined): void {
  if (ply === undefined) return;
  const line = game.lineTo(game.current);
  game.goTo(line[ply] ?? refuse(`--ply ${ply} is past the end: the game has ${plural(line.length - 1, "move")}`));
}

async function readFromFile(path: string, { variant, game: wanted = 1 }: PositionArgs): Promise<GameRecord> {
  const { head, chunks } = await openText(path);
  const records = looksLikePosition(head) ? [recordAt(parsePosition(head, variant))] : readRecords(chunks, { variant });
  let games = 0;
  for await (const record of records) {
    if (++games < wanted) continue;
    checkVariantAgrees(record.game.position.variant, variant);
    return record;
  }
  return refuse(`there is no game ${wanted}: the file has ${plural(games, "game")}`);
}
