import "./progress.css";
import { MAX_LEVEL, RATED_PRESETS, ratingOfLevel } from "@halma/ai/bots";
import { PHASES } from "@halma/ai/coach";
import type { PresetName } from "@halma/core";
import { msg, str } from "@lit/localize";
import { html, nothing, svg, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Play, Puzzle } from "lucide";
import { gameRatingView, puzzleRatingView } from "../../components/rating.js";
import { appStore } from "../../state/app-store.js";
import { isStorageAtRisk, riskText } from "../../state/backup.js";
import { lastVariant } from "../../state/setup.js";
import { trainingLog } from "../../state/training/log.js";
import { attemptsByPuzzle } from "../../state/training/puzzles.js";
import { beginEvenGame } from "../../state/training/rated-games.js";
import {
  evenLevel,
  gameRatings,
  PUZZLES,
  puzzleRatings,
  type RatingPoint,
  resetRating,
  resultsOf,
} from "../../state/training/ratings.js";
import { button, choice } from "../../ui/controls.js";
import { askToConfirm } from "../../ui/dialog.js";
import { View } from "../../ui/view.js";
import { formatNumber, phaseNames, presetNames, tenths } from "../../ui/words.js";

/** Old habits drop out of the phases' averages. */
const RECENT_REVIEWS = 20;

/** How a kind of rating is shown. The axis runs between whole multiples of `step`, with the better end on top. */
interface Scale {
  readonly step: number;
  readonly isLowerBetter: boolean;
  readonly format: (value: number) => string;
  readonly view: (rating: RatingPoint, showsChange: boolean) => TemplateResult;
}

const GAME_SCALE: Scale = { step: 2, isLowerBetter: true, format: tenths, view: gameRatingView };
const PUZZLE_SCALE: Scale = {
  step: 100,
  isLowerBetter: false,
  format: (value) => value.toFixed(0),
  view: puzzleRatingView,
};

const dateOf = ({ time }: RatingPoint): string =>
  new Date(time).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });

/** A rating after each game or puzzle, evenly spaced, since many fall on one day. The band is its range. */
function chartView(history: readonly RatingPoint[], { step, isLowerBetter }: Scale, label: string): TemplateResult {
  const points = history.length > 1 ? history : [history[0], history[0]];
  const ends = points.flatMap(({ range }) => range);
  const [low, high] = [step * Math.floor(Math.min(...ends) / step), step * Math.ceil(Math.max(...ends) / step)];
  const [top, bottom] = isLowerBetter ? [low, high] : [high, low];
  const along = (read: (point: RatingPoint) => number): string[] =>
    points.map((point, x) => `${x},${Math.abs(read(point) - top)}`);
  const band = [...along(({ range }) => range[0]), ...along(({ range }) => range[1]).reverse()].join(" ");
  return html`<figure class="chart">
    <div class="scale" aria-hidden="true"><span>${top}</span><span>${(high + low) / 2}</span><span>${bottom}</span></div>
    <svg role="img" aria-label=${label} viewBox="0 0 ${points.length - 1} ${high - low}" preserveAspectRatio="none">
      ${svg`<polygon points=${band} /><polyline points=${along(({ value }) => value).join(" ")} />`}
    </svg>
    <figcaption><span>${dateOf(history[0])}</span><span>${dateOf(history[history.length - 1])}</span></figcaption>
  </figure>`;
}

function historyView(history: readonly RatingPoint[], scale: Scale, label: string, ifNone: string): TemplateResult {
  const last = history.at(-1);
  if (!last) return html`<p>${ifNone}</p>`;
  const [least, most] = last.range.map((end) => scale.format(end));
  return html`<p class="headline"><small>${label}</small> ${scale.view(last, false)}</p>
    ${chartView(history, scale, label)}
    <p class="aside">
      ${msg(str`The band shows where it very likely lies: now between ${least} and ${most}.`)}
      ${last.isProvisional ? msg("The question mark goes once it is more than a guess.") : nothing}
    </p>`;
}

function resetButton(subject: string, history: readonly RatingPoint[]): unknown {
  const question = msg("This rating starts again as a newcomer's. Your games and your missed puzzles stay.");
  const reset = (): void => askToConfirm(msg("Start afresh"), question, () => resetRating(subject));
  return history.length > 0 ? button(msg("Start afresh"), reset) : nothing;
}

/** An even game counts for the level that it is nearest to. */
function levelsView(preset: string): TemplateResult {
  const results = resultsOf(preset);
  const row = (level: number): TemplateResult => {
    const scores = results.filter((result) => Math.round(result.level) === level).map(({ score }) => score);
    const count = (wanted: number): unknown => scores.filter((score) => score === wanted).length || "–";
    return html`<tr><th scope="row">${level}</th><td>${tenths(ratingOfLevel(preset, level))}</td><td>${count(1)}</td><td>${count(0)}</td></tr>`;
  };
  const headings = [msg("Level"), msg("Handicap"), msg("Won"), msg("Lost")];
  return html`<table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${Array.from({ length: MAX_LEVEL }, (_, index) => row(index + 1))}</tbody>
  </table>`;
}

function phasesView(): TemplateResult {
  const reviews = trainingLog.all("review").slice(-RECENT_REVIEWS);
  if (reviews.length === 0)
    return html`<p class="aside">${msg("Review a game that you have played to its end, and see where you lose the most moves.")}</p>`;
  const means = PHASES.map((phase) => reviews.reduce((sum, review) => sum + review[phase], 0) / reviews.length);
  const most = Math.max(...means);
  const names = phaseNames();
  return html`${most > 0 ? html`<p>${msg("The phase that costs you most")}: <b>${names[PHASES[means.indexOf(most)]]}</b></p>` : nothing}
    <div class="phases">${PHASES.map(
      (phase, index) =>
        html`<span>${names[phase]}</span><span><span class="moves-lost" style="width: ${(100 * means[index]) / (most || 1)}%"></span></span><b>${tenths(means[index])}</b>`,
    )}</div>
    <p class="aside">${msg(str`Moves lost in a game, on average. Reviewed games: ${reviews.length}`)}</p>
    <p class="aside">${msg("The opening lasts until rival pieces first stand side by side, contact until you have passed them, and the race to the end.")}</p>`;
}

/** The one that the visitor played last, or would play next. */
function lastPreset(): string {
  const played = trainingLog.entries.flatMap((entry) => ("preset" in entry ? entry.preset : []));
  return [lastVariant().preset, ...played].findLast((preset) => RATED_PRESETS.includes(preset)) ?? RATED_PRESETS[0];
}

@customElement("halma-progress")
export class ProgressPage extends View {
  @state() private preset = lastPreset();

  protected override render(): TemplateResult {
    const { preset } = this;
    const presets = RATED_PRESETS.map((name) => [name, presetNames()[name as PresetName]] as const);
    const attempts = [...attemptsByPuzzle().values()];
    const [games, puzzles] = [gameRatings(preset), puzzleRatings()];
    const solved = attempts.filter((ofPuzzle) => ofPuzzle.some(({ isSolved }) => isSolved)).length;
    return html`<div class="page">
      <h2>${msg("Your progress")}</h2>
      <div class="progress">
        <section class="panel stack games-played">
          <h3>${msg("Against the engine")}</h3>
          ${choice(msg("Game"), presets, preset, (preset) => Object.assign(this, { preset }))}
          ${historyView(games, GAME_SCALE, msg("Your handicap"), msg("Play the engine without hints or take-backs, and you get a handicap for this game."))}
          <p class="aside">${msg("A handicap is the number of moves by which you would finish behind the best level, so lower is better. It follows from how many moves you win or lose by. Resigning or leaving a game never improves it.")}</p>
          <div class="row">
            ${button(msg(str`An even game: level ${formatNumber(evenLevel(preset))}`), () => beginEvenGame(preset), { icon: Play, look: "primary" })}
            ${resetButton(preset, games)}
          </div>
          ${levelsView(preset)}
        </section>
        <section class="panel stack">
          <h3>${msg("Puzzles")}</h3>
          ${historyView(puzzles, PUZZLE_SCALE, msg("Your puzzle rating"), msg("Solve a puzzle, and you get a puzzle rating."))}
          ${attempts.length > 0 ? html`<p class="aside">${msg(str`Solved: ${solved} of ${attempts.length}`)}</p>` : nothing}
          <div class="row">${button(msg("Puzzle of the day"), () => appStore.go("puzzles", undefined, "daily"), { icon: Puzzle })}${resetButton(PUZZLES, puzzles)}</div>
        </section>
        <section class="panel stack"><h3>${msg("Where you lose moves")}</h3>${phasesView()}</section>
      </div>
      <p class="aside">${msg("All this is kept in this browser only. “Export all” in the library saves it with your games.")} ${isStorageAtRisk() ? riskText() : nothing}</p>
    </div>`;
  }
}
