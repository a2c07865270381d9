import "./lab.css";
import "../../ui/copyable.js";
import { NEAR_BEST } from "@halma/ai/bots";
import { PRESET_NAMES, parseVariant } from "@halma/core";
import { type PlayedStudy, parseEngine, planStudy, sweep } from "@halma/tournament/settings";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { Download, Pause, PencilRuler, Play } from "lucide";
import { variantIn } from "../../state/address.js";
import { appStore } from "../../state/app-store.js";
import { StoredValue } from "../../state/stored-value.js";
import { button, checkbox, choice, download, textField } from "../../ui/controls.js";
import { attempt, faultView, reportFault } from "../../ui/faults.js";
import { redraw, View } from "../../ui/view.js";
import { formatNumber, playerName, playerNames, presetNames, tenths } from "../../ui/words.js";
import { type Experiment, keptExperiment, nextExperiment } from "./experiment.js";

const form = new StoredValue("lab", {
  presets: ["8x8", "10x10"],
  others: "",
  level: "5",
  first: "rotate",
  games: "240",
});

/** It goes on while the visitor is on other pages. */
let experiment: Experiment | undefined;
/** The plots need a large library, which is loaded with the first experiment. */
let results: typeof import("./results.js") | undefined;

let restored: Promise<void> | undefined;

function plan(): PlayedStudy {
  const { presets, others, level, first, games } = form.value;
  const texts = [...PRESET_NAMES.filter((name) => presets.includes(name)), ...others.split(/[\s,;]+/).filter(Boolean)];
  const parsed = texts.map((text) => parseVariant(text));
  return planStudy({
    // Sweeping nothing still drops repeats and checks their number.
    variants: sweep(parsed, []),
    engines: [`search,level=${level}`],
    games: Number(games),
    first: first as PlayedStudy["first"],
  });
}

const commandOf = ({ variants, engines, games, first }: PlayedStudy): string =>
  `halma stats ${variants.map((name) => `--variant ${name}`).join(" ")} --engine ${engines[0]} --games ${games} --first ${first}`;

async function start(settings: PlayedStudy): Promise<void> {
  await restored;
  results = await import("./results.js");
  if (experiment?.isRunning) return;
  experiment = nextExperiment(experiment, settings);
  await experiment.start();
}

function isDone(settings: PlayedStudy): boolean {
  if (!experiment) return false;
  return experiment.summary.games === experiment.planned && commandOf(experiment.settings) === commandOf(settings);
}

async function restore(): Promise<void> {
  const kept = await keptExperiment();
  if (!kept) return;
  results = await import("./results.js");
  experiment = kept;
  redraw();
}

function formView(): TemplateResult {
  const { presets, others, level, first, games } = form.value;
  const set = (changes: Partial<typeof form.value>): void => {
    form.set(changes);
    redraw();
  };
  const toggle = (name: string) => (isOn: boolean) =>
    set({ presets: [...presets.filter((other) => other !== name), ...(isOn ? [name] : [])] });
  const counts = [24, 96, 240, 1200, 6000].map((count) => [String(count), formatNumber(count)] as const);
  return html`<div class="fields">${PRESET_NAMES.map((name) => checkbox(presetNames()[name], presets.includes(name), toggle(name)))}</div>
    ${textField(msg("Other variants"), others, (others) => set({ others }), { placeholder: "8x8:jump=long 8x8:equal-turns=on" })}
    <div class="fields seating">
      ${choice(msg("Players"), playerNames().slice(1), Number(level), (level) => set({ level: String(level) }))}
      ${choice(msg("First move"), { fixed: msg("Always the same seat"), rotate: msg("Each seat in turn"), lot: msg("Drawn by lot") }, first, (first) => set({ first }))}
      ${choice(msg("Games of each"), counts, games, (games) => set({ games }))}
    </div>`;
}

function outcomeView({ summary, settings, planned }: Experiment): TemplateResult {
  const save = async (): Promise<void> =>
    download("halma-lab.csv", (await import("@halma/report")).studyCsv(summary), "text/csv");
  const { moves, loss } = NEAR_BEST;
  const method = msg(
    str`In rounds 1 to ${settings.openingRounds}, each move is drawn among the ${moves} best, none over ${tenths(loss)} of a move worse than the best.`,
  );
  return html`<div class="row">
      <progress max=${planned} value=${summary.games} aria-label=${msg("Games")}></progress>
      <span class="aside">${formatNumber(summary.games)}/${formatNumber(planned)}</span>
      ${button("CSV", summary.games > 0 && save, { icon: Download })}
    </div>
    ${guard([summary, document.documentElement.lang], () => results?.resultsView(summary))}
    <p class="aside">${playerName(parseEngine(settings.engines[0]).level ?? 0)}. ${method}</p>
    <halma-copyable label=${msg("The same games from the command line, with a full report")} rows="2" .text=${commandOf(settings)}></halma-copyable>`;
}

@customElement("halma-lab")
export class LabPage extends View {
  override connectedCallback(): void {
    super.connectedCallback();
    restored ??= restore().catch(reportFault);
  }

  /** An address that names a variant sets it beside its preset. */
  protected override willUpdate(): void {
    const { address } = appStore;
    if (address.page !== "lab" || !address.rest) return;
    const { value: variant, fault } = attempt(() => variantIn(address));
    if (variant) form.set({ presets: [variant.preset], others: variant.name === variant.preset ? "" : variant.name });
    else reportFault(fault);
    appStore.describe("");
  }

  protected override render(): TemplateResult {
    const { value: settings, fault } = attempt(plan);
    const run =
      settings && settings.variants.length > 0 && !isDone(settings) && (() => start(settings).catch(reportFault));
    const goesOn = settings && experiment?.leadsTo(settings) && experiment.played.length > 0 && !isDone(settings);
    const runButton = experiment?.isRunning
      ? button(msg("Pause"), () => experiment?.stop(), { icon: Pause, look: "primary" })
      : button(goesOn ? msg("Resume") : msg("Run"), run ?? false, { icon: Play, look: "primary" });
    const design = (): void => appStore.go("design", undefined, settings?.variants.at(-1));
    return html`<div class="page">
      <h2>${msg("What does a rule do to the game?")}</h2>
      <p>${msg("Let the engine play some variants against itself, here in your browser, and compare them.")}</p>
      <div class="panel stack">
        ${formView()}
        ${fault ? faultView(fault) : nothing}
        <div class="row">${runButton}${button(msg("Design a board"), design, { icon: PencilRuler })}</div>
      </div>
      ${experiment ? outcomeView(experiment) : nothing}
    </div>`;
  }
}
