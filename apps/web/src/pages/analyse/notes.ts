import { type GameNode, seatName } from "@halma/core";
import { GLYPH_MARKS } from "@halma/notation/reading";
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { appStore } from "../../state/app-store.js";
import type { OpenGame } from "../../state/open-game.js";
import { textField, textOf } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { colourOf, markName } from "../../ui/words.js";

/** A move has one of these judgements at most. Other glyphs stay as they are. */
function glyphsView(node: GameNode): TemplateResult {
  const names = [
    msg("Good move"),
    markName("mistake"),
    msg("Brilliant move"),
    markName("blunder"),
    msg("Interesting move"),
    markName("inaccuracy"),
  ];
  const view = (name: string, index: number): TemplateResult => {
    const isSet = node.glyphs.includes(index + 1);
    const glyphs = [...(isSet ? [] : [index + 1]), ...node.glyphs.filter((glyph) => glyph > names.length)];
    return html`<button title=${name} aria-label=${name} aria-pressed=${isSet} @click=${() => appStore.edit(() => Object.assign(node, { glyphs }))}>${GLYPH_MARKS[index]}</button>`;
  };
  return html`<div class="glyphs">${names.map(view)}</div>`;
}

function tagsView({ tags, levels }: OpenGame): TemplateResult {
  const field = (label: string, tag: string): TemplateResult =>
    textField(label, tags.get(tag) ?? "", (text) =>
      appStore.edit(() => (text ? tags.set(tag, text) : tags.delete(tag))),
    );
  return html`<div class="fields narrow">
    ${field(msg("Title"), "Event")}${levels.map((level, seat) => (level > 0 ? nothing : field(colourOf(seat), seatName(seat))))}
  </div>`;
}

/** A record's comments have no line breaks. */
function finishOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  (event.target as HTMLElement).blur();
}

/** The comment on the move shown, with its glyphs. The start has the game's title and names instead. */
export function notesView(open: OpenGame): unknown {
  const node = open.game.current;
  const write = (event: Event): void => {
    const text = textOf(event);
    appStore.edit(() => Object.assign(node, { comments: text.trim() ? [text] : [] }));
  };
  return html`<div class="notes">
    ${node.parent ? glyphsView(node) : tagsView(open)}
    ${keyed(node, html`<textarea rows="2" aria-label=${msg("Comment")} placeholder=${msg("Comment")} .value=${node.comments.join(" ")} @input=${write} @keydown=${finishOnEnter}></textarea>`)}
  </div>`;
}

export function deleteFrom(node: GameNode): void {
  const { open } = appStore;
  appStore.edit(() => {
    const restore = open.remove(node);
    notify({
      text: () => msg("The move and all that followed it are deleted."),
      undo: () => appStore.edit(restore, open),
    });
  });
}
