import { existsSync } from "node:fs";
import { styleText } from "node:util";
import { analyse } from "@halma/ai";
import type { Bot } from "@halma/ai/bots";
import {
  type Game,
  type GameNode,
  HalmaError,
  legalMoves,
  type Move,
  pieceAt,
  type Seat,
  type Square,
  seatName,
  squareName,
} from "@halma/core";
import { quote } from "@halma/core/errors";
import { Board, unpackMove } from "@halma/core/movegen";
import { isDead, mustPass, NOBODY, passesLeft } from "@halma/core/rules";
import { FILE_PATTERN, fileName, type Topology, topologyOf } from "@halma/core/topology";
import { attributeTo, refuse } from "@halma/node/failure";
import { replaceFile } from "@halma/node/files";
import { formatMove, type GameRecord, parseMove, parseSquare } from "@halma/notation";
import { formatWithPreamble } from "@halma/notation/reading";
import { defaultMaxRounds } from "@halma/tournament/settings";
import { describeState, paragraph, print, printStyled } from "../output.js";

type Style = Extract<Parameters<typeof styleText>[0], string>;

const COLOURS: readonly Style[] = ["redBright", "blueBright", "yellow", "green", "magentaBright", "gray"];

function paint(text: string, ...styles: Style[]): string {
  const hasColour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return hasColour ? styles.reduce((painted, style) => styleText(style, painted), text) : text;
}

function paintSeat(seat: Seat): string {
  return paint(seatName(seat), COLOURS[seat], "bold");
}

/** The files slant, so each rank stands between the names of its first and last hole. */
function drawStar(ranks: Topology["ranks"], cell: (square: Square) => string): string {
  const widest = Math.max(...ranks.map((squares) => squares.length));
  const rows = ranks.map((squares) => {
    const indent = "  ".repeat(widest - squares.length);
    return `${indent}${squareName(squares[0]).padStart(3)} ${squares.map(cell).join(" ")} ${squareName(squares[squares.length - 1])}`;
  });
  return ["", ...rows.reverse()].join("\n");
}

/** The board, readable without colour too: a camp's empty squares are `:`, and the last move's end is in brackets. */
function drawBoard({ position, move }: GameNode, targets: readonly Square[] = []): string {
  const { goalOwner, ranks } = topologyOf(position.variant);
  const path = move?.kind === "move" ? move.path : [];
  const cell = (square: Square): string => {
    const seat = pieceAt(position, square);
    if (seat !== null) return square === path.at(-1) ? `[${paintSeat(seat)}]` : ` ${paintSeat(seat)} `;
    if (position.variant.blocked.includes(square)) return "###";
    if (targets.includes(square)) return paint(" * ", "cyan", "bold");
    if (path.includes(square)) return " o ";
    return goalOwner[square] === NOBODY ? paint(" . ", "dim") : paint(" : ", COLOURS[goalOwner[square]]);
  };
  if (position.variant.board === "star") return drawStar(ranks, cell);
  const files = `    ${ranks[0].map((_, file) => fileName(file)).join("  ")}`;
  const rows = ranks.map(
    (squares, rank) => `${String(rank + 1).padStart(2)} ${squares.map(cell).join("")} ${rank + 1}`,
  );
  return ["", files, ...rows.reverse(), files].join("\n");
}

const HELP = `Type a move by its two ends, as in b1-d3. Or:
  b1         show where that piece can go      hint        ask the engine
  moves      list every legal move             undo        take back your last move
  board      draw the board again              save FILE   write the game as a record
  resign     give up                           quit        leave`;

/** People also type a move with spaces between its squares. */
const SPACE_BETWEEN_SQUARES = new RegExp(`(?<=\\d)\\s+(?=${FILE_PATTERN}\\d)`, "gi");

/** One game in the terminal. `bots` has an entry for each seat that the engine plays. */
export class Session {
  private readonly game: Game;
  private readonly played = new Set<GameNode>();

  constructor(
    private readonly record: GameRecord,
    private readonly bots: ReadonlyMap<Seat, Bot>,
  ) {
    this.game = record.game;
  }

  get prompt(): string {
    const { places, round, turn } = this.game.position;
    return places ? "> " : `${round}. ${paintSeat(turn)} to move> `;
  }

  get isOver(): boolean {
    return this.game.position.places !== null;
  }

  /** Plays the engine's moves and forced passes until a person has to decide, and draws the board. */
  proceed(): void {
    const { game } = this;
    const lastRound = game.position.round + defaultMaxRounds(game.position.variant);
    const isDeadNow = (): boolean => isDead(new Board(game.position));
    while (this.isAutomatic() && game.position.round < lastRound && !isDeadNow()) {
      const bot = this.bots.get(game.position.turn);
      const board = new Board(game.position);
      this.play(bot ? unpackMove(board, bot.choose(board, {})) : { kind: "pass" });
    }
    printStyled(drawBoard(game.current));
    if (this.isOver) print(`\nThe game is ${describeState(game.position)}.`);
    else if (isDeadNow())
      print("\nThe position is dead: a piece is walled into a full goal, so nobody can ever finish.");
    else if (this.isAutomatic()) print("\nThe game is stopped unfinished: somebody is blocked.");
  }

  /** Carries out a typed line. Returns false to quit. */
  async execute(line: string): Promise<boolean> {
    const [word, ...rest] = line.trim().split(/\s+/);
    const command = word.toLowerCase();
    if (command === "quit" || command === "exit" || command === "q") return false;
    try {
      if (command === "help" || command === "?") print(HELP);
      else if (command === "board") printStyled(drawBoard(this.game.current));
      else if (command === "moves") print(paragraph(legalMoves(this.game.position).map(formatMove), "  "));
      else if (command === "undo") this.undo();
      else if (command === "hint") await this.hint();
      else if (command === "save") await this.save(rest.join(" "));
      else if (/^[a-z]\d+$/.test(command) && rest.length === 0) this.showTargets(command);
      else if (command !== "") this.move(line);
    } catch (error) {
      if (!(error instanceof HalmaError)) throw error;
      print(
        error.code === "bad-move" ? `${quote(line.trim())} is no move or command; type help.` : `No: ${error.reason}.`,
      );
    }
    return true;
  }

  async save(path: string, mayReplace = false): Promise<void> {
    if (path === "") refuse("name the file, as in: save game.hgn");
    if (!mayReplace && existsSync(path)) refuse(`${path}: that file exists; choose another name`);
    await attributeTo(path, () => replaceFile(path, formatWithPreamble(this.record)));
    if (!mayReplace) print(`Saved ${path}.`);
  }

  private isAutomatic(): boolean {
    const { position } = this.game;
    return !this.isOver && (this.bots.has(position.turn) || mustPass(position));
  }

  private move(line: string): void {
    const { position } = this.game;
    const text = /^\s*resign\s*$/i.test(line)
      ? `${seatName(position.turn)}-resigns`
      : line.replace(SPACE_BETWEEN_SQUARES, "-");
    const move = parseMove(text, position);
    if ("seat" in move && this.bots.has(move.seat)) refuse(`${seatName(move.seat)} is the engine's seat`);
    this.play(move);
    this.proceed();
  }

  private play(offered: Move): void {
    const { turn } = this.game.position;
    const why = passesLeft(this.game.position, turn) > 0 ? "waits under the handicap" : "has no move";
    const known = this.game.childOf(this.game.current, offered);
    const node = this.game.play(offered);
    if (!known) this.played.add(node);
    this.game.promote(node);
    if (offered.kind === "pass") printStyled(`${paintSeat(turn)} ${why} and passes.`);
    else if (offered.kind !== "move") printStyled(`${paintSeat(offered.seat)} ${offered.kind}.`);
    else printStyled(`${paintSeat(turn)} plays ${formatMove(node.move ?? offered)}.`);
  }

  private undo(): void {
    const { game } = this;
    const now = game.current;
    while (game.undo() && this.isAutomatic());
    if (game.current === now || this.isAutomatic()) {
      game.goTo(now);
      refuse("there is no move of yours to take back");
    }
    const first = game.lineTo(now)[game.current.ply + 1];
    // Moves that came from a file stay in it, as a variation once another is played.
    if (this.played.has(first)) game.remove(first);
    printStyled(drawBoard(game.current));
  }

  private async hint(): Promise<void> {
    const { best, lines } = await analyse(this.game.position, { movetime: 500 });
    if (!best) refuse("the game is over");
    const chance = Math.round(100 * lines[0].winChances[this.game.position.turn]);
    print(`Try ${formatMove(best)}. Your chance of winning is then about ${chance}%.`);
  }

  private showTargets(name: string): void {
    const from = parseSquare(name);
    const moves = legalMoves(this.game.position).flatMap((move) =>
      move.kind === "move" && move.from === from ? [move] : [],
    );
    if (moves.length === 0) refuse(`you have no piece on ${name} that can move`);
    const targets = moves.map(({ to }) => to);
    printStyled(drawBoard(this.game.current, targets));
    print(paragraph(moves.map(formatMove), "  "));
  }
}
