import "./learn.css";
import "../../components/sample-board.js";
import { PRESET_NAMES, type PresetName, parseVariant } from "@halma/core";
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Play, RotateCcw } from "lucide";
import { NewGameDialog } from "../../components/new-game-dialog.js";
import type { SampleBoard } from "../../components/sample-board.js";
import { presetCardView } from "../../components/setup-form.js";
import { settings } from "../../state/settings.js";
import { button } from "../../ui/controls.js";
import { View } from "../../ui/view.js";
import { type Lesson, moveLessons, phaseLessons, starLesson } from "./lessons.js";

@customElement("halma-lesson")
export class LessonView extends View {
  @property({ attribute: false }) lesson!: Lesson;
  @state() private isTried = false;

  protected override render(): TemplateResult {
    const { title, paragraphs, task, board } = this.lesson;
    const again = (): void => {
      this.querySelector<SampleBoard>("halma-sample-board")?.reset();
      this.isTried = false;
    };
    const attributes = { ...board, coordinates: "", pieces: settings.value.pieces };
    return html`<div class="stack">
        <h3>${title}</h3>
        ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
        <div class="callout row">
          <span>${task}</span>${"readonly" in board ? nothing : button(msg("Try again"), this.isTried && again, { icon: RotateCcw })}
        </div>
      </div>
      <halma-sample-board .boardAttributes=${attributes} @halma-move=${() => Object.assign(this, { isTried: true })}></halma-sample-board>`;
  }
}

const lessonView = (lesson: Lesson): TemplateResult => html`<halma-lesson .lesson=${lesson}></halma-lesson>`;

function presetView(preset: PresetName): TemplateResult {
  const play = (): void => new NewGameDialog({ variant: parseVariant(preset) }).show();
  return html`<button class="preset" @click=${play}>${presetCardView(preset)}</button>`;
}

@customElement("halma-learn")
export class LearnPage extends View {
  protected override render(): TemplateResult {
    return html`<article class="page">
      <h2>${msg("How to play Halma")}</h2>
      <p class="lead">${msg("Halma is a race. Your pieces start in a corner camp, your home, and the camp opposite is your goal. The first player to fill their goal wins.")}</p>
      ${moveLessons().map(lessonView)}
      <h2>${msg("The three phases of a game")}</h2>
      ${phaseLessons().map(lessonView)}
      <h2>${msg("The star")}</h2>
      ${lessonView(starLesson())}
      <h2>${msg("Variants")}</h2>
      <div class="presets">${PRESET_NAMES.map(presetView)}</div>
      <p>${msg("The traditional rules have a flaw: a player who keeps a piece at home can never be beaten. Two optional rules mend it. One counts a goal as complete when it is full, blockers included. The other puts out a player who has not left home in time, traditionally by move 40.")}</p>
      <p>${msg("Other options change the board, the camps, the directions and the length of a jump. They are all under “More rules” in a new game.")}</p>
      <p>${button(msg("Play a first game"), () => new NewGameDialog({ variant: parseVariant("8x8"), levels: [0, 2] }).show(), { icon: Play, look: "primary" })}</p>
    </article>`;
  }
}
