import type { AnalysisReport } from "@halma/analysis";
import type { GameNode, Move, Variant } from "@halma/core";
import { seatOfLetter, sideCount } from "@halma/core/rules";
import { formatMove } from "@halma/notation";
import { showGlyphs } from "@halma/notation/reading";
import { html, type TemplateResult } from "lit";
import type { Controller } from "./controller.js";
import type { Faults } from "./faults.js";
import type { Session } from "./session.js";
import { evaluationBar } from "./view/analysis.js";
import { moveListView } from "./view/move-list.js";
import type { ButtonName } from "./words/en.js";
import type { Localizer } from "./words/localizer.js";

const ICONS: Readonly<Record<ButtonName, string>> = {
  start: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  forward: "M9 5l7 7-7 7",
  end: "M18 5v14M6 5l7 7-7 7",
  takeBack: "M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4",
  rotate: "M4 8l4-4 4 4M8 4v16M12 16l4 4 4-4M16 4v16",
};

/** A button, with what it does, or false if it can do nothing now. */
export type Control = readonly [name: ButtonName, action: (() => void) | false];

/** A button that can do nothing is not `disabled`, which would drop the keyboard's focus. */
export function controlsPanel(controls: readonly Control[], { words: { buttons } }: Localizer): TemplateResult {
  const buttonView = ([name, action]: Control): TemplateResult =>
    html`<button part="button" title=${buttons[name]} aria-label=${buttons[name]} aria-disabled=${!action}
      @click=${action || undefined}><svg viewBox="0 0 24 24"><path d=${ICONS[name]} /></svg></button>`;
  return html`<div part="controls">${controls.map(buttonView)}</div>`;
}

const END = Number.POSITIVE_INFINITY;

export function playButton(controller: Controller): Control {
  const { hasNext, game } = controller.session;
  if (controller.isPlayingThrough) return ["pause", () => controller.pause()];
  return ["play", (hasNext || game.current.ply > 0) && (() => controller.playThrough())];
}

export function stepButtons(controller: Controller): Control[] {
  const { hasNext, game } = controller.session;
  const { ply } = game.current;
  const goTo = (to: number) => (): void => controller.navigate((session) => session.goTo(to));
  return [
    ["start", ply > 0 && goTo(0)],
    ["back", ply > 0 && goTo(ply - 1)],
    playButton(controller),
    ["forward", hasNext && goTo(ply + 1)],
    ["end", hasNext && goTo(END)],
  ];
}

/** Keys in the list and among the buttons. Up and down switch between a move's variations. */
export function stepByKey(controller: Controller, event: KeyboardEvent): void {
  const { session } = controller;
  const { current } = session.game;
  const siblings = current.parent ? session.childrenOf(current.parent) : [];
  const index = siblings.indexOf(current);
  const ply = { ArrowLeft: current.ply - 1, ArrowRight: current.ply + 1, Home: 0, End: END }[event.key];
  const sibling = { ArrowUp: siblings[index - 1], ArrowDown: siblings[index + 1] }[event.key];
  if (event.altKey || event.metaKey || (ply === undefined && !sibling)) return;
  event.preventDefault();
  controller.navigate(() => (sibling ? session.show(sibling) : session.goTo(ply ?? 0)));
}

export function movesPanel(session: Session, localizer: Localizer, pick: (node: GameNode) => void): TemplateResult {
  const { current } = session.game;
  const names = current.position.pieces.map((_, seat) => localizer.name(seat));
  const hasNames = names.some((name, seat) => name !== localizer.colour(seat));
  const childrenOf = (node: GameNode): readonly GameNode[] => session.childrenOf(node);
  const describe = ({ glyphs }: GameNode, move: Move) => ({ text: formatMove(move) + showGlyphs(glyphs) });
  const title = session.tags.get("Event");
  const result = session.tags.get("Result")?.replace("*", "");
  return html`<div part="moves" role="group" tabindex="0" aria-label=${localizer.words.moves}>
    ${title && title !== "?" ? html`<p part="comment">${title}</p>` : ""}
    ${hasNames ? html`<p part="names">${names.map((name, seat) => html`<b class="seat-${seat}">${name}</b> `)}</p>` : ""}
    ${moveListView({ current, layout: "flow", hasComments: true, childrenOf, describe, pick })}${session.puzzle ? "" : html`<b>${result}</b>`}
  </div>`;
}

/** Scrolls the list alone; `scrollIntoView` would move the page too. */
export function revealCurrentMove(root: ParentNode): void {
  const list = root.querySelector("[part=moves]");
  const move = list?.querySelector<HTMLElement>("[aria-current=true]");
  if (!list) return;
  const comment = move?.nextElementSibling?.matches("[part=comment]") ? move.nextElementSibling : undefined;
  // The move and its comment are centred together, but the move stays in sight.
  const room = Math.max(0, list.clientHeight - ((comment ?? move)?.getBoundingClientRect().height ?? 0));
  list.scrollTop = move ? move.offsetTop - room / 2 : 0;
}

/** The evaluation bar, which gives each side its chance of winning, and the lines. */
export function analysisPanel(
  report: AnalysisReport | undefined,
  variant: Variant,
  localizer: Localizer,
): TemplateResult {
  const { language, words } = localizer;
  if (report?.dead) return html`<div part="analysis"><p>${words.dead}</p></div>`;
  const lines = report?.lines ?? [];
  const chances = lines[0]?.winChances.slice(0, sideCount(variant)) ?? [];
  // A page's first formatter is slow to make, so that happens before there are lines, while no worker competes.
  const percents = chances.map(new Intl.NumberFormat(language, { style: "percent" }).format);
  const label = `${words.chances}: ${percents.map((percent, side) => `${localizer.name(side)} ${percent}`).join(", ")}`;
  const tenths = { signDisplay: "exceptZero", minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;
  return html`<div part="analysis">
    ${evaluationBar(chances, label, percents)}
    ${lines.map(({ lead, finish, moves }) => {
      const verdict = finish
        ? localizer.say(words.finishesIn, seatOfLetter(finish.seat), finish)
        : lead.toLocaleString(language, tenths);
      return html`<p><b>${verdict}</b> ${moves.join(" ")}</p>`;
    })}
  </div>`;
}

/** A failed load is told in words for the visitor, with its cause as a tooltip. A bad attribute is for the page's author to read. */
export function faultsPanel({ messages }: Faults, { words }: Localizer, retry: () => void): TemplateResult | "" {
  if (messages.size === 0) return "";
  const forVisitors: Record<string, string> = { engine: words.engineFailed, src: words.gameFailed };
  const texts = Array.from(messages, ([topic, message]) => forVisitors[topic] ?? message);
  const cause = messages.get("src") ?? messages.get("engine");
  return html`<p part="error" role="alert" title=${cause ?? ""}>${texts.join("; ")}
    ${cause ? html`<button part="button" @click=${retry}>${words.tryAgain}</button>` : ""}</p>`;
}
