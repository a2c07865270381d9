import type { GameNode, Seat } from "@halma/core";
import { sideCount } from "@halma/core/rules";
import { textsOf, withText } from "@halma/notation/diagram";
import { showGlyphs, tidy } from "@halma/notation/reading";
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { appStore } from "../../state/app-store.js";
import type { OpenGame } from "../../state/games/open-game.js";
import { copyForAnalysis } from "../../state/games/sharing.js";
import { textField, textOf } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { colourOf, markName } from "../../ui/words.js";
import type { Pen } from "./pen.js";

/** A move has one of these at most. Other glyphs stay as they are. */
function glyphsView(node: GameNode, choices: readonly (readonly [glyph: number, name: string])[]): TemplateResult {
  const view = ([glyph, name]: readonly [number, string]): TemplateResult => {
    const isSet = node.glyphs.includes(glyph);
    const others = node.glyphs.filter((other) => choices.every(([some]) => some !== other));
    const glyphs = [...others, ...(isSet ? [] : [glyph])].sort((a, b) => a - b);
    return html`<button title=${name} aria-label=${name} aria-pressed=${isSet} @click=${() => appStore.editUndoably(() => Object.assign(node, { glyphs }))}>${showGlyphs([glyph]).trim()}</button>`;
  };
  return html`<div class="glyphs">${choices.map(view)}</div>`;
}

function judgementsView(node: GameNode): TemplateResult[] {
  const [first, second] = [colourOf(0), colourOf(1)];
  const slightly = (colour: string): string => msg(str`${colour} is slightly better`);
  const clearly = (colour: string): string => msg(str`${colour} is clearly better`);
  const winning = (colour: string): string => msg(str`${colour} is winning`);
  const ofMove = glyphsView(node, [
    [1, msg("Good move")],
    [2, markName("mistake")],
    [3, msg("Brilliant move")],
    [4, markName("blunder")],
    [5, msg("Interesting move")],
    [6, markName("inaccuracy")],
  ]);
  const ofPosition = glyphsView(node, [
    [18, winning(first)],
    [16, clearly(first)],
    [14, slightly(first)],
    [10, msg("Level position")],
    [13, msg("Unclear position")],
    [15, slightly(second)],
    [17, clearly(second)],
    [19, winning(second)],
  ]);
  return sideCount(node.position.variant) === 2 ? [ofMove, ofPosition] : [ofMove];
}

function tagsView(open: OpenGame): TemplateResult {
  const { tags, levels, names } = open;
  const setTitle = (text: string): void =>
    appStore.editUndoably(() => (text ? tags.set("Event", text) : tags.delete("Event")), { field: "title" });
  const nameField = (seat: Seat): TemplateResult =>
    textField(colourOf(seat), names[seat], (name) =>
      appStore.editUndoably(() => open.rename(seat, name), { field: seat }),
    );
  return html`<div class="fields narrow">
    ${textField(msg("Title"), tags.get("Event") ?? "", setTitle)}${levels.map((level, seat) => (level > 0 ? nothing : nameField(seat)))}
  </div>`;
}

/** A record's comments have no line breaks. */
function finishOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  (event.target as HTMLElement).blur();
}

function commentField(node: GameNode, kind: "comments" | "leadingComments", label: string): TemplateResult {
  const write = (event: Event): void => {
    const text = textOf(event);
    appStore.editUndoably(() => Object.assign(node, { [kind]: withText(node[kind], text) }), { field: event.target });
  };
  // A comment comes back from storage with its spaces tidied. One that has just been typed must stay.
  const fill = (field?: Element): void => {
    const text = textsOf(node[kind]).join(" ");
    if (field instanceof HTMLTextAreaElement && tidy(field.value) !== tidy(text)) field.value = text;
  };
  return html`<textarea class=${kind} rows=${kind === "comments" ? 2 : 1} aria-label=${label} placeholder=${label} ${ref(fill)} @input=${write} @keydown=${finishOnEnter}></textarea>`;
}

/** The comments on the move shown, with its glyphs and arrows. The start has the game's title and names instead. */
export function notesView(open: OpenGame, pen: Pen): unknown {
  const node = open.view.current;
  const opensVariation =
    node.parent !== null && (node.parent.children[0] !== node || node.parent === open.mainLine.at(-1));
  return html`<div class="notes">
    ${node.parent ? judgementsView(node) : tagsView(open)}
    ${opensVariation || node.leadingComments.length > 0 ? keyed(node, commentField(node, "leadingComments", msg("Before the move"))) : nothing}
    ${keyed(node, commentField(node, "comments", msg("Comment")))}
    ${pen.view(node)}
  </div>`;
}

/** Says why the played moves stay, and offers to make the edit in a copy of the game. */
function offerCopy(open: OpenGame, node: GameNode, edit: (node: GameNode) => void): void {
  const path = open.game.pathTo(node);
  const editCopy = (): void => {
    const copy = copyForAnalysis(open);
    appStore.keep("analyse", copy);
    edit(copy.game.nodeAt(path));
  };
  notify({
    text: () => msg("These moves were played, so analysis leaves them as they are."),
    action: { label: () => msg("Edit a copy"), run: editCopy },
  });
}

export function deleteFrom(node: GameNode): void {
  const { open } = appStore;
  const text = (): string => msg("The move and all that followed it are deleted.");
  if (open.wasPlayed(node)) offerCopy(open, node, deleteFrom);
  else appStore.editUndoably(({ game }) => game.remove(node), { text });
}

export function promote(node: GameNode): void {
  const { open } = appStore;
  if (open.canPromote(node)) appStore.editUndoably(() => open.promote(node));
  else if (open.isPlayed) offerCopy(open, node, promote);
}
