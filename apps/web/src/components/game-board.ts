import { limitsForClock } from "@halma/ai/bots";
import { AutoPlay, lastMoveOf, type Shape, targetsOf, type ViewIntents } from "@halma/board/view";
import type { GameNode, Move, Seat } from "@halma/core";
import { mustPass, PASS, resolveMove } from "@halma/core/rules";
import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { workers } from "../state/engine/pool.js";
import type { GameClock } from "../state/games/open-game.js";
import { playSoundOf } from "../state/sounds.js";
import { reportFault } from "../ui/faults.js";
import { View } from "../ui/view.js";
import type { BoardContent } from "./board-view.js";
import "./board-view.js";

export interface Drawing extends Pick<ViewIntents, "draw" | "paint"> {
  readonly shapes: readonly Shape[];
}

/** Shows a node of the app's game. A `played` event carries each move that a person or an engine makes from it. */
@customElement("halma-game-board")
export class GameBoard extends View {
  @property({ attribute: false }) node!: GameNode;
  @property({ attribute: false }) orientation: Seat = 0;
  /** By seat, the levels of the engines that are to play on from this node. */
  @property({ attribute: false }) levels: readonly number[] = [];
  @property({ attribute: false }) arrows: readonly Shape[] = [];
  /** For a page that keeps what is drawn. */
  @property({ attribute: false }) drawing: Drawing | undefined;
  /** The engines think within it. */
  @property({ attribute: false }) clock: GameClock | null = null;
  @property({ type: Boolean }) readonly = false;
  /** For a game that has ended without a move: said in place of whose turn it is. */
  @property({ attribute: false }) headline: string | undefined;
  /** Someone who has stepped back to a forced pass would otherwise be sent forward again. */
  private hasSteppedBack = false;
  @state() private failedAt: GameNode | undefined;
  private readonly autoPlay = new AutoPlay({
    chooseMove: (position, level, signal) => {
      const { clock } = this;
      const limits = clock && limitsForClock(position, clock.times[position.turn], clock.control.increment);
      return workers.run(signal, (service, job) => service.chooseMove(job, position, level, limits?.movetime));
    },
    play: (move, from) => {
      if (from === this.node) this.offer(move);
      return true;
    },
    onError: (error) => {
      this.failedAt = this.node;
      reportFault(error);
    },
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.autoPlay.stop();
  }

  /** The level of the engine that is to move, or 0. */
  private get level(): number {
    const { places, turn } = this.node.position;
    return places ? 0 : (this.levels[turn] ?? 0);
  }

  private get isForPerson(): boolean {
    return !this.readonly && !this.node.position.places && this.level === 0;
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    const last = changes.get("node");
    if (!last) return;
    this.hasSteppedBack = last.parent === this.node;
    if (this.node.ply === last.ply + 1) playSoundOf(this.node.move);
  }

  protected override render(): TemplateResult {
    const { node, orientation, arrows, drawing } = this;
    const content: BoardContent = {
      position: node.position,
      lastMove: lastMoveOf(node),
      drawn: drawing?.shapes,
      targets: this.isForPerson && !drawing?.paint ? targetsOf(node.position) : undefined,
      shapes: arrows,
      orientation,
      status: { isThinking: this.level > 0 && this.failedAt !== node, headline: this.headline },
    };
    const intents: ViewIntents = { move: (move) => this.offer(move), draw: drawing?.draw, paint: drawing?.paint };
    return html`<halma-board-view .content=${content} .intents=${intents} @shown=${this.onShown}></halma-board-view>`;
  }

  private onShown({ detail: animation }: CustomEvent<number>): void {
    const { node, level, levels } = this;
    if (!this.isConnected) return;
    const isLookingBack = node.children[0]?.move?.kind === "pass" || (this.hasSteppedBack && levels.length === 0);
    const pass = this.isForPerson && !isLookingBack && mustPass(node.position) ? PASS : undefined;
    this.autoPlay.follow(node, level > 0 ? level : pass, animation);
  }

  /** Throws if the move is illegal. */
  private offer(move: Move): void {
    this.dispatchEvent(new CustomEvent("played", { detail: resolveMove(this.node.position, move) }));
  }
}
