import type { ReportedMove } from "@halma/analysis";
import { MARK_GLYPHS } from "@halma/analysis/internal";
import type { GameNode, Move } from "@halma/core";
import { formatMove } from "@halma/notation";
import { GLYPH_MARKS } from "@halma/notation/internal";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { View } from "../ui/view.js";
import { colourOf } from "../ui/words.js";

/** A very long game shows this many moves on each side of the present one. */
const NEAR = 400;

/** A chain by its ends alone. */
export const shortMove = (text: string): string => text.replace(/-.*-/, "-");

function moveText(move: Move): string {
  if (move.kind === "move") return shortMove(formatMove(move));
  if (move.kind === "pass") return msg("pass");
  return move.kind === "resigns" ? msg(str`${colourOf(move.seat)} resigns`) : msg(str`${colourOf(move.seat)} forfeits`);
}

const commentsView = (comments: readonly string[]): unknown =>
  comments.length > 0 ? html`<span class="comment">${comments.join(" ")}</span>` : nothing;

/** A line as a table with a column for each seat. A `pick` event carries the node that is clicked. */
@customElement("halma-move-list")
export class MoveList extends View {
  /** From the root. */
  @property({ attribute: false }) line: readonly GameNode[] = [];
  @property({ attribute: false }) current!: GameNode;
  @property({ attribute: false }) review: ReadonlyMap<GameNode, ReportedMove> = new Map();
  /** Whether comments and variations are shown. */
  @property({ type: Boolean }) annotated = false;
  private revealed: GameNode | undefined;

  protected override render(): TemplateResult {
    const { line, current, annotated } = this;
    const { players, first } = line[0].position.variant;
    const cells: unknown[] = annotated ? [commentsView(line[0].comments)] : [];
    let lastColumn = players;
    for (const node of line.slice(Math.max(1, current.ply - NEAR), current.ply + NEAR)) {
      const { position, children } = node.parent ?? node;
      const column = (position.turn - first + players) % players;
      const isAside = node.move && "seat" in node.move;
      if (!isAside && column <= lastColumn) cells.push(html`<span class="round">${position.round}</span>`);
      cells.push(this.moveView(node, "", isAside ? "2 / -1" : String(column + 2)));
      lastColumn = isAside ? players : column;
      const notes = [...node.leadingComments, ...node.comments];
      if (annotated && (notes.length > 0 || children.length > 1)) {
        cells.push(commentsView(notes), this.variationsView(children.slice(1)));
        lastColumn = players;
      }
    }
    return html`<div class="moves" role="group" aria-label=${msg("Moves")} style="--seats: ${players}">
      ${cells}${line.length === 1 ? html`<p class="empty">${msg("No moves yet.")}</p>` : nothing}
    </div>`;
  }

  /** Scrolls the list alone; `scrollIntoView` would take the page along. */
  protected override updated(): void {
    if (this.revealed === this.current) return;
    this.revealed = this.current;
    const move = this.querySelector<HTMLElement>("[aria-current]");
    if (this.contains(document.activeElement)) move?.focus({ preventScroll: true });
    const top = move?.offsetTop ?? 0;
    if (top < this.scrollTop || top > this.scrollTop + this.clientHeight - 40)
      this.scrollTop = top - this.clientHeight / 2;
  }

  private variationsView(firsts: readonly GameNode[]): unknown {
    return firsts.map((first) => {
      const parts: unknown[] = [];
      let lastRound = 0;
      for (let node = first; node?.parent && node.ply < this.current.ply + NEAR; node = node.children[0]) {
        const { round, turn, variant } = node.parent.position;
        const number = round === lastRound ? "" : `${round}${turn === variant.first ? "." : "…"} `;
        const others = node === first ? [] : node.parent.children.slice(1);
        parts.push(commentsView(node.leadingComments), this.moveView(node, number), commentsView(node.comments));
        parts.push(this.variationsView(others));
        lastRound = others.length > 0 ? 0 : round;
      }
      return html`<div class="variation">${parts}</div>`;
    });
  }

  private moveView(node: GameNode, number: string, column?: string): unknown {
    if (!node.move) return nothing;
    const mark = this.review.get(node)?.mark;
    const glyphs = node.glyphs.length === 0 && mark ? [MARK_GLYPHS[mark]] : node.glyphs;
    const isCurrent = node === this.current;
    // The list is one stop for the Tab key, and the arrow keys move within it.
    const isStop = isCurrent || (node === this.line[1] && this.current.ply === 0);
    return html`<button
      class="move ${mark ?? ""}"
      style=${column ? `grid-column: ${column}` : nothing}
      title=${formatMove(node.move)}
      tabindex=${isStop ? 0 : -1}
      aria-current=${isCurrent ? "true" : nothing}
      @click=${() => this.dispatchEvent(new CustomEvent("pick", { detail: node }))}
    >${number}${moveText(node.move)}${glyphs.map((glyph) => GLYPH_MARKS[glyph - 1] ?? ` $${glyph}`).join("")}</button>`;
  }
}
