import { reportFault } from "../ui/faults.js";

/** The first depths come faster than anyone can read. */
const CALM_MILLISECONDS = 250;

/** One question to the engine at a time. A new one ends the one before, whose answers are then dropped. */
export class Inquiry<Answer> {
  answer: Answer | undefined;
  isRunning = false;
  private subject: readonly unknown[] = [];
  private stopper = new AbortController();

  constructor(private readonly onChange: () => void) {}

  /** Asks, unless `subject` holds the same things as last time. */
  follow(
    subject: readonly unknown[],
    ask: (signal: AbortSignal, tell: (answer: Answer) => void) => Promise<Answer>,
  ): void {
    if (subject.length === this.subject.length && subject.every((part, index) => part === this.subject[index])) return;
    this.drop();
    this.subject = subject;
    this.isRunning = true;
    const { signal } = this.stopper;
    let isDue = false;
    const show = (): void => {
      isDue = false;
      this.onChange();
    };
    const tell = (answer: Answer): void => {
      if (signal.aborted) return;
      if (this.answer === undefined) this.onChange();
      else if (!isDue) setTimeout(show, CALM_MILLISECONDS);
      isDue = this.answer !== undefined;
      this.answer = answer;
    };
    ask(signal, tell)
      .then(tell, (error) => signal.aborted || reportFault(error))
      .then(() => {
        if (signal.aborted) return;
        this.isRunning = false;
        this.onChange();
      });
  }

  drop(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
    this.subject = [];
    this.answer = undefined;
    this.isRunning = false;
  }
}
