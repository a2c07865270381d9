import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { Redo2, Undo2 } from "lucide";
import { appStore } from "../state/app-store.js";
import { type Action, button, isForField } from "../ui/controls.js";

function actions(): { undo: Action; redo: Action } {
  const { undoSubject, history } = appStore;
  const done = history.lastDone(undoSubject);
  const undone = history.lastUndone(undoSubject);
  return { undo: done ? () => history.undo(done) : false, redo: undone ? () => history.redo(undone) : false };
}

export function undoButtons(): TemplateResult {
  const { undo, redo } = actions();
  return html`${button(msg("Undo"), undo, { icon: Undo2, look: "bare" })}${button(msg("Redo"), redo, { icon: Redo2, look: "bare" })}`;
}

export function listenToUndoKeys(signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isForField(event) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    const act = actions()[key === "y" || event.shiftKey ? "redo" : "undo"];
    if (act) act();
  };
  addEventListener("keydown", onKey, { signal });
}
