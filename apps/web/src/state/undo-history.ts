import { msg } from "@lit/localize";
import { dismiss, type Notice, notify } from "../ui/notices.js";
import { redraw } from "../ui/view.js";

export interface UndoStep {
  /** What it changed: a game's id, or the name of a page. */
  readonly subject: string;
  undo(): unknown;
  redo(): unknown;
}

const MAX_STEPS = 200;

/** The edits of this tab. A notice undoes its own step, and the keys and buttons the latest of the subject in view. */
export class UndoHistory {
  private done: UndoStep[] = [];
  private undone: UndoStep[] = [];
  private readonly notices = new WeakMap<UndoStep, Notice>();

  /** With a text, the step is announced in a notice that offers to undo it. */
  add(step: UndoStep, text?: Notice["text"]): void {
    this.done = [...this.done, step].slice(-MAX_STEPS);
    this.undone = this.undone.filter(({ subject }) => subject !== step.subject);
    if (!text) return;
    const notice = { text, action: { label: () => msg("Undo"), run: () => this.undo(step) } };
    this.notices.set(step, notice);
    notify(notice);
  }

  /** For a subject that is no longer in view. Its steps can still be undone there. */
  dismissNotices(subject: string): void {
    for (const step of this.done) {
      const notice = step.subject === subject && this.notices.get(step);
      if (notice) dismiss(notice);
    }
  }

  lastDone(subject: string): UndoStep | undefined {
    return this.done.findLast((step) => step.subject === subject);
  }

  lastUndone(subject: string): UndoStep | undefined {
    return this.undone.findLast((step) => step.subject === subject);
  }

  async undo(step: UndoStep): Promise<void> {
    if (!this.done.includes(step)) return;
    this.done = this.done.filter((other) => other !== step);
    this.undone.push(step);
    const notice = this.notices.get(step);
    if (notice) dismiss(notice);
    await step.undo();
    redraw();
  }

  async redo(step: UndoStep): Promise<void> {
    if (!this.undone.includes(step)) return;
    this.undone = this.undone.filter((other) => other !== step);
    this.done.push(step);
    await step.redo();
    redraw();
  }
}
