import type { TimeControl } from "@halma/core/clock";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { StoredValue } from "../state/stored-value.js";
import { type ClockChoice, DAY, HOUR, MINUTE, SECOND, USUAL_CLOCKS } from "../state/time-control.js";
import { choice, type Option, textField } from "../ui/controls.js";
import { redraw, View } from "../ui/view.js";
import { formatNumber } from "../ui/words.js";

const TICK_MILLISECONDS = 200;
const LOW_MILLISECONDS = 20 * SECOND;

const inUnit = (value: number, unit: string): string =>
  formatNumber(value, { style: "unit", unit, unitDisplay: "narrow" });
const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** Rounded up, so that 0:00 means that the time has run out. */
function formatDuration(milliseconds: number): string {
  const time = SECOND * Math.ceil(Math.max(0, milliseconds) / SECOND);
  const hours = Math.floor((time % DAY) / HOUR);
  const minutes = Math.floor((time % HOUR) / MINUTE);
  const seconds = twoDigits((time % MINUTE) / SECOND);
  if (time >= DAY) return `${inUnit(Math.floor(time / DAY), "day")} ${inUnit(hours, "hour")}`;
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

export function timeControlName({ time, increment, isPerMove }: TimeControl): string {
  if (isPerMove) return msg(str`Days for each move: ${formatNumber(time / DAY)}`);
  return msg(str`${formatNumber(time / MINUTE)} min + ${formatNumber(increment / SECOND)} s a move`);
}

/** The usual clocks, and fields for any other. */
export function clockFields(stored: StoredValue<ClockChoice>, offersDays: boolean): TemplateResult {
  const { value } = stored;
  const set =
    (name: keyof ClockChoice) =>
    (text: string): void => {
      stored.set({ [name]: text });
      redraw();
    };
  const field = (name: keyof ClockChoice, label: string): TemplateResult =>
    textField(label, value[name], set(name), { inputMode: "decimal" });
  const options: Option<string>[] = [
    ["", msg("No clock")],
    ...Object.entries(USUAL_CLOCKS).map(([key, control]) => [key, timeControlName(control)] as const),
    ["total", msg("Another time…")],
    ...(offersDays ? [["days", msg("Days for each move…")] as const] : []),
  ];
  return html`${choice(msg("Clock"), options, value.kind, set("kind"))}
    ${value.kind === "total" ? [field("minutes", msg("Minutes each")), field("seconds", msg("Seconds added for a move"))] : nothing}
    ${value.kind === "days" ? field("days", msg("Days")) : nothing}`;
}

/** A time that counts down. It redraws itself, so that the page around it need not. */
@customElement("halma-clock")
export class ClockView extends View {
  /** The milliseconds that are left now. */
  @property({ attribute: false }) read!: () => number;
  @property({ type: Boolean }) running = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const timer = setInterval(() => this.running && this.requestUpdate(), TICK_MILLISECONDS);
    this.signal.addEventListener("abort", () => clearInterval(timer));
  }

  protected override render(): TemplateResult {
    const left = this.read();
    return html`<span role="timer" class=${left < LOW_MILLISECONDS ? "low" : ""}>${formatDuration(left)}</span>`;
  }
}
