import "./analyse.css";
import "../../components/game-board.js";
import "../../components/move-entry.js";
import "../../components/move-list.js";
import "./explorer.js";
import { arrowsOfMove, bestArrows, type Shape } from "@halma/board/view";
import type { GameNode, Move } from "@halma/core";
import { isNullMove } from "@halma/core/rules";
import { formatMove, parseMove } from "@halma/notation";
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import {
  ArrowBigUp,
  CircleHelp,
  Crosshair,
  MessageSquareText,
  Pencil,
  Pickaxe,
  Play,
  Route,
  Share2,
  Trash2,
} from "lucide";
import { showExport } from "../../components/export-dialog.js";
import { visitedRoomView } from "../../components/live-status.js";
import { NewGameDialog } from "../../components/new-game-dialog.js";
import { boardWithBarsView, levelView } from "../../components/player-bars.js";
import { shortcutsButton, showShortcuts } from "../../components/shortcuts-dialog.js";
import { lineThrough, type Steps, stepperView, stepsAlong, variationSteps } from "../../components/stepping.js";
import { undoButtons } from "../../components/undo.js";
import { appStore } from "../../state/app-store.js";
import { editPosition } from "../../state/draft.js";
import { LatestTask } from "../../state/engine/pool.js";
import { applySettings, settings } from "../../state/settings.js";
import { noteHelp } from "../../state/training/rated-games.js";
import { type Action, button } from "../../ui/controls.js";
import { listenToKeys } from "../../ui/input.js";
import { View } from "../../ui/view.js";
import { resultText, titleOf, variantName } from "../../ui/words.js";
import { deleteFrom, notesView, promote } from "./editing.js";
import { engineView } from "./engine-view.js";
import { LiveAnalysis } from "./live-analysis.js";
import { Pen } from "./pen.js";
import {
  type Answer,
  type AnswerStep,
  answerArrows,
  answerBoardView,
  answersView,
  ask,
  isOpen,
  type Question,
  rivalsOf,
} from "./questions.js";
import { Retry } from "./retry.js";
import { coachArrows, graphView, reviewView } from "./review.js";
import { Reviewer } from "./reviewer.js";
import { collectionBar, mistakesBar, studySteps } from "./study-bars.js";

type Tab = "moves" | "review" | "explorer";

/** The Explorer stays open while it leads from game to game. */
let firstTab: Tab = "moves";

const show = (node: GameNode): void => appStore.show(node);

@customElement("halma-analyse")
export class AnalysePage extends View {
  @state() private tab = firstTab;
  @state() private isWriting = false;
  @state() private question: Question | undefined;
  /** In the Explorer. */
  @state() private pointed: { readonly node: GameNode; readonly move: Move | null } | undefined;
  /** The move of an answer that has been clicked. */
  @state() private answerStep: AnswerStep | undefined;
  @state() private retry: Retry | undefined;
  private readonly open = appStore.open;
  private readonly reviewer = new Reviewer(this.open);
  private readonly live = new LiveAnalysis(() => this.requestUpdate());
  private readonly answers = new LatestTask<Answer[]>(() => this.requestUpdate());
  private readonly pen = new Pen(() => this.requestUpdate());
  private revealed: Answer[] | undefined;
  private chances: readonly number[] | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    listenToKeys(() => this.actions(), this.signal);
    noteHelp(this.open);
    if (appStore.address.rest === "review") {
      this.tab = "review";
      this.reviewer.start();
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.live.drop();
    this.answers.drop();
    this.reviewer.cancel();
    this.open.view.followsPlay = true;
  }

  /** On a phone, a review that was asked for would start out of sight. */
  protected override firstUpdated(): void {
    if (this.tab === "review")
      requestAnimationFrame(() => this.querySelector(".fill")?.scrollIntoView({ block: "nearest" }));
  }

  /** On a phone, the answer to a question would appear out of sight. */
  protected override updated(): void {
    const { result } = this.answers;
    if (result && result !== this.revealed) this.querySelector(".findings")?.scrollIntoView({ block: "nearest" });
    this.revealed = result;
  }

  /** Live analysis gives way to a review, and does not give away a retry's answer. */
  private get isPaused(): boolean {
    return this.reviewer.isRunning || this.retry !== undefined;
  }

  protected override willUpdate(): void {
    const { current } = this.open.view;
    const { position } = current;
    const { isEngineOn, lines } = settings.value;
    if (this.isConnected) this.open.view.followsPlay = !this.isWriting;
    if (this.question?.node !== current) this.question = undefined;
    if (!this.answers.result?.some((answer) => answer === this.answerStep?.answer) || !this.question)
      this.answerStep = undefined;
    if (this.retry?.before !== current) this.retry = undefined;
    const { question } = this;
    if (question && !isOpen(question) && this.isConnected)
      this.answers.follow([question], (signal) => ask(question, signal));
    else this.answers.drop();
    if (isEngineOn && !position.places && this.isConnected)
      this.live.follow(current, lines, this.isPaused || this.answers.isRunning);
    else this.live.drop();
    this.chances = this.isPaused ? undefined : (this.live.report?.lines[0]?.winChances ?? this.chances);
    firstTab = this.tab === "explorer" ? "explorer" : "moves";
  }

  private get arrows(): Shape[] {
    const { open, retry, question, pointed, live } = this;
    const { current } = open.view;
    if (retry) return retry.arrows;
    if (question) return answerArrows(question, this.answers.result);
    if (pointed?.move && pointed.node === current) return arrowsOfMove(formatMove(pointed.move), "green");
    const coached = this.tab === "review" ? coachArrows(current, open.review().get(current)) : undefined;
    return coached ?? bestArrows(live.report, "yellow");
  }

  /** With a bar for each player, if the game names any. */
  private boardView(shown: GameNode): TemplateResult {
    const { open, retry, answerStep } = this;
    const { current, orientation } = open.view;
    const { names, levels } = open;
    const board = answerStep
      ? answerBoardView(answerStep, orientation)
      : html`<halma-game-board .node=${shown} .orientation=${orientation} .arrows=${this.arrows} .drawing=${retry ? undefined : this.pen.drawingOn(current)} ?readonly=${retry?.hasTried} @played=${this.onPlayed}></halma-game-board>`;
    if (!names.some(Boolean)) return board;
    return boardWithBarsView(board, {
      position: shown.position,
      orientation,
      places: shown === open.end ? open.places : shown.position.places,
      playerOf: (seat) => (levels[seat] > 0 ? levelView(levels[seat]) : names[seat] || html`<i class="unnamed"></i>`),
      clockOf: () => nothing,
    });
  }

  protected override render(): TemplateResult {
    const { open, retry, question, live, answers, chances, isPaused } = this;
    const { current, orientation } = open.view;
    const { position } = current;
    const actions = this.actions();
    const shown = retry?.shown ?? current;
    const showStep = (answerStep: AnswerStep | undefined): void => {
      if (answerStep && question?.move) this.playLine(answerStep.answer.moves.slice(0, answerStep.count));
      else this.answerStep = answerStep;
    };
    return html`<div class="table">
      ${this.boardView(shown)}
      <div class="side">
        ${visitedRoomView()}${collectionBar(open, actions)}
        ${stepperView(actions, () => appStore.rotate(), undoButtons())}
        ${retry?.view((found) => this.endRetry(found))}
        <section class="panel engine" ?hidden=${retry !== undefined}>
          <div @follow=${({ detail }: CustomEvent<string[]>) => this.playLine(detail)}>
            ${engineView({ position, orientation, report: isPaused ? undefined : live.report, chances, isPaused })}
          </div>
          <div class="row questions">
            ${button(msg("What do they threaten?"), actions.x, { icon: Crosshair, isPressed: question?.kind === "threats" })}
            ${button(msg("Shortest way home"), actions.w, { icon: Route, isPressed: question?.kind === "way" })}
            ${button(msg("Ask about a move"), actions.a, { icon: CircleHelp, isPressed: question?.kind === "move" })}
            ${button(msg("Go deeper"), actions.d, { icon: Pickaxe, isPressed: live.isDeep })}
          </div>
          ${question ? answersView(question, answers.result, orientation, showStep, this.answerStep) : nothing}
        </section>
        ${this.gameView(actions)}
        <div class="row tools">
          <halma-move-entry .position=${shown.position} ?waiting=${retry?.hasTried} @played=${this.onPlayed}></halma-move-entry>
          ${button(msg("Play from here"), !position.places && (() => new NewGameDialog({ start: position }).show()), { icon: Play, look: "bare" })}
          ${button(msg("Edit the position"), () => editPosition(position), { icon: Pencil, look: "bare" })}
          ${button(msg("Share"), showExport, { icon: Share2, look: "bare" })}
          ${shortcutsButton("analyse")}
        </div>
      </div>
    </div>`;
  }

  private gameView(actions: Readonly<Record<string, Action>>): TemplateResult {
    const { open, tab, isWriting } = this;
    const line = open.mainLine;
    const review = open.review();
    const about = [
      titleOf({ title: open.tags.get("Event") ?? "", names: open.names, levels: open.levels }),
      variantName(open.variant),
      ...(open.places ? [resultText(open.variant, open.places)] : []),
    ].join(" · ");
    const retry = (node: GameNode): void => {
      const mistake = review.get(node);
      if (!mistake || !node.parent) return;
      show(node.parent);
      this.retry = new Retry(node.parent, mistake);
      scrollTo({ top: 0, behavior: "smooth" });
    };
    const tabButton = (name: Tab, label: string): TemplateResult =>
      button(label, () => Object.assign(this, { tab: name }), { isPressed: tab === name });
    const { current } = open.view;
    const point = ({ detail }: CustomEvent<Move | null>): unknown =>
      Object.assign(this, { pointed: { node: current, move: detail } });
    const views: Record<Tab, () => TemplateResult> = {
      moves: () =>
        html`<halma-move-list annotated .line=${line} .current=${current} .review=${review} @pick=${({ detail }: CustomEvent<GameNode>) => show(detail)}></halma-move-list>`,
      review: () => reviewView(this.reviewer, review, retry, this.retry?.mistake),
      explorer: () =>
        html`<halma-explorer .position=${current.position} @played=${this.onPlayed} @point=${point}></halma-explorer>`,
    };
    return html`<section class="panel fill">
      <div class="tabs">
        ${tabButton("moves", msg("Moves"))}${tabButton("review", msg("Review"))}${tabButton("explorer", msg("Explorer"))}
        <span class="spacer"></span>
        ${button(msg("Comment"), () => (isWriting ? this.stopWriting() : this.write()), { icon: MessageSquareText, look: "bare", isPressed: isWriting })}
        ${button(open.isPlayed ? msg("Move this variation up") : msg("Make this the main line"), actions.p, { icon: ArrowBigUp, look: "bare" })}
        ${button(msg("Delete from here"), actions.Delete, { icon: Trash2, look: "bare" })}
      </div>
      ${tab !== "explorer" && review.size > 0 && open.variant.players > 1 ? graphView(line, review, current, show) : nothing}
      ${tab === "explorer" ? nothing : mistakesBar(open, actions)}
      ${views[tab]()}
      ${isWriting ? notesView(open, this.pen) : html`<p class="about aside" title=${about}>${about}</p>`}
    </section>`;
  }

  /** What the buttons and the keys do, by key. */
  private actions(): Steps & Record<string, Action> {
    const { game, view } = this.open;
    const { current } = view;
    const { position } = current;
    const line = game.lineTo(current);
    const isVariation = line.some((node) => node.parent && node.parent.children[0] !== node);
    const best = this.isPaused ? undefined : this.live.report?.best;
    const toggle = (kind: Question["kind"]) => (): void => {
      this.question = this.question?.kind === kind ? undefined : { kind, node: current };
    };
    return {
      ...stepsAlong(lineThrough(this.open, current), current, show),
      // From the last move that was played, a step leads on into the analysis.
      ArrowRight: current.children.length > 0 && (() => show(current.children[0])),
      ...variationSteps(current, show),
      ...studySteps(this.open),
      a: !position.places && toggle("move"),
      b: typeof best === "string" && (() => this.playLine([best])),
      c: () => this.write(),
      d: !position.places && settings.value.isEngineOn && !this.isPaused && (() => this.live.toggleDeep()),
      e: () => Object.assign(this, { tab: this.tab === "explorer" ? "moves" : "explorer" }),
      f: () => appStore.rotate(),
      l: () => applySettings({ isEngineOn: !settings.value.isEngineOn }),
      m: () => this.querySelector<HTMLElement>("halma-move-entry")?.focus(),
      p:
        (isVariation || current.ply >= this.open.mainLine.length) &&
        !line.some(({ move }) => isNullMove(move)) &&
        (() => promote(current)),
      w: !position.places && toggle("way"),
      x: rivalsOf(position).length > 0 && toggle("threats"),
      Delete: current.parent !== null && !this.retry && (() => deleteFrom(current)),
      ...(this.question && { Escape: toggle(this.question.kind) }),
      "?": () => showShortcuts("analyse"),
    };
  }

  private async write(): Promise<void> {
    this.isWriting = true;
    await this.updateComplete;
    this.querySelector<HTMLElement>(".notes .comments")?.focus();
  }

  private stopWriting(): void {
    this.isWriting = false;
    this.pen.choose(undefined);
  }

  private onPlayed({ detail }: CustomEvent<Move>): void {
    if (this.retry) this.retry.play(detail);
    else if (this.question?.kind === "move") this.question = { ...this.question, move: detail };
    else appStore.editUndoably((open) => open.explore(detail));
  }

  private playLine(moves: readonly string[]): void {
    appStore.editUndoably((open) => moves.map((text) => open.explore(parseMove(text, open.view.current.position))));
  }

  private endRetry(found?: Move | null): void {
    this.retry = undefined;
    if (found) appStore.editUndoably((open) => open.explore(found));
  }
}
