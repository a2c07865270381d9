import "./progress.css";
import { MAX_LEVEL, RATED_PRESETS, ratingOfLevel } from "@halma/ai/bots";
import { PHASES } from "@halma/ai/coach";
import type { PresetName } from "@halma/core";
import { msg, str } from "@lit/localize";
import { html, nothing, svg, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Play, Puzzle } from "lucide";
import { ratingView } from "../../components/rating.js";
import { appStore } from "../../state/app-store.js";
import { trainingLog } from "../../state/training/log.js";
import { attemptsByPuzzle } from "../../state/training/puzzles.js";
import { beginEvenGame } from "../../state/training/rated-games.js";
import { evenLevel, gameRatings, puzzleRatings, type Rating } from "../../state/training/ratings.js";
import { button, choice } from "../../ui/controls.js";
import { View } from "../../ui/view.js";
import { formatNumber, phaseNames, presetNames, tenths } from "../../ui/words.js";

/** The axis runs between whole multiples of this. */
const STEP = 100;
/** Old habits drop out of the phases' averages. */
const RECENT_REVIEWS = 20;

const dateOf = ({ time }: Rating): string =>
  new Date(time).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });

/** A rating after each game or puzzle, evenly spaced, since many fall on one day. The band is one deviation each way. */
function chartView(history: readonly Rating[], label: string): TemplateResult {
  const points = [{ ...history[0], rating: history[0].rating - history[0].change }, ...history];
  const low = STEP * Math.floor(Math.min(...points.map(({ rating, deviation }) => rating - deviation)) / STEP);
  const high = STEP * Math.ceil(Math.max(...points.map(({ rating, deviation }) => rating + deviation)) / STEP);
  const along = (side: number): string[] =>
    points.map(({ rating, deviation }, x) => `${x},${high - rating - side * deviation}`);
  const band = [...along(1), ...along(-1).reverse()].join(" ");
  return html`<figure class="chart">
    <div class="scale" aria-hidden="true"><span>${high}</span><span>${(high + low) / 2}</span><span>${low}</span></div>
    <svg role="img" aria-label=${label} viewBox="0 0 ${history.length} ${high - low}" preserveAspectRatio="none">
      ${svg`<polygon points=${band} /><polyline points=${along(0).join(" ")} />`}
    </svg>
    <figcaption><span>${dateOf(history[0])}</span><span>${dateOf(history[history.length - 1])}</span></figcaption>
  </figure>`;
}

function historyView(history: readonly Rating[], label: string, ifNone: string): TemplateResult {
  const last = history.at(-1);
  if (!last) return html`<p class="aside">${ifNone}</p>`;
  return html`<p class="headline">${ratingView(last, false)} <small>± ${2 * last.deviation}</small></p>${chartView(history, label)}`;
}

/** An even game counts for the level that it is nearest to. */
function levelsView(preset: string): TemplateResult {
  const results = trainingLog.all("result").filter((result) => result.preset === preset);
  const suggested = Math.round(evenLevel(preset));
  const row = (level: number): TemplateResult => {
    const scores = results.filter((result) => Math.round(result.level) === level).map(({ score }) => score);
    const count = (wanted: number): unknown => scores.filter((score) => score === wanted).length || "–";
    return html`<tr class=${level === suggested ? "suggested" : nothing}>
      <th scope="row">${level} ${level === suggested ? html`<small>${msg("suggested")}</small>` : nothing}</th>
      <td>${ratingOfLevel(preset, level)}</td><td>${count(1)}</td><td>${count(0.5)}</td><td>${count(0)}</td>
    </tr>`;
  };
  const headings = [msg("Level"), msg("Rating"), msg("Won"), msg("Drawn"), msg("Lost")];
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
    <p class="aside">${msg(str`Moves lost in a game, on average. Reviewed games: ${reviews.length}`)}</p>`;
}

@customElement("halma-progress")
export class ProgressPage extends View {
  @state() private preset =
    trainingLog.all("result").findLast(({ preset }) => RATED_PRESETS.includes(preset))?.preset ?? RATED_PRESETS[0];

  protected override render(): TemplateResult {
    const { preset } = this;
    const presets = RATED_PRESETS.map((name) => [name, presetNames()[name as PresetName]] as const);
    const attempts = [...attemptsByPuzzle().values()];
    const solved = attempts.filter((ofPuzzle) => ofPuzzle.some(({ isSolved }) => isSolved)).length;
    return html`<div class="page">
      <h2>${msg("Your progress")}</h2>
      <div class="progress">
        <section class="panel stack games-played">
          <h3>${msg("Against the engine")}</h3>
          ${choice(msg("Game"), presets, preset, (preset) => Object.assign(this, { preset }))}
          ${historyView(gameRatings(preset), msg("Your rating"), msg("Play the engine without hints or take-backs, and you get a rating for this game."))}
          ${levelsView(preset)}
          <p>${button(msg(str`An even game: level ${formatNumber(evenLevel(preset))}`), () => beginEvenGame(preset), { icon: Play, look: "primary" })}</p>
        </section>
        <section class="panel stack">
          <h3>${msg("Puzzles")}</h3>
          ${historyView(puzzleRatings(), msg("Your puzzle rating"), msg("Solve a puzzle, and you get a puzzle rating."))}
          ${attempts.length > 0 ? html`<p class="aside">${msg(str`Solved: ${solved} of ${attempts.length}`)}</p>` : nothing}
          <p>${button(msg("Puzzle of the day"), () => appStore.go("puzzles", undefined, "daily"), { icon: Puzzle })}</p>
        </section>
        <section class="panel stack"><h3>${msg("Where you lose moves")}</h3>${phasesView()}</section>
      </div>
      <p class="aside">${msg("All this is kept in this browser only. “Export all” in the library saves it with your games.")}</p>
    </div>`;
  }
}
