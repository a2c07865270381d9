import { MARK_GLYPHS, type StoredMove } from "@halma/analysis/reports";
import { moveListView } from "@halma/board/view";
import type { GameNode, Move } from "@halma/core";
import { seatsOf } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import { showGlyphs } from "@halma/notation/reading";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { pawn } from "../ui/pictures.js";
import { View } from "../ui/view.js";
import { colourOf } from "../ui/words.js";

/** A chain by its ends alone. */
export const shortMove = (text: string): string => text.replace(/-.*-/, "-");

function moveText(move: Move): string {
  if (move.kind === "move") return shortMove(formatMove(move));
  if (move.kind === "pass") return move.isNull ? formatMove(move) : msg("pass");
  return move.kind === "resigns" ? msg(str`${colourOf(move.seat)} resigns`) : msg(str`${colourOf(move.seat)} forfeits`);
}

/** A line as a table with a column for each seat. A `pick` event carries the node that is clicked. */
@customElement("halma-move-list")
export class MoveList extends View {
  /** From the root. */
  @property({ attribute: false }) line: readonly GameNode[] = [];
  @property({ attribute: false }) current!: GameNode;
  @property({ attribute: false }) review: ReadonlyMap<GameNode, StoredMove> = new Map();
  /** Whether comments and variations are shown. */
  @property({ type: Boolean }) annotated = false;
  private revealed: GameNode | undefined;

  protected override render(): TemplateResult {
    const { line, current, annotated } = this;
    const { variant } = line[0].position;
    const { players, first } = variant;
    const headings = seatsOf(variant).map((order) => {
      const seat = (first + order) % players;
      return html`<span class="heading" style="grid-column: ${order + 2}">${pawn(seat)}<span>${colourOf(seat)}</span></span>`;
    });
    const cells = moveListView({
      current,
      layout: "table",
      hasComments: annotated,
      childrenOf: ({ children, ply }) => (annotated ? children : line.slice(ply + 1, ply + 2)),
      end: line.at(-1),
      describe: (node, move) => this.describe(node, move),
      // The list is one stop for the Tab key, and the arrow keys move within it.
      tabStop: current.parent ? current : line[1],
      pick: (node) => this.dispatchEvent(new CustomEvent("pick", { detail: node })),
    });
    return html`<div class="moves ${players > 4 ? "crowded" : ""}" role="group" aria-label=${msg("Moves")} style="--seats: ${players}">
      ${line.length > 1 ? html`<div class="headings" aria-hidden="true">${headings}</div>` : nothing}${cells}${line.length === 1 ? html`<p class="empty">${msg("No moves yet.")}</p>` : nothing}
    </div>`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const observer = new ResizeObserver(() => this.reveal());
    observer.observe(this);
    this.signal.addEventListener("abort", () => observer.disconnect());
  }

  protected override updated(): void {
    if (this.revealed === this.current) return;
    this.revealed = this.current;
    if (this.contains(document.activeElement))
      this.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
    this.reveal();
  }

  /** Scrolls the list alone; `scrollIntoView` would take the page along. */
  private reveal(): void {
    const top = this.querySelector<HTMLElement>("[aria-current]")?.offsetTop ?? 0;
    if (top < this.scrollTop + 28 || top > this.scrollTop + this.clientHeight - 40)
      this.scrollTop = top - this.clientHeight / 2;
  }

  private describe(node: GameNode, move: Move): { text: string; className?: string } {
    const mark = this.review.get(node)?.mark ?? undefined;
    const glyphs = node.glyphs.length === 0 && mark ? [MARK_GLYPHS[mark]] : node.glyphs;
    return { text: moveText(move) + showGlyphs(glyphs), className: mark };
  }
}
