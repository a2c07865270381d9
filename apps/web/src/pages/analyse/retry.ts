import type { StoredMove } from "@halma/analysis/reports";
import { arrowsOfMove, type Shape } from "@halma/board/view";
import { Game, type GameNode, type Move } from "@halma/core";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { shortMove } from "../../components/move-list.js";
import { engine, LatestTask } from "../../state/engine/pool.js";
import { button } from "../../ui/controls.js";
import { redraw } from "../../ui/view.js";
import { colourOf, tenths } from "../../ui/words.js";

/** "Try that move again": tries are made on a board of their own, and judged as the review would judge them. */
export class Retry {
  private readonly scratch: Game;
  private readonly judging = new LatestTask<StoredMove | undefined>(redraw);
  private isRevealed = false;

  constructor(
    /** The position before the move that was marked. */
    readonly before: GameNode,
    readonly mistake: StoredMove,
  ) {
    this.scratch = new Game(before.position);
  }

  get shown(): GameNode {
    return this.scratch.current;
  }

  get hasTried(): boolean {
    return this.shown !== this.scratch.root;
  }

  get arrows(): Shape[] {
    if (this.hasTried) return [];
    const { move, best } = this.mistake;
    return [...arrowsOfMove(move, "red"), ...(this.isRevealed ? arrowsOfMove(best.moves[0], "green") : [])];
  }

  play(move: Move): void {
    const tried = this.scratch.play(move);
    this.judging.follow([tried], async (signal) => (await engine.review([tried], { signal })).moves[0]);
    redraw();
  }

  view(finish: (found?: Move | null) => void): TemplateResult {
    const verdict = this.judging.result;
    const isFound = verdict?.mark === null;
    return html`<section class="callout retry">
      <p role="status">${this.wordsFor(verdict)}</p>
      <div class="row">
        ${isFound ? button(msg("Add it to the game"), () => finish(this.shown.move), { look: "primary" }) : nothing}
        ${this.hasTried ? button(msg("Try again"), () => this.again(false)) : nothing}
        ${isFound || this.isRevealed ? nothing : button(msg("Show the answer"), () => this.again(true))}
        ${button(msg("Close"), () => finish())}
      </div>
    </section>`;
  }

  private wordsFor(verdict: StoredMove | undefined): string {
    if (verdict)
      return verdict.mark ? msg(str`Not quite. Moves lost: ${tenths(verdict.loss)}`) : msg("Yes, that is a good move.");
    if (this.hasTried) return msg("Thinking…");
    if (this.isRevealed) return msg(str`The engine would play ${shortMove(this.mistake.best.moves[0])}.`);
    return msg(
      str`${colourOf(this.before.position.turn)} played ${shortMove(this.mistake.move)} here. Find a better move.`,
    );
  }

  private again(isRevealed: boolean): void {
    this.isRevealed = isRevealed;
    this.judging.drop();
    this.scratch.goTo(this.scratch.root);
    redraw();
  }
}
