import { goalOf, type Position, pieceAt, type Seat } from "@halma/core";
import { sideOf } from "@halma/core/internal";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { analyst } from "../game/analyst.js";
import { activeSeats } from "../play/alerts.js";
import { pawn } from "../ui/pictures.js";
import { colourOf } from "../ui/words.js";
import "./line.js";

export type Question = "threats" | "way";

/** Moves that are not on offer in the game as it stands, and the position that they start from. */
export interface Finding {
  readonly start: Position;
  readonly moves: readonly string[];
  readonly words: () => string;
}

const MILLISECONDS = { threats: 900, way: 2500 };

export const rivalsOf = (position: Position): Seat[] =>
  activeSeats(position).filter((seat) => sideOf(position.variant, seat) !== sideOf(position.variant, position.turn));

/** What each opponent would play if it were to move now. */
async function findThreats(position: Position, signal: AbortSignal): Promise<Finding[]> {
  const rivals = rivalsOf(position);
  const findings: Finding[] = [];
  for (const turn of rivals) {
    const start = { ...position, turn };
    const { best } = await analyst.analyse(start, {
      movetime: Math.ceil(MILLISECONDS.threats / rivals.length),
      signal,
    });
    findings.push({ start, moves: best ? [best] : [], words: () => msg(str`${colourOf(turn)} threatens:`) });
  }
  return findings;
}

async function findWay(position: Position, signal: AbortSignal): Promise<Finding[]> {
  const { variant, turn, pieces } = position;
  const alone = goalOf(variant, turn).some((square) => (pieceAt(position, square) ?? turn) !== turn);
  const { moves, proven } = await analyst.solve(position, { alone, movetime: MILLISECONDS.way, signal });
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

export const ask = (question: Question, position: Position, signal: AbortSignal): Promise<Finding[]> =>
  (question === "threats" ? findThreats : findWay)(position, signal);

export function findingArrows(question: Question, findings: readonly Finding[] = []): string[] {
  const firsts = findings.flatMap(({ moves }) => moves.slice(0, 1)).filter((move) => move !== "pass");
  return firsts.map((move) => `${move}:${question === "threats" ? "red" : "green"}`);
}

export function findingsView(findings: readonly Finding[] | undefined, orientation: Seat): TemplateResult {
  const view = ({ start, moves, words }: Finding): TemplateResult => html`<div class="finding">
    <p>${pawn(start.turn)} ${words()}</p>
    ${moves.length > 0 ? html`<halma-line .start=${start} .moves=${moves} .orientation=${orientation}></halma-line>` : nothing}
  </div>`;
  return html`<div class="findings" role="status">${findings?.map(view) ?? html`<p>${msg("Thinking…")}</p>`}</div>`;
}
