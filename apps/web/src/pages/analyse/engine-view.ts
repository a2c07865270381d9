import type { AnalysisReport, ReportLine } from "@halma/analysis";
import { evaluationBar } from "@halma/board/view";
import type { Move, Position, Seat, Variant } from "@halma/core";
import { seatOfLetter, seatsOfSide, sideOf, sidesOf } from "@halma/core/rules";
import { readLoneMove } from "@halma/notation/reading";
import { msg, str } from "@lit/localize";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { shortMove } from "../../components/move-list.js";
import { applySettings, settings } from "../../state/settings.js";
import { checkbox, choice } from "../../ui/controls.js";
import { pawn, thumbnail } from "../../ui/pictures.js";
import { View } from "../../ui/view.js";
import { colourOf, deadText, formatNumber, percent, resultText, sideName, tenths } from "../../ui/words.js";

/** Only a picture, so the rules are not asked: a way home has one seat move again and again. */
export function pictureAfter(start: Position, moves: readonly string[]): Position {
  const slide = (pieces: Position["pieces"], move: Move): Position["pieces"] =>
    move.kind === "move" ? pieces.map((squares) => squares.map((at) => (at === move.from ? move.to : at))) : pieces;
  return { ...start, pieces: moves.map((text) => readLoneMove(text).move).reduce(slide, start.pieces) };
}

/** Moves in a row. Pointing at one shows where it leads, and a `follow` event carries those up to a clicked one. */
@customElement("halma-pv")
export class PvView extends View {
  @property({ attribute: false }) start!: Position;
  @property({ attribute: false }) moves: readonly string[] = [];
  @property({ attribute: false }) orientation: Seat = 0;
  /** The line holds still while it is pointed at, so that a click plays what was seen. */
  @state() private pointed: { readonly moves: readonly string[]; readonly index: number } | undefined;

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("start")) this.pointed = undefined;
  }

  protected override render(): TemplateResult {
    const { pointed } = this;
    const moves = pointed?.moves ?? this.moves;
    const leave = (): void => {
      this.pointed = undefined;
    };
    const moveView = (text: string, index: number): TemplateResult => {
      const point = (event: PointerEvent | FocusEvent): void => {
        const isMeant = "pointerType" in event ? event.pointerType !== "touch" : this.querySelector(":focus-visible");
        if (isMeant && pointed?.index !== index) this.pointed = { moves, index };
      };
      const follow = (): void => {
        leave();
        this.dispatchEvent(new CustomEvent("follow", { detail: moves.slice(0, index + 1), bubbles: true }));
      };
      return html`<button class="move" tabindex=${index === 0 ? 0 : -1} @pointermove=${point} @focus=${point} @blur=${leave} @click=${follow}>${shortMove(text)}</button>`;
    };
    return html`<div class="line" @pointerleave=${leave}>${moves.map(moveView)}</div>${this.previewView()}`;
  }

  private previewView(): unknown {
    if (!this.pointed) return nothing;
    const { moves, index } = this.pointed;
    const played = moves.slice(0, index + 1);
    const options = { orientation: this.orientation, lastMove: readLoneMove(moves[index]).move };
    return html`<div class="preview">${thumbnail(pictureAfter(this.start, played), options)}</div>`;
  }
}

const LINE_COUNTS = [1, 2, 3, 4, 5].map((count) => [count, String(count)] as const);

/** The evaluation bar, and each side's chance of winning under it. */
function chancesView(variant: Variant, chances: readonly number[] | undefined): unknown {
  const sides = sidesOf(variant);
  if (sides.length === 1) return nothing;
  const label = (side: number): TemplateResult => html`<li title=${sideName(variant, side)}>
    ${seatsOfSide(variant, side).map(pawn)}
    <span class="unseen">${sideName(variant, side)}</span>${chances ? percent(chances[side]) : "–"}
  </li>`;
  const shares = sides.map((side) => chances?.[side] ?? 0);
  return html`<div aria-hidden="true">${evaluationBar(shares, msg("Win chances"))}</div>
    <ul class="chances" aria-label=${msg("Win chances")}>${sides.map(label)}</ul>`;
}

/** Sides that draw share the win. */
function finalChances(variant: Variant, places: readonly number[]): number[] {
  const winners = sidesOf(variant).filter((side) => places[side] === 1);
  return sidesOf(variant).map((side) => (winners.includes(side) ? 1 / winners.length : 0));
}

export function verdictOf({ variant, turn }: Position, { lead, finish }: ReportLine): string {
  if (finish) return msg(str`${colourOf(seatOfLetter(finish.seat))} finishes by force. Moves to go: ${finish.moves}`);
  if (variant.players === 1) return msg(str`Moves to go: ${tenths(-lead)}`);
  const side = sideName(variant, sideOf(variant, turn));
  const moves = tenths(Math.abs(lead));
  return lead < 0 ? msg(str`${side}, moves behind: ${moves}`) : msg(str`${side}, moves ahead: ${moves}`);
}

function linesView(position: Position, lines: readonly ReportLine[], orientation: Seat): TemplateResult {
  return html`<ol class="lines" aria-label=${msg("Best lines")} style="--lines: ${settings.value.lines}">
    ${lines.map(
      (line) => html`<li>
        <b class="score" title=${verdictOf(position, line)}>${line.finish ? html`${pawn(seatOfLetter(line.finish.seat))}#${line.finish.moves}` : tenths(line.lead, "exceptZero")}</b>
        <halma-pv .start=${position} .moves=${line.moves} .orientation=${orientation}></halma-pv>
      </li>`,
    )}
  </ol>`;
}

export interface EngineState {
  readonly position: Position;
  readonly orientation: Seat;
  readonly report: AnalysisReport | undefined;
  /** The last that were known, so that the bar glides from one position to the next. */
  readonly chances: readonly number[] | undefined;
  readonly isPaused: boolean;
}

export function engineView({ position, orientation, report, chances, isPaused }: EngineState): TemplateResult {
  const { isEngineOn, lines } = settings.value;
  const { variant, places } = position;
  const best = report?.lines[0];
  const speed = report && formatNumber((1000 * report.nodes) / Math.max(1, report.ms), { notation: "compact" });
  const positions = report && formatNumber(report.nodes, { notation: "compact" });
  const waiting = isPaused ? msg("Paused") : msg("Thinking…");
  const verdict = report?.dead ? deadText() : best ? verdictOf(position, best) : waiting;
  const body = html`<p class="verdict">${places ? resultText(variant, places) : verdict}</p>
    ${chancesView(variant, places ? finalChances(variant, places) : chances)}
    ${places || report?.dead ? nothing : linesView(position, report?.lines ?? [], orientation)}`;
  return html`<div class="panel-head">
      ${checkbox(msg("Engine"), isEngineOn, (isEngineOn) => applySettings({ isEngineOn }))}
      <span class="aside effort" title=${msg("Depth, positions searched, and positions a second")}>${report ? msg(str`Depth ${report.depth} · ${positions} · ${speed}/s`) : nothing}</span>
      ${choice(msg("Lines"), LINE_COUNTS, lines, (lines) => applySettings({ lines }))}
    </div>
    ${isEngineOn ? body : nothing}`;
}
