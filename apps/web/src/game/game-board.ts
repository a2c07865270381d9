import type { HalmaBoard, MoveDetail } from "@halma/board";
import { type GameNode, type Seat, seatName } from "@halma/core";
import { formatMove, formatPosition, parseMove } from "@halma/notation";
import { html, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { settings } from "../shell/settings.js";
import { View } from "../ui/view.js";

/** The board is given this many of the last moves, so that it can animate steps back through them. */
const MOVES_BEHIND = 30;

/** Shows a node of the app's game on a `<halma-board>`. A `played` event carries each move that is made on it. */
@customElement("halma-game-board")
export class GameBoard extends View {
  @property({ attribute: false }) node!: GameNode;
  @property({ attribute: false }) orientation: Seat = 0;
  /** By seat, the levels of the engines that are to play on from this node. */
  @property({ attribute: false }) levels: readonly number[] = [];
  @property({ attribute: false }) arrows: readonly string[] = [];
  @property({ type: Boolean }) readonly = false;
  @query("halma-board") private board!: HalmaBoard;
  private shown: GameNode | undefined;
  /** A board that has stepped back holds its engines and its passes still. */
  private hasSteppedBack = false;

  protected override render(): TemplateResult {
    // A board passes by itself, which would skip this position for someone who is stepping through.
    const isPassNext = this.node.children[0]?.move?.kind === "pass";
    return html`<halma-board coordinates pieces=${settings.value.pieces} ?readonly=${this.readonly || isPassNext} @halma-move=${this.onMove}></halma-board>`;
  }

  protected override updated(): void {
    const { board, node, shown, levels } = this;
    const isPlayedOn = levels.length > 0;
    if (node === shown) {
      if (isPlayedOn && this.hasSteppedBack) this.load();
    } else if (node.parent === shown && node.move) {
      board.move(formatMove(node.move));
      this.hasSteppedBack = false;
    } else if (shown?.parent === node && !isPlayedOn && board.ply > Math.sign(node.ply)) {
      board.goTo(board.ply - 1);
      this.hasSteppedBack = true;
    } else {
      this.load();
    }
    this.shown = node;
    board.players = levels.map((level) => (level > 0 ? `engine:${level}` : "human")).join();
    board.orientation = seatName(this.orientation);
    board.arrows = this.arrows;
  }

  private load(): void {
    const moves: string[] = [];
    let start = this.node;
    for (; start.parent && start.move && moves.length < MOVES_BEHIND; start = start.parent) {
      moves.unshift(formatMove(start.move));
    }
    const { position } = start;
    this.board.game = `[Variant "${position.variant.name}"] [Position "${formatPosition(position)}"] ${moves.join(" ")} *`;
    this.board.reset();
    this.hasSteppedBack = false;
  }

  private onMove({ detail }: CustomEvent<MoveDetail>): void {
    if (detail.source === "api" || this.shown !== this.node) return;
    const move = parseMove(detail.move, this.node.position);
    // Until the game has taken the move, the board is ahead of it by that move.
    const before = this.node;
    this.shown = undefined;
    this.dispatchEvent(new CustomEvent("played", { detail: move }));
    this.shown = before.children.find((child) => child.move && formatMove(child.move) === detail.move);
    this.requestUpdate();
  }
}
