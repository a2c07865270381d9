import { blockageOf } from "@halma/ai/analysis";
import { arrowsOfMove, type Shape } from "@halma/board/view";
import { type GameNode, type Move, type Position, type Seat, sameMove } from "@halma/core";
import { activeSeats, sideOf } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import { readLoneMove } from "@halma/notation/reading";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import type { BoardContent } from "../../components/board-view.js";
import { shortMove } from "../../components/move-list.js";
import { engine, searchThreads } from "../../state/engine/pool.js";
import { button } from "../../ui/controls.js";
import { pawn } from "../../ui/pictures.js";
import { colourOf, tenths } from "../../ui/words.js";
import { pictureAfter, verdictOf } from "./engine-view.js";

export interface Question {
  readonly kind: "threats" | "way" | "move";
  readonly node: GameNode;
  /** The move that is asked about, once it has been given. */
  readonly move?: Move;
}

/** Some moves, and the position that they start from. */
export interface Answer {
  readonly start: Position;
  readonly moves: readonly string[];
  readonly words: () => string;
}

const MILLISECONDS = { threats: 900, way: 2500, best: 1000, move: 2500 };

const MIN_SHOWN_LOSS = 0.05;

export const rivalsOf = (position: Position): Seat[] =>
  activeSeats(position).filter((seat) => sideOf(position.variant, seat) !== sideOf(position.variant, position.turn));

/** What each opponent would play if it were to move now. */
async function findThreats(position: Position, signal: AbortSignal): Promise<Answer[]> {
  const rivals = rivalsOf(position);
  const answers: Answer[] = [];
  for (const turn of rivals) {
    const start = { ...position, turn };
    const { best } = await engine.analyse(start, {
      movetime: Math.ceil(MILLISECONDS.threats / rivals.length),
      signal,
    });
    answers.push({
      start,
      moves: best && best !== "pass" ? [best] : [],
      words: () => msg(str`${colourOf(turn)} threatens:`),
    });
  }
  return answers;
}

async function findWay(position: Position, signal: AbortSignal): Promise<Answer[]> {
  const { variant, turn, pieces } = position;
  // Pieces in the goal stay where they count as filling it, as a rival's do under win=full.
  const alone = blockageOf(position) !== undefined;
  const { moves, proven } = await engine.solve(position, { alone, movetime: MILLISECONDS.way, signal });
  const start = alone
    ? { ...position, pieces: pieces.map((squares, seat) => (seat === turn ? squares : [])) }
    : position;
  const words = (): string => {
    if (!moves) return msg("No way home was found.");
    const company = alone
      ? msg("Others still stand in the goal, so this is alone on the board.")
      : msg("The other pieces stand still.");
    const proof = proven ? msg("No way is shorter.") : msg("A shorter way may exist.");
    return `${msg(str`Moves to go: ${moves.length}`)}. ${variant.players > 1 ? company : ""} ${proof}`;
  };
  return [{ start, moves: moves ?? [], words }];
}

/** Searches the move beside the best one, so that both are judged on equal terms. */
async function judgeMove(position: Position, move: Move, signal: AbortSignal): Promise<Answer[]> {
  const search = { threads: searchThreads(), signal };
  const { best } = await engine.analyse(position, { ...search, movetime: MILLISECONDS.best });
  const moves = [formatMove(move), best ?? formatMove(move)];
  const { lines } = await engine.analyse(position, { ...search, movetime: MILLISECONDS.move, moves, lines: 2 });
  const line = lines.find((some) => sameMove(readLoneMove(some.moves[0]).move, move)) ?? lines[0];
  const loss = lines[0].lead - line.lead;
  const rival = shortMove(lines[0].moves[0]);
  const words = (): string => {
    const comparison =
      loss < MIN_SHOWN_LOSS ? msg("No move is better.") : msg(str`Moves lost against ${rival}: ${tenths(loss)}.`);
    return `${verdictOf(position, line)}. ${comparison}`;
  };
  return [{ start: position, moves: line.moves, words }];
}

export function ask({ kind, node: { position }, move }: Question, signal: AbortSignal): Promise<Answer[]> {
  if (move) return judgeMove(position, move, signal);
  return (kind === "threats" ? findThreats : findWay)(position, signal);
}

export const isOpen = ({ kind, move }: Question): boolean => kind === "move" && !move;

export function answerArrows({ kind, move }: Question, answers: readonly Answer[] = []): Shape[] {
  const firsts = move ? [formatMove(move)] : answers.flatMap(({ moves }) => moves.slice(0, 1));
  return firsts.flatMap((text) => arrowsOfMove(text, kind === "threats" ? "red" : "green"));
}

/** An answer up to one of its moves. Threats and ways home are not legal in the game as it stands, so they are only shown. */
export interface AnswerStep {
  readonly answer: Answer;
  readonly count: number;
}

export function answerBoardView({ answer, count }: AnswerStep, orientation: Seat): TemplateResult {
  const position = pictureAfter(answer.start, answer.moves.slice(0, count));
  const content: BoardContent = { position, orientation, shapes: arrowsOfMove(answer.moves[count - 1], "green") };
  return html`<halma-board-view .content=${content}></halma-board-view>`;
}

export function answersView(
  question: Question,
  answers: readonly Answer[] | undefined,
  orientation: Seat,
  show: (step: AnswerStep | undefined) => void,
  shown: AnswerStep | undefined,
): TemplateResult {
  const view = (answer: Answer): TemplateResult => {
    const { start, moves, words } = answer;
    const follow = ({ detail }: CustomEvent<string[]>): void => show({ answer, count: detail.length });
    return html`<div class="finding">
      <p>${pawn(start.turn)} ${words()}</p>
      ${moves.length > 0 ? html`<halma-pv .start=${start} .moves=${moves} .orientation=${orientation} @follow=${follow}></halma-pv>` : nothing}
    </div>`;
  };
  return html`<div class="findings" role="status">
    ${answers?.map(view) ?? html`<p>${isOpen(question) ? msg("Make the move on the board, or type it. It will not be played.") : msg("Thinking…")}</p>`}
    ${shown ? html`<div class="callout row">${msg("The board shows where this would lead.")}${button(msg("Back to the game"), () => show(undefined))}</div>` : nothing}
  </div>`;
}
